// A run whose time and peak memory come from the kernel. Samples would miss a peak just before the program ends.

import { constants } from 'node:os';
import type { End } from '../../../../core/dialogue/dialogue.js';
import type { Limits, Run } from '../../../../core/dialogue/program.js';
import { python } from '../../../../core/languages/python.js';
import { MIB } from '../../../../portable/recording.js';
import { packageFile } from '../../../files/package-files.js';
import { locate } from '../../../toolchains/find-tools.js';
import { toolchainOf } from '../../../toolchains/toolchains.js';
import { type Channels, readSome } from './channels.js';
import { type Launch, notStarted } from './launch.js';

const USUAL_STACK_MIB = 8;

/** A launch under `measured.py`, and the way to correct its run by that script's report. */
export interface Measured {
  readonly launch: Launch;
  corrected(run: Run): Run;
}

/** The system's own comes first, because asking any other where it really is takes a process. */
export async function findPython(): Promise<string | undefined> {
  if (process.platform !== 'linux') return undefined;
  return locate('/usr/bin/python3') ?? (await toolchainOf(python))?.executable;
}

function endOfStatus(status: number, errors: string): End {
  const number = status & 0x7f;
  if (number === 0) return { kind: 'exited', code: status >> 8, errors };
  const [signal = `number ${number}`] = Object.entries(constants.signals).find(([, each]) => each === number) ?? [];
  return { kind: 'killed', signal, errors };
}

function withReport(run: Run, report: string, { command }: Launch, limits: Limits): Run {
  if (report === '' || !('errors' in run.end)) return run;
  const [code] = /^E\w+/.exec(report) ?? [];
  if (code !== undefined) return { ...run, end: notStarted(command, code, code) };
  const [status = 0, cpuSeconds = 0, peakKib = 0] = report.split(' ').map(Number);
  const seconds = Math.max(run.seconds ?? 0, cpuSeconds);
  const memoryMib = Math.max(run.memoryMib ?? 0, peakKib / 1024);
  const used = { ...run, seconds, memoryMib };
  if (memoryMib > limits.memoryMib) return { ...used, end: { kind: 'over-limit', limit: 'memory' } };
  if (seconds > limits.seconds) return { ...used, end: { kind: 'over-limit', limit: 'time' } };
  return { ...used, end: endOfStatus(status, run.end.errors) };
}

/** Without Linux and Python, the launch and its run stay as they are. */
export async function measured(launch: Launch, channels: Channels, limits: Limits): Promise<Measured> {
  const interpreter = await findPython();
  if (interpreter === undefined) return { launch, corrected: (run) => run };
  const report = channels.log('usage');
  // The stack may grow a little past the memory limit, so that endless recursion is always MLE, and never a crash.
  const stackBytes = Math.ceil(limits.memoryMib + USUAL_STACK_MIB) * MIB;
  const script = packageFile('src/node/backends/native/process/measured.py');
  const command = [interpreter, '-I', '-S', script, report.path, String(stackBytes), ...launch.command];
  return {
    launch: { ...launch, command, isMeasured: true },
    corrected: (run) => withReport(run, readSome(report).toString(), launch, limits),
  };
}
