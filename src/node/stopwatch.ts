import { performance } from 'node:perf_hooks';
import type { CpuStopwatch } from '../core/dialogue/machine-program.js';

/**
 * Counts the lesser of processor time, which includes our other threads, and clock time, which includes waiting on a
 * busy machine.
 */
export const processorStopwatch: CpuStopwatch = () => {
  const [usage, clock] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return Math.min((user + system) / 1e6, (performance.now() - clock) / 1e3);
  };
};
