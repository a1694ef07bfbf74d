// Reads how a run ended, in the same way on every back end.
import type { ReadyProgram } from '../core/backends/backend.js';
import { withMarkedExitMessage } from '../core/backends/exit-message.js';
import { type End, EXITED } from '../core/dialogue/dialogue.js';
import { type Run, wrapping } from '../core/dialogue/program.js';
import type { Found } from '../core/languages/entry.js';
import type { InstalledLanguage } from '../core/languages/language.js';
import type { Quirks } from './quirks.js';

export function hasCrashed(end: End): boolean {
  return end.kind === 'killed' || (end.kind === 'exited' && end.code !== 0);
}

function withRun(ready: ReadyProgram, change: (run: Run) => Run | Promise<Run>): ReadyProgram {
  const { program } = ready;
  return { ...ready, program: wrapping(program, async (script, limits) => change(await program.play(script, limits))) };
}

/** The same program, with the end of each run changed. */
export function withEnd(ready: ReadyProgram, change: (end: End) => End | Promise<End>): ReadyProgram {
  return withRun(ready, async (run) => ({ ...run, end: await change(run.end) }));
}

/**
 * The same program, with two kinds of crash turned into normal ends: Python's `sys.exit("Too many")`, and a crash that
 * only shows what this machine lacks, as when `turtle` finds no display.
 */
export function withEndsRead(ready: ReadyProgram, found: Found<InstalledLanguage>, quirks: Quirks): ReadyProgram {
  const { language } = found;
  return withRun(ready, (played) => {
    const run = language.runner === 'python-launcher' ? withMarkedExitMessage(played) : played;
    const cutShort = 'errors' in run.end && hasCrashed(run.end) ? quirks.cutShort?.(run.end.errors, found) : undefined;
    return cutShort === undefined ? run : { ...run, end: EXITED, cutShort };
  });
}
