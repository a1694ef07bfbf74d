// What the pupil and the teacher are both told of a near miss.
import { summaryOf } from '../marking/open-criteria.js';
import type { CriterionResult, MarkResult, Mended, SubmissionResult } from '../marking/result.js';
import { toHundredths } from '../marking/scoring.js';
import { counted, together } from '../text/words.js';

/** Whether the teacher has marked every criterion that the mend improves, with at least the mended program's points. */
function isTaken(mended: Mended, criteria: readonly CriterionResult[]): boolean {
  const improved = criteria.flatMap((own) => {
    const [before, after] = [own.beforeTeacher ?? own, mended.criteria.find(({ id }) => id === own.id)];
    if (after === undefined) return [];
    const isReopened = after.status === 'undecided' && before.score < before.maxScore;
    return after.score > before.score || isReopened ? { own, after } : [];
  });
  return (
    improved.length > 0 &&
    improved.every(({ own, after }) => own.beforeTeacher && own.score >= toHundredths(after.score))
  );
}

function priceOf({ cost = 0, charged = 0 }: Mended, isOpen: boolean): string {
  if (isOpen && charged < cost) return `Up to ${counted(cost, 'point')} will be`;
  return charged === 0 ? 'Nothing was' : `${counted(charged, 'point')} ${charged === 1 ? 'was' : 'were'}`;
}

/**
 * Such as "With a colon at the end of line 5, it would get 4 of 4." It is plain text, and quotes the pupil's names. It
 * says nothing of any test, so a pupil may read it.
 */
export function mendedSentence(
  result: Pick<MarkResult, 'rubric'>,
  { criteria }: Pick<SubmissionResult, 'criteria'>,
  mended: Mended,
): string {
  const { score, maxScore } = mended;
  const slips = together(mended.slips);
  const asMended = `It was marked as if written with ${slips}.`;
  // A criterion that is always the teacher's is no more open for the mended program than for any other.
  const open = mended.criteria.filter(
    ({ id, status }) => status === 'undecided' && summaryOf(result, id)?.kind !== 'teacher',
  );
  if (mended.cost !== undefined) {
    const isOpen = criteria.some(({ id, status }) => status === 'undecided' && open.some((each) => each.id === id));
    return `${asMended} ${priceOf(mended, isOpen)} taken off for that.`;
  }
  if (isTaken(mended, criteria)) return asMended;
  if (open.length === 0) return `With ${slips}, it would get ${score} of ${maxScore}.`;
  if (score === 0) return `With ${slips}, it would run, and the teacher would decide its mark.`;
  return `With ${slips}, it would get ${score} so far, and the teacher would decide the rest.`;
}
