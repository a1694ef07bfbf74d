// The parts of a case's messages that `case.py` and `runner.py` have in common. Bytes are in base64.

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { END_OF_INPUT } from '../../core/dialogue/dialogue.js';
import type { ChangedFile, Run, Script } from '../../core/dialogue/program.js';
import { inOrderOfLines, type Trace } from '../../core/dialogue/trace.js';
import { joined } from '../recording.js';
import { WATCH_LIMITS } from '../working-copy.js';

/** Null unless the request gave files, and the run has ended. */
export type ReportedFiles = readonly (Omit<ChangedFile, 'bytes'> & { readonly bytes?: string | undefined })[] | null;

const UTF8 = new TextEncoder();

function base64(input: string | Uint8Array): string {
  return toBase64(typeof input === 'string' ? UTF8.encode(input) : input);
}

/** The end of input is sent as a line that no text has in UTF-8, which `turn_input.py` knows. */
function inputBytes(lines: readonly string[]): Uint8Array {
  return joined(lines.map((line) => (line === END_OF_INPUT ? Uint8Array.of(0xff, 0x0a) : UTF8.encode(`${line}\n`))));
}

export function requestOf(script: Script): object {
  const { tracing } = script;
  const lines = script.kind === 'turns' ? script.input : [];
  const given = script.surroundings?.files?.map(({ path, bytes }) => ({ path, bytes: base64(bytes) }));
  return {
    kind: script.kind,
    input: base64(script.kind === 'whole' ? script.input : inputBytes(lines)),
    args: script.surroundings?.args ?? [],
    seed: script.surroundings?.seed,
    chance: script.surroundings?.chance,
    files: given && { given, ...WATCH_LIMITS },
    // JSON has no infinity.
    tracing: tracing && { ...tracing, mostSteps: Math.min(tracing.mostSteps, Number.MAX_VALUE) },
  };
}

/** The reply when a program wants a line of a `live` script. */
export function answerOf(line: string | undefined): object {
  return { input: base64(inputBytes(line === undefined ? [] : [line])) };
}

/** A run with the trace that `recorder.py` wrote. One that was stopped from outside had no chance to write it. */
export function withTrace(run: Run, { tracing }: Script, json: string): Run {
  if (tracing === undefined || json === '' || (run.end.kind !== 'exited' && run.end.kind !== 'waiting')) return run;
  const written = JSON.parse(json) as Trace;
  const trace = { ...written, lines: inOrderOfLines(written.lines), missedLines: inOrderOfLines(written.missedLines) };
  return { ...run, trace, end: trace.steps > tracing.mostSteps ? { kind: 'over-limit', limit: 'time' } : run.end };
}

export function filesOf(changedFiles: ReportedFiles): Pick<Run, 'changedFiles'> {
  if (changedFiles === null) return {};
  return {
    changedFiles: changedFiles.map(({ bytes, ...file }) =>
      bytes === undefined ? file : { ...file, bytes: fromBase64(bytes) },
    ),
  };
}
