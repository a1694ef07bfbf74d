// Time in which questjudge itself was running. Every time-out that can give a verdict is measured by it.
// `process_tree.py` has the same rule for the Python launcher.
import type { Limits } from '../core/dialogue/program.js';

/** The most that counts between two readings. If we are stopped for 2 s between them, the clock gains only this. */
const MAX_STEP_SECONDS = 0.05;
const TICK_MS = 25;
/** Taken now, since a test that calls the library may fake them later. */
const { clearInterval, performance, setInterval } = globalThis;

/** It keeps up with the real clock only if it is read more often than `MAX_STEP_SECONDS`. */
export class RunningClock {
  private seconds = 0;
  private lastReading: number;

  constructor(private readonly real: { now(): number } = performance) {
    this.lastReading = real.now();
  }

  /** The seconds since it was made. */
  read(): number {
    const before = this.lastReading;
    this.lastReading = this.real.now();
    this.seconds += Math.min((this.lastReading - before) / 1000, MAX_STEP_SECONDS);
    return this.seconds;
  }
}

/** Like `setTimeout`, by a `RunningClock`. Returns a function that cancels it. */
export function afterRunningFor(seconds: number, callback: () => void): () => void {
  const clock = new RunningClock();
  const timer = setInterval(() => {
    if (clock.read() < seconds) return;
    clearInterval(timer);
    callback();
  }, TICK_MS);
  return () => clearInterval(timer);
}

/** How long, by a `RunningClock`, we wait for a run that neither ends nor uses up its time. It is then not judged. */
export function stallSeconds(limits: Limits): number {
  return 120 + 50 * limits.seconds;
}
