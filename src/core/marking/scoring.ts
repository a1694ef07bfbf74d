import type { End } from '../dialogue/dialogue.js';
import type { Criterion } from '../exercise/rubric.js';
import { isRemark, isRun } from '../exercise/rubric.js';
import type { MappedStory } from '../explore/result.js';
import { errorLines } from '../judge/explain.js';
import type { Verdict } from '../judge/result.js';
import { type Review, review } from '../judge/review.js';
import type { Departure } from '../judge/test-case.js';
import type { Board } from '../languages/boards.js';
import type { CriterionResult, Flag, InputQuestion, PhraseQuestion } from './result.js';

/** What was found out about a submission's program, before its source is looked at. */
export interface Findings {
  /** The worst that its runs showed, whether or not the teacher may excuse it. */
  readonly verdict: Verdict;
  /** For the criteria that running it decides. */
  readonly criteria: readonly CriterionResult[];
  readonly flags: readonly Flag[];
  readonly questions?: readonly Omit<PhraseQuestion, 'submissions'>[];
  readonly differences?: readonly InputDifference[];
  /** For a story in pseudocode. */
  readonly board?: Board | undefined;
  readonly storyMap?: MappedStory;
}

/** One pupil's part in a question about an input. */
export interface InputDifference extends Omit<InputQuestion, 'submissions'> {
  readonly departures: readonly Departure[];
}

const OWN_WORDS = 'Your wording is not quite that of the exercise. That costs no marks.';
const FROM_BEST: readonly Verdict[] = ['AC', 'PE', 'UD', 'WA', 'OLE', 'MLE', 'TLE', 'RE', 'CE', 'JE'];

export function worst(verdicts: readonly Verdict[]): Verdict {
  return FROM_BEST.findLast((verdict) => verdicts.includes(verdict)) ?? 'AC';
}

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

export function totalOf(criteria: readonly CriterionResult[], key: 'score' | 'maxScore'): number {
  return toHundredths(criteria.reduce((sum, each) => sum + each[key], 0));
}

type Details = Omit<CriterionResult, 'id' | 'status' | 'score' | 'maxScore'>;

/** A remark is always met, so that no report counts it against the pupil. It keeps only a slip that she may see. */
function remarkResult(id: string, { rule, hidden, input, failure }: Details): CriterionResult {
  const slip = rule === 'wording-only' && !hidden && { note: OWN_WORDS, input, failure };
  return { id, status: 'met', score: 0, maxScore: 0, ...slip };
}

/** A criterion's result. A failed one may keep a share of its points, but never all. */
export function scored(
  criterion: Criterion,
  status: 'met' | 'failed',
  details: Details = {},
  share = 0,
): CriterionResult {
  const { id, points } = criterion;
  if (isRemark(criterion)) return remarkResult(id, details);
  const part = Math.floor(points * share * 100 + 1e-9) / 100;
  return { id, status, score: status === 'met' ? points : part, maxScore: points, ...details };
}

/** The result of a criterion that waits for the teacher. It scores 0 of 0. */
export function undecided(
  criterion: Criterion,
  { rule, reason, pupilReason }: Review,
  details: Details = {},
): CriterionResult {
  const { id } = criterion;
  if (isRemark(criterion)) return remarkResult(id, {});
  return { id, status: 'undecided', score: 0, maxScore: 0, rule, note: reason, pupilNote: pupilReason, ...details };
}

export function leftToTeacher(criterion: Criterion): CriterionResult {
  return undecided(criterion, review('teacher-marks', 'This is for the teacher to mark.'));
}

export function reviewFlag({ reason, hidden }: Review, advice?: string): Flag {
  return { message: advice === undefined ? reason : `${reason} ${advice}`, ...(hidden && { hidden }) };
}

/** Whether those who write a language think of it as compiled. */
export function isCompiled(language: string | undefined): boolean {
  return language !== undefined && !['python', 'pseudocode', 'javascript'].includes(language);
}

type NotCompiled = Extract<End, { kind: 'not-compiled' }> & { readonly language: string | undefined };

export function notCompiled(criteria: readonly Criterion[], end: NotCompiled): Findings {
  const message = isCompiled(end.language) ? 'The program did not compile.' : 'The program could not start.';
  const failure = { message, before: [], errors: errorLines(end) };
  const details = { rule: 'not-compiled', failure };
  return { verdict: 'CE', flags: [], criteria: criteria.filter(isRun).map((each) => scored(each, 'failed', details)) };
}

/** The findings when there is no program, or it can't be run. */
export function unmarked(criteria: readonly Criterion[], open: Review): Findings {
  return {
    verdict: open.rule === 'no-program' || open.rule === 'nothing-to-run' ? 'UD' : 'JE',
    criteria: criteria.map((each) => undecided(each, open)),
    flags: [reviewFlag(open)],
  };
}
