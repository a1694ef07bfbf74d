// Plays one script through `launcher.py`. `case.py` reads the request and writes the reports.

import { constants } from 'node:os';
import { readChanceLog } from '../../../../core/dialogue/chance.js';
import type { End } from '../../../../core/dialogue/dialogue.js';
import { type Limits, type Run, type Script, twice } from '../../../../core/dialogue/program.js';
import {
  answerOf,
  filesOf,
  type ReportedFiles,
  requestOf,
  withTrace,
} from '../../../../portable/python/case-messages.js';
import { errorsTail, MIB, Recording } from '../../../../portable/recording.js';
import { stallSeconds } from '../../../../portable/running-clock.js';
import type { LauncherProcess } from './launcher-process.js';

/** It comes when the run ends, and whenever the program wants a line of a `live` script. Bytes are in base64. */
interface CaseReport {
  readonly end:
    | { readonly kind: 'asks' }
    | Extract<End, { kind: 'waiting' | 'over-limit' }>
    | { readonly kind: 'exited'; readonly code: number }
    | { readonly kind: 'killed'; readonly signal: number };
  /** What was printed since the last report. */
  readonly output: string;
  /** For each line of a `turns` script that was read, how many bytes had been printed by then. */
  readonly offsets: readonly number[];
  readonly errors: string;
  readonly changedFiles: ReportedFiles;
  /** Empty unless the request gave draws or a clock. */
  readonly chanceLog: string;
  /** As JSON. Empty unless the request asked for one. */
  readonly trace: string;
  readonly usage: Pick<Run, 'seconds' | 'isConcurrent' | 'isMostlyAsleep'>;
}

type LauncherRefusal = { readonly notCompiled: string } | { readonly gaveUp: true };

function signalName(signal: number): string {
  return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`;
}

function endOf({ end, errors: encoded }: CaseReport): End {
  const errors = errorsTail(Buffer.from(encoded, 'base64'));
  if (end.kind === 'exited') return { ...end, errors };
  if (end.kind === 'killed') return { kind: 'killed', signal: signalName(end.signal), errors };
  return end.kind === 'asks' ? { kind: 'waiting' } : end;
}

function record(report: CaseReport, input: readonly string[], recording: Recording): void {
  const output = Buffer.from(report.output, 'base64');
  let printed = 0;
  for (const [index, line] of input.slice(0, report.offsets.length).entries()) {
    const offset = Math.max(printed, report.offsets[index] ?? 0);
    if (offset > output.length) break;
    recording.print(output.subarray(printed, offset));
    recording.type(line);
    printed = offset;
  }
  recording.print(output.subarray(printed));
}

/** Undefined if `resident.py` gave up. */
async function attempt(
  launcher: LauncherProcess,
  script: Script,
  limits: Limits,
  needsFork?: true,
): Promise<Run | undefined> {
  const lines = script.kind === 'turns' ? script.input : [];
  launcher.send({
    ...requestOf(script),
    needsFork,
    // JSON has no infinity.
    maxSeconds: Math.min(limits.seconds, Number.MAX_VALUE),
    maxMemoryMib: Math.min(limits.memoryMib, Number.MAX_VALUE),
    maxOutputBytes: Math.floor(limits.outputMib * MIB),
  });
  const recording = new Recording(limits, script.kind === 'whole');
  for (;;) {
    const report = await launcher.receive<CaseReport | LauncherRefusal>(stallSeconds(limits));
    if ('gaveUp' in report) return undefined;
    if ('notCompiled' in report) return recording.finish({ kind: 'not-compiled', errors: report.notCompiled });
    record(report, lines, recording);
    if (report.end.kind !== 'asks' || script.kind !== 'live') {
      const chanceUse = readChanceLog(report.chanceLog);
      const run = {
        ...recording.finish(endOf(report)),
        ...report.usage,
        ...filesOf(report.changedFiles),
        ...(chanceUse && { chanceUse }),
      };
      return withTrace(run, script, report.trace);
    }
    const line = await script.answer(recording.output);
    if (line !== undefined) recording.type(line);
    launcher.send(answerOf(line));
  }
}

/** Throws if the launcher stops. */
export async function playCase(launcher: LauncherProcess, script: Script, limits: Limits): Promise<Run> {
  const [first, second] = twice(script);
  const run = (await attempt(launcher, first, limits)) ?? (await attempt(launcher, second, limits, true));
  if (run === undefined) throw new Error('the Python launcher did not fork');
  return run;
}
