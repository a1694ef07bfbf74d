// Check: marks the program as `mark` does, and words the result for the pupil.
import { markOne, markResultOf } from '../../core/marking/mark-all.js';
import { openCriteria } from '../../core/marking/open-criteria.js';
import type { MarkResult } from '../../core/marking/result.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { withTotals } from '../../core/marking/totals.js';
import { ALL_RIGHT } from '../../core/report/faults/next-steps.js';
import { feedback, feedbackPlaces } from '../../core/report/feedback-page/feedback.js';
import { html } from '../../core/report/html/markup.js';
import { openPoints, points } from '../../core/report/marks/scores.js';
import { quote } from '../../core/text/words.js';
import type { Checked, Draft } from '../messages.js';
import { draftFile } from './draft-file.js';

const NOT_RUN =
  "This browser can't run all of your program, so it can't say whether it is right. That is not a fail. Try Run to see why, or ask your teacher.";

/**
 * `mark` leaves the teacher's own criteria out of the total until she begins on them. Here they are points to decide, like
 * those of any undecided criterion, so that 3 points of 4 don't read as "3 out of 3".
 */
function withAllCounted(result: MarkResult): MarkResult {
  const rubric = result.rubric.map((row) => (row.kind === 'teacher' ? { ...row, kind: 'source' as const } : row));
  return withTotals({ ...result, rubric });
}

export async function check(scheme: Scheme, heldBack: readonly string[], draft: Draft): Promise<Checked> {
  const file = draftFile(draft);
  const marked = await markOne(
    { name: 'You', read: async () => ({ kind: 'files', files: [file], notes: [] }) },
    scheme,
  );
  const own = markResultOf(scheme, [marked]);
  const result = withAllCounted(own);
  const [marks = marked.result] = result.submissions;
  const toDecide = points(openPoints(result, marks));
  const isOpen = openCriteria(own, marks).length > 0;
  const isRightSoFar = toDecide > 0 && !isOpen && !marks.mended && marks.score > 0 && marks.score === marks.maxScore;
  const titles = heldBack.map((title) => quote(title, 80)).join(', ');
  return {
    kind: 'checked',
    score: points(marks.score),
    maxScore: points(marks.maxScore),
    toDecide,
    feedback: html`${marks.verdict === 'JE' && html`<p class="notice">${NOT_RUN}</p>`}
      ${isRightSoFar && html`<p class="card">${ALL_RIGHT}</p>`}
      ${feedback(result, marks, [file])}
      ${titles && html`<p class="soft">Your teacher has tests that are not on this page, for: ${titles}.</p>`}`.source,
    notes: feedbackPlaces(result, marks, [file]).map(({ line, text, isRemark }) => ({ line, text, isRemark })),
  };
}
