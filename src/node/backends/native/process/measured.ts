// A run whose time and peak memory come from the kernel. Samples would miss a peak just before the program ends.

import { constants } from 'node:os';
import { resolve } from 'node:path';
import type { Limits, Run } from '../../../../core/dialogue/program.js';
import { python } from '../../../../core/languages/python.js';
import { MIB } from '../../../../portable/recording.js';
import { uninterrupted } from '../../../files/leftovers.js';
import { locate } from '../../../toolchains/find-tools.js';
import { toolchainOf } from '../../../toolchains/toolchains.js';
import { type Launch, newMark, type ProcessExit, type StartedProcess, tracking } from './launch.js';
import { Measurer } from './measurer.js';
import { RUN_VARIABLE } from './process-tree.js';

const USUAL_STACK_MIB = 8;

/** A process that `measured.py` has started, and the way to correct its run by that script's report. */
export interface Measured {
  readonly started: StartedProcess;
  corrected(run: Run): Run;
}

interface MeasuredExit extends ProcessExit {
  readonly cpuSeconds?: number;
  readonly peakKib?: number;
}

/** The system's own comes first, because asking any other where it really is takes a process. */
export async function findPython(): Promise<string | undefined> {
  if (process.platform !== 'linux') return undefined;
  return locate('/usr/bin/python3') ?? (await toolchainOf(python))?.executable;
}

function signalName(number: number): string {
  return Object.entries(constants.signals).find(([, each]) => each === number)?.[0] ?? `number ${number}`;
}

/** Waits for the report. After a fatal signal the measurer ends, so it is not used again. */
async function exitFrom(measurer: Measurer): Promise<MeasuredExit> {
  const first = await measurer.nextLine();
  const code = first.startsWith('E') ? first : undefined;
  const [status = 0, cpuSeconds, peakKib] = (code ? await measurer.nextLine() : first).split(' ').map(Number);
  const signal = status & 0x7f;
  if (signal === 0) measurer.giveBack();
  else measurer.close();
  if (code) return { error: Object.assign(new Error(code), { code }) };
  return { cpuSeconds, peakKib, ...(signal === 0 ? { exitCode: status >> 8 } : { signal: signalName(signal) }) };
}

function withUsage(run: Run, { cpuSeconds = 0, peakKib = 0 }: MeasuredExit, limits: Limits): Run {
  if (!('errors' in run.end)) return run;
  const seconds = Math.max(run.seconds ?? 0, cpuSeconds);
  const memoryMib = Math.max(run.memoryMib ?? 0, peakKib / 1024);
  const used = { ...run, seconds, memoryMib };
  if (memoryMib > limits.memoryMib) return { ...used, end: { kind: 'over-limit', limit: 'memory' } };
  return seconds > limits.seconds ? { ...used, end: { kind: 'over-limit', limit: 'time' } } : used;
}

/** Starts a process on the files or FIFOs at three paths. Without Linux and Python, it starts nothing. */
export async function startMeasured(
  { command, cwd = '', env, signal }: Launch,
  streams: readonly [stdin: string, stdout: string, stderr: string],
  limits: Limits,
): Promise<Measured | undefined> {
  const interpreter = await findPython();
  if (interpreter === undefined) return undefined;
  // The stack may grow a little past the memory limit, so that endless recursion is always MLE, and never a crash.
  const stackBytes = Math.ceil(limits.memoryMib + USUAL_STACK_MIB) * MIB;
  const mark = newMark();
  const variables = Object.entries({ ...env, [RUN_VARIABLE]: mark }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  );
  const paths = [cwd, ...streams].map((path) => resolve(path));
  const fields = [String(stackBytes), ...paths, String(command.length), ...command, ...variables];
  if (fields.some((field) => field.includes('\0'))) throw new Error('an argument or a variable holds a NUL character');
  const measurer = Measurer.take(interpreter);
  const pid = Number(await measurer.nextLine());
  let exit: MeasuredExit = {};
  const ended = exitFrom(measurer).catch((error: Error) => ({ error }));
  void ended.then((reported) => {
    exit = reported;
  });
  const tree = uninterrupted(() => {
    measurer.request(fields);
    return tracking(pid, mark, ended, signal);
  });
  return { started: { tree, ended }, corrected: (run) => withUsage(run, exit, limits) };
}
