import { type End, EXITED } from '../dialogue/dialogue.js';
import type { Difference } from './difference.js';
import type { SameLine } from './line-diff.js';
import type { Verdict } from './result.js';
import type { Review } from './review.js';

/** How a program did on one of the expected replies. */
export interface ReplyOutcome {
  /** The same for all replies of one kind. */
  readonly kind: string;
  /**
   * `lacking`: the program has no branch that gives this reply. `missed`: one of several values is wrong or left out,
   * which leaves the others their marks. `unearned`: it is right, but the program says this whatever is typed.
   */
  readonly outcome: 'right' | 'wrong' | 'lacking' | 'missed' | 'unreached' | 'unearned';
}

export interface Comparison {
  readonly verdict: Verdict;
  /** The first difference in wording. */
  readonly slip?: Difference | undefined;
  /** The verdict is `PE`, and every reply is exact. */
  readonly differsOnlyInPrompts?: true;
  /** The first difference in behaviour, after which nothing was compared. */
  readonly fault?: Difference | undefined;
  /**
   * The differences that only the teacher can judge. The fault may be one of them. A run that has any has not passed.
   */
  readonly reviews?: readonly Review[] | undefined;
  readonly replies?: readonly ReplyOutcome[] | undefined;
  /** Where tokens are compared: whether two lines hold the same ones. A diff then leaves such lines out. */
  readonly sameTokens?: SameLine | undefined;
  /** Something for the teacher to know, which costs no mark. */
  readonly remark?: string | undefined;
}

const LIMIT_VERDICTS = { time: 'TLE', memory: 'MLE', output: 'OLE' } as const;

function isExpectedCode(code: number, expected: End): boolean {
  return expected.kind === 'exited' && (expected.isAnyNonzero ? code !== 0 : code === expected.code);
}

/** The verdict, if the way that a run ended decides it alone: a crash is `RE`, whatever was printed. */
export function verdictOfEnd(end: End, expected: End): Verdict | undefined {
  switch (end.kind) {
    case 'waiting':
      return undefined;
    case 'exited':
      return end.code === 0 || isExpectedCode(end.code, expected) ? undefined : 'RE';
    case 'killed':
      return 'RE';
    case 'over-limit':
      return LIMIT_VERDICTS[end.limit];
    case 'not-compiled':
      return 'CE';
    case 'not-judged':
      return 'JE';
  }
}

/** Whether a run ended as its case says. */
export function endsWell(end: End, expected: End): boolean {
  if (expected.kind === 'exited') return end.kind === 'exited' && isExpectedCode(end.code, expected);
  if (expected.kind === 'waiting' && expected.isRequired) return end.kind === 'waiting';
  return verdictOfEnd(end, expected) === undefined;
}

/** Whether a case is failed by a program that prints the right lines and then exits with 0. */
export function rejectsPlainExit({ end }: { readonly end: End }): boolean {
  return !endsWell(EXITED, end);
}

/** Whether a run crashed, passed a limit or never started. */
export function hasFailed({ end }: { readonly end: End }): boolean {
  return verdictOfEnd(end, { kind: 'waiting' }) !== undefined;
}
