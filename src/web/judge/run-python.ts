// Run, for Python. It has no time limit, since the pupil can stop it.
import type { Fitting } from '../../core/backends/fitting/fitting.js';
import { prepareProgram } from '../../core/backends/prepare.js';
import type { Run } from '../../core/dialogue/program.js';
import { errorLines, screenOf } from '../../core/judge/explain.js';
import type { SourceFile, SubmittedFile } from '../../core/languages/submitted-file.js';
import { findingsAbout } from '../../core/marking/diagnosis/diagnose.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { diagnosisSentence } from '../../core/report/faults/fault-words.js';
import { html } from '../../core/report/html/markup.js';
import { hasCrashed } from '../../portable/run-ends.js';
import type { RunEnded } from '../messages.js';
import {
  changedFilesView,
  freshSeed,
  type Keyboard,
  RUN_OUTPUT_MIB,
  RUN_SUMMARIES,
  runSurroundings,
} from './live-run.js';
import { LiveScreen } from './live-screen.js';
import type { PageHost } from './page-host.js';

const CALLS_WELCOME = 'Now try your code: type a call, as in the examples.\n';

async function play(scheme: Scheme, file: SubmittedFile, fitting: Fitting, keyboard: Keyboard): Promise<Run> {
  const prepared = await prepareProgram(scheme.host, [file], { ...scheme.options, seed: freshSeed(), fitting });
  if (prepared.kind === 'no-program') throw new Error(prepared.reason);
  if (prepared.kind !== 'ready') return { turns: [], closing: '', end: prepared };
  const limits = { ...scheme.suite.limits, seconds: Number.POSITIVE_INFINITY, outputMib: RUN_OUTPUT_MIB };
  const surroundings = { ...runSurroundings(scheme), calls: fitting.hasOnlyCalls || undefined };
  return prepared.program.play({ kind: 'live', answer: keyboard.ask, surroundings }, limits).finally(prepared.dispose);
}

/** A reason goes on to advise a teacher, after its semicolon. */
function endingOf({ end, cutShort }: Run): Pick<RunEnded, 'summary' | 'errors'> {
  if (cutShort !== undefined) return { summary: RUN_SUMMARIES.lacking, errors: `${cutShort}.` };
  switch (end.kind) {
    case 'waiting':
      return { summary: RUN_SUMMARIES.stopped, errors: '' };
    case 'exited':
      return { summary: end.code === 0 ? RUN_SUMMARIES.ended : RUN_SUMMARIES.crashed, errors: end.errors };
    case 'killed':
      return { summary: RUN_SUMMARIES.crashed, errors: end.errors };
    case 'not-compiled':
      return { summary: RUN_SUMMARIES.refused, errors: end.errors };
    case 'over-limit':
      return { summary: RUN_SUMMARIES[end.limit], errors: '' };
    case 'not-judged':
      return { summary: RUN_SUMMARIES.lacking, errors: end.reason.replace(/;[^;]*$/, '') };
  }
}

async function playWatched(scheme: Scheme, host: PageHost, file: SubmittedFile, keyboard: Keyboard): Promise<Run> {
  const screen = new LiveScreen(keyboard);
  host.onPrinted = (stream, bytes) => screen.write(stream, bytes);
  try {
    const run = await play(scheme, file, {}, { ...keyboard, ask: screen.ask });
    const { end } = run;
    if (!('errors' in end) || !end.errors.startsWith(screen.shownErrors)) return run;
    return { ...run, end: { ...end, errors: end.errors.slice(screen.shownErrors.length) } };
  } finally {
    host.onPrinted = undefined;
    screen.flush();
  }
}

/** Where the exercise has calls, the program runs first, and she then types calls at `>>> `. */
async function playAll(scheme: Scheme, host: PageHost, file: SubmittedFile, keyboard: Keyboard): Promise<Run> {
  const main = await playWatched(scheme, host, file, keyboard);
  const { callsLanguage } = scheme.suite.fitting;
  if (callsLanguage === undefined || main.end.kind !== 'exited' || main.end.code !== 0) return main;
  let opening = main.closing + CALLS_WELCOME;
  const afterOpening = (output: string): string => {
    const all = opening + output;
    opening = '';
    return all;
  };
  const ask: Keyboard['ask'] = (output) => keyboard.ask(afterOpening(output));
  const calls = await play(scheme, file, { callsLanguage, hasOnlyCalls: true }, { ...keyboard, ask });
  return { ...calls, closing: afterOpening(calls.closing) };
}

export async function runPython(
  scheme: Scheme,
  host: PageHost,
  file: SourceFile & SubmittedFile,
  keyboard: Keyboard,
): Promise<RunEnded> {
  const run = await playAll(scheme, host, file, keyboard);
  const failure = { message: '', before: screenOf(run), errors: errorLines(run.end) };
  const hasFailed = run.end.kind === 'not-compiled' || hasCrashed(run.end);
  const { diagnosis } = hasFailed ? findingsAbout(failure, 'python', [file]) : { diagnosis: undefined };
  return {
    kind: 'ended',
    output: run.closing,
    ...endingOf(run),
    details: html`${diagnosis && html`<p class="notice">${diagnosisSentence(diagnosis)}</p>`}
      ${changedFilesView(run.changedFiles)}`.source,
    notes: diagnosis?.places.map(({ line }) => ({ line, text: diagnosis.message })) ?? [],
  };
}
