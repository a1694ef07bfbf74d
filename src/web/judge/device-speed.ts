// A browser has no processor time, so programs are timed by the clock. So that a slow device does not fail a right
// program, that time is divided by a slowdown: how many times as long as usual the device takes over a fixed job.
import { compilePseudocode } from '../../core/pseudocode/compile.js';
import { PseudocodeMachine, seededRandom } from '../../core/pseudocode/machine.js';

/** On a computer for which the time limits are meant. */
const USUAL_SECONDS = { pythonWarmUp: 1, pseudocodeLoop: 0.03 };
const LOOP = 'total = 0\nFOR i = 1 TO 1000000\n  total = total + i MOD 7\nNEXT i\n';

/** The most that Python is allowed. On a device slower still, a program that runs out of time is undecided. */
export const MOST_SLOWDOWN = 10;

export function pythonSlowdown(warmUpSeconds: number): number {
  return Math.max(1, warmUpSeconds / USUAL_SECONDS.pythonWarmUp);
}

function pseudocodeSlowdown(now: () => number): number {
  const program = compilePseudocode(LOOP, 'loop.pseudo', {});
  if (program.kind === 'errors') throw new Error('the loop that measures this device did not compile');
  const machine = new PseudocodeMachine(program, { random: seededRandom(1) });
  const start = now();
  while (machine.status === 'running') machine.resume();
  return Math.max(1, (now() - start) / 1000 / USUAL_SECONDS.pseudocodeLoop);
}

/** It measures the device when it is first used. `now` is in milliseconds. */
export function pseudocodeStopwatch(now: () => number): () => () => number {
  let measured: number | undefined;
  return () => {
    measured ??= pseudocodeSlowdown(now);
    const [start, slowdown] = [now(), measured];
    return () => (now() - start) / 1000 / slowdown;
  };
}
