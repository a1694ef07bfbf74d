import { hasPrompts, outputsOf } from '../dialogue/dialogue.js';
import type { Limits } from '../dialogue/program.js';
import type { Judged } from './attempt.js';
import type { Difference } from './difference.js';
import { explain } from './explain.js';
import { outcomeOf } from './outcome.js';
import type { CaseResult } from './result.js';
import type { Review } from './review.js';
import type { StoredCase } from './test-case.js';
import { wholeFailure } from './whole-failure.js';

/** The line of a case's file that a difference is on. */
function lineOf({ source, expected }: StoredCase, { turn, index }: Difference): number {
  const lines = source.lineNumbers[source.form === 'pair' ? 0 : turn] ?? [];
  if (source.form !== 'pair') return lines[index] ?? lines.at(-1) ?? 1;
  const line = outputsOf(expected).slice(0, turn).join('').split('\n').length + index;
  return Math.min(line, lines.at(-1) ?? line);
}

function undecidedMessage({ at, question, reason }: Review): string {
  return `${question ? at?.message : reason} Only a teacher can say whether it is right.`;
}

/** What `check` and `verify` report for one case. */
export function caseResult(testCase: StoredCase, judged: Judged, limits: Limits): CaseResult {
  const { name, file } = testCase.source;
  const { slip } = judged;
  const outcome = outcomeOf({ testCase, judged });
  const open =
    outcome.kind === 'review' && outcome.at ? { ...outcome.at, message: undecidedMessage(outcome) } : undefined;
  const [verdict, fault] = open ? (['UD', open] as const) : [judged.verdict, judged.fault];
  const difference = fault ?? slip;
  if (difference === undefined) return { name, file, verdict, passed: true };
  const attempt = { testCase, judged: { ...judged, fault } };
  const explained = explain(attempt, limits);
  const failure = explained && hasPrompts(testCase.expected) ? wholeFailure(explained, attempt) : explained;
  return { name, file, verdict, passed: false, line: lineOf(testCase, difference), failure };
}
