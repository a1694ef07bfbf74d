// What the pupil and the teacher are both told of a near miss.
import type { MarkResult, Mended } from '../marking/result.js';
import { toHundredths } from '../marking/scoring.js';
import { counted, together } from '../text/words.js';

/**
 * Such as "With a colon at the end of line 5, it would get 4 of 4." It is plain text, and quotes the pupil's names. It
 * says nothing of any test, so a pupil may read it.
 */
export function mendedSentence({ rubric }: Pick<MarkResult, 'rubric'>, mended: Mended): string {
  const { score, maxScore, criteria, cost } = mended;
  const slips = together(mended.slips);
  if (cost !== undefined) {
    const price = cost === 0 ? 'Nothing was' : `${counted(toHundredths(cost), 'point')} ${cost === 1 ? 'was' : 'were'}`;
    return `It was marked as if written with ${slips}. ${price} taken off for that.`;
  }
  // A criterion that is always the teacher's is no more open for the mended program than for any other.
  const isTeachers = (id: string): boolean => rubric.some((row) => row.id === id && row.kind === 'teacher');
  const isOpen = criteria.some(({ id, status }) => status === 'undecided' && !isTeachers(id));
  if (!isOpen) return `With ${slips}, it would get ${score} of ${maxScore}.`;
  if (score === 0) return `With ${slips}, it would run, and the teacher would decide its mark.`;
  return `With ${slips}, it would get ${score} so far, and the teacher would decide the rest.`;
}
