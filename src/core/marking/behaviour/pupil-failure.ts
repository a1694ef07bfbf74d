// A failure in a pupil's words. `check` is for those who know what an exit code is, and gives it.

import { type End, promptOf } from '../../dialogue/dialogue.js';
import type { Limits } from '../../dialogue/program.js';
import type { Attempt } from '../../judge/attempt.js';
import { endMessage, errorLines, explain } from '../../judge/explain.js';
import { LONGEST_LINE } from '../../judge/line-diff.js';
import type { Failure } from '../../judge/result.js';
import { isCalls } from '../../judge/test-case.js';
import { clip, isBlank } from '../../text/words.js';

const CRASHED = 'The program crashed.';
export const SHOULD_ASK = 'The program should ask for input here.';

export function pupilEnding(end: End, limits: Limits): string {
  if (end.kind === 'killed' && end.signal === 'SIGSEGV') return `${CRASHED} It used memory that is not its own.`;
  if (end.kind !== 'exited') return endMessage(end, limits);
  return errorLines(end).length > 0 ? CRASHED : 'The program ended by reporting a failure, but it should end normally.';
}

/** The model answer's prompt at the fault, if it prints nothing else there, as when it refuses an answer and asks again. */
function promptDue({ testCase, judged: { fault, verdict } }: Attempt): string | undefined {
  if (fault === undefined || fault.file || verdict !== 'WA' || isCalls(testCase)) return undefined;
  const output = testCase.expected.turns[fault.turn]?.output ?? '';
  const prompt = promptOf(output).trim();
  return prompt !== '' && output.trim() === prompt ? clip(prompt, LONGEST_LINE) : undefined;
}

export function pupilFailure(attempt: Attempt, limits: Limits): Failure | undefined {
  const failure = explain(attempt, limits, pupilEnding);
  const isLineTooMany = failure?.expected === undefined && !isBlank(failure?.actual ?? '');
  const prompt = isLineTooMany ? promptDue(attempt) : undefined;
  return failure && prompt ? { ...failure, message: SHOULD_ASK, expected: prompt } : failure;
}
