// Each running job needs a process, so their number is limited however many processors there are, to bound the memory.
import { setImmediate } from 'node:timers';

const MAX_RUNNING = 3;

let running = 0;
const waiting: (() => void)[] = [];

/** Does some work when a slot is free. The work must not wait for other work that needs one. */
export async function inSlot<Result>(work: () => Promise<Result>): Promise<Result> {
  while (running >= MAX_RUNNING) await new Promise<void>((resolve) => waiting.push(resolve));
  running += 1;
  try {
    return await work();
  } finally {
    running -= 1;
    // The delay lets this program's next run take the slot. If programs took turns, each would be compiled every time.
    setImmediate(() => waiting.shift()?.());
  }
}
