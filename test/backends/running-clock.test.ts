import { expect, onTestFinished, test, vi } from 'vitest';

/** Loads the clock under fake timers. `stall` moves the time on without running any of them. */
async function fakeStalls() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  const now = vi.spyOn(performance, 'now');
  let stalled = 0;
  now.mockImplementation(() => Date.now() + stalled);
  onTestFinished(() => {
    now.mockRestore();
    vi.useRealTimers();
  });
  vi.resetModules();
  const { afterRunningFor } = await import('../../src/portable/running-clock.js');
  const stall = (ms: number) => {
    stalled += ms;
  };
  return { afterRunningFor, stall };
}

test('a time-out ignores an hour in which we were stopped, and then fires once', async () => {
  const { afterRunningFor, stall } = await fakeStalls();
  const callback = vi.fn();
  afterRunningFor(10, callback);
  stall(3_600_000);
  vi.advanceTimersByTime(9_900);
  expect(callback).not.toHaveBeenCalled();
  vi.advanceTimersByTime(200);
  expect(callback).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test('a cancelled time-out never fires', async () => {
  const { afterRunningFor } = await fakeStalls();
  const callback = vi.fn();
  afterRunningFor(1, callback)();
  vi.advanceTimersByTime(2000);
  expect(callback).not.toHaveBeenCalled();
});
