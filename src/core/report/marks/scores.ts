import { isRemark } from '../../exercise/rubric.js';
import { openCriteria, summaryOf } from '../../marking/open-criteria.js';
import type { CriterionResult, CriterionSummary, MarkResult, SubmissionResult } from '../../marking/result.js';
import { isCompiled } from '../../marking/scoring.js';
import { counted } from '../../text/words.js';
import { VERDICT_WORDS } from '../verdict-words.js';

export const UNSANDBOXED = 'The programs were run without the sandbox.';
export const REMARK_HEADING = 'A remark on wording';

/** A number of points, to two places at most. */
export function points(value: number): number {
  return Math.round(value * 100) / 100;
}

/** The rows of a table of marks: all but a remark. */
export function markedRubric({ rubric }: MarkResult): CriterionSummary[] {
  return rubric.filter((row) => !isRemark(row));
}

/** A submission's criteria, without a remark. */
export function markedCriteria(result: MarkResult, { criteria }: SubmissionResult): CriterionResult[] {
  return criteria.filter(({ id }) => !isRemark(summaryOf(result, id)));
}

/** The remark on a submission's wording, if there is anything to say. */
export function wordingRemark(result: MarkResult, { criteria }: SubmissionResult): CriterionResult | undefined {
  return criteria.find(({ id, failure }) => failure && isRemark(summaryOf(result, id)));
}

/** A submission's result for each of these rows, or undefined where the row doesn't apply to it. */
export function byRubric(
  rubric: readonly CriterionSummary[],
  { criteria }: SubmissionResult,
): (CriterionResult | undefined)[] {
  return rubric.map(({ id }) => criteria.find((criterion) => criterion.id === id));
}

/** Whether the work could not be judged, and the teacher has not yet marked it herself. */
export function isUnjudged(result: MarkResult, submission: SubmissionResult): boolean {
  return submission.verdict === 'JE' && percentOf(result, submission) === undefined;
}

/** Whether the teacher has given her own points for a behaviour or wording criterion. */
function isOverruled(result: MarkResult, { criteria }: SubmissionResult): boolean {
  const kinds = criteria.filter(({ beforeTeacher }) => beforeTeacher).map(({ id }) => summaryOf(result, id)?.kind);
  return kinds.includes('behaviour') || kinds.includes('wording');
}

/** The score out of 100. Undefined if nothing is decided, or a criterion is open. */
export function percentOf(result: MarkResult, submission: SubmissionResult): number | undefined {
  const { score, maxScore } = submission;
  if (maxScore === 0 || openCriteria(result, submission).length > 0) return undefined;
  return (100 * score) / maxScore;
}

/** The points of the open criteria, on the scale of the score. */
export function openPoints(result: MarkResult, submission: SubmissionResult): number {
  const open = openCriteria(result, submission);
  if (result.outOf !== undefined && open.length > 0) return result.outOf - submission.maxScore;
  return open.reduce((sum, { id }) => sum + (summaryOf(result, id)?.points ?? 0), 0);
}

/** Such as `4 so far, 2 to decide`, so that part of a mark isn't taken for the whole. Undefined if nothing is open. */
export function partialScore(result: MarkResult, submission: SubmissionResult): string | undefined {
  if (openCriteria(result, submission).length === 0) return undefined;
  const open = `${points(openPoints(result, submission))} to decide`;
  return submission.maxScore === 0 ? open : `${points(submission.score)} so far, ${open}`;
}

/** `4 of 6 criteria met`. A criterion that is always the teacher's counts once she has decided it. */
function criteriaMet(result: MarkResult, { criteria }: SubmissionResult): string {
  const counting = criteria.filter(
    ({ id, status }) => status !== 'undecided' || summaryOf(result, id)?.kind !== 'teacher',
  );
  return `${counting.filter(({ status }) => status === 'met').length} of ${counting.length} criteria met`;
}

/** `2 of 3 tasks right`, counting those with full marks. */
function tasksWords(result: MarkResult, submission: SubmissionResult): string {
  const { tasks = [] } = submission;
  if (openCriteria(result, submission).length > 0) return VERDICT_WORDS[submission.verdict === 'JE' ? 'JE' : 'UD'];
  const right = tasks.filter(({ score, maxScore }) => score === maxScore);
  return `${right.length} of ${counted(tasks.length, 'task')} right`;
}

/** A submission's verdict in words. Work with no program, or left to the teacher, is called neither right nor wrong. */
export function resultWords(result: MarkResult, submission: SubmissionResult): string {
  const { criteria, verdict } = submission;
  if (result.tasks) return tasksWords(result, submission);
  if (isNotHandedIn(submission)) return 'not handed in';
  if (verdict === 'UD' && criteria.some(({ rule }) => rule === 'no-program')) return 'no program';
  if (verdict === 'CE' && !isOverruled(result, submission) && !isCompiled(submission.language)) return 'did not start';
  if (result.story && verdict !== 'CE' && verdict !== 'JE') return criteriaMet(result, submission);
  return verdict !== 'UD' && isOverruled(result, submission) ? 'marked by teacher' : VERDICT_WORDS[verdict];
}

export function hintFor(result: MarkResult, { id, status }: CriterionResult): string | undefined {
  return status === 'failed' ? summaryOf(result, id)?.hint : undefined;
}

/** A score where there is little room: `3/4`, `2 so far, 1 to decide`, or `-` for none. */
export function shortScore(result: MarkResult, submission: SubmissionResult): string {
  const { score, maxScore } = submission;
  return partialScore(result, submission) ?? (maxScore === 0 ? '-' : `${points(score)}/${points(maxScore)}`);
}

/** Of the marks in one task. */
export function isNotHandedIn({ criteria }: SubmissionResult): boolean {
  return criteria.some(({ rule, beforeTeacher }) => rule === 'not-handed-in' && !beforeTeacher);
}
