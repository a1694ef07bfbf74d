import { expect, onTestFinished, test, vi } from 'vitest';
import { pseudocodeStopwatch, pythonSlowdown } from '../../src/web/judge/device-speed.js';
import { WorkerInterpreter } from '../../src/web/judge/worker-interpreter.js';

/** How a job that is allowed 0.05 s ends, if it takes this long on the clock. Node has no `Worker` of a browser's kind. */
function endingAfter(milliseconds: number, slowdown: number) {
  const result = { ending: { kind: 'exited', code: 0 }, memoryBytes: 0 };
  class SlowWorker {
    onmessage = (_: object) => {};
    timer: NodeJS.Timeout | undefined;
    postMessage({ kind }) {
      if (kind !== 'job') return;
      this.onmessage({ data: { kind: 'began' } });
      const data = { kind: 'ended', result, seconds: milliseconds / 1000 };
      this.timer = setTimeout(() => this.onmessage({ data }), milliseconds);
    }
    terminate() {
      clearTimeout(this.timer);
    }
  }
  vi.stubGlobal('Worker', SlowWorker);
  onTestFinished(() => void vi.unstubAllGlobals());
  const interpreter = new WorkerInterpreter(
    {},
    undefined,
    () => {},
    () => slowdown,
  );
  interpreter.start({ task: 'play', files: [], maxSeconds: 0.05 });
  return interpreter.ended(60);
}

test('Python that is over its time on the clock is within it on a slow device', async () => {
  expect(await endingAfter(200, 8)).toMatchObject({ ending: { kind: 'exited' }, seconds: 0.025 });
});

test('an endless loop is still out of time there, and is undecided only on the very slowest', async () => {
  expect((await endingAfter(1e6, 4)).ending).toEqual({ kind: 'over-limit', limit: 'time' });
  expect((await endingAfter(1e6, 11)).ending.kind).toBe('not-judged');
});

test('a fast device gets no less time than is usual', () => {
  expect(pythonSlowdown(0.01)).toBe(1);
  expect(pythonSlowdown(40)).toBe(2 * pythonSlowdown(20));
});

test("pseudocode's seconds are the same on a device that is twice as slow", () => {
  const secondsWith = (step: number) => {
    let now = 0;
    return pseudocodeStopwatch(() => (now += step))()();
  };
  expect(secondsWith(2000)).toBeCloseTo(secondsWith(1000), 6);
});
