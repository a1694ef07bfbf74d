import { expect, onTestFinished, test, vi } from 'vitest';
import { afterRunningFor } from '../../src/portable/running-clock.js';

/** Fakes the timers, and returns a function that moves the clock on without running any of them. */
function fakeStalls() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  const now = vi.spyOn(performance, 'now');
  let stalled = 0;
  now.mockImplementation(() => Date.now() + stalled);
  onTestFinished(() => {
    now.mockRestore();
    vi.useRealTimers();
  });
  return (ms: number) => {
    stalled += ms;
  };
}

test('a time-out ignores an hour in which we were stopped, and then fires once', () => {
  const stall = fakeStalls();
  const callback = vi.fn();
  afterRunningFor(10, callback);
  stall(3_600_000);
  vi.advanceTimersByTime(9_900);
  expect(callback).not.toHaveBeenCalled();
  vi.advanceTimersByTime(200);
  expect(callback).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test('a cancelled time-out never fires', () => {
  fakeStalls();
  const callback = vi.fn();
  afterRunningFor(1, callback)();
  vi.advanceTimersByTime(2000);
  expect(callback).not.toHaveBeenCalled();
});
