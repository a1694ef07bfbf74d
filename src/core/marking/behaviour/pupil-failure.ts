// A failure in a pupil's words. `check` is for those who know what an exit code is, and gives it.

import type { End } from '../../dialogue/dialogue.js';
import type { Limits } from '../../dialogue/program.js';
import type { Attempt } from '../../judge/attempt.js';
import { endMessage, errorLines, explain } from '../../judge/explain.js';
import type { Failure } from '../../judge/result.js';

const CRASHED = 'The program crashed.';

export function pupilEnding(end: End, limits: Limits): string {
  if (end.kind === 'killed' && end.signal === 'SIGSEGV') return `${CRASHED} It used memory that is not its own.`;
  if (end.kind !== 'exited') return endMessage(end, limits);
  return errorLines(end).length > 0 ? CRASHED : 'The program ended by reporting a failure, but it should end normally.';
}

export function pupilFailure(attempt: Attempt, limits: Limits): Failure | undefined {
  return explain(attempt, limits, pupilEnding);
}
