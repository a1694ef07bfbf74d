// Check: marks the program as `mark` does, and words the result for the pupil.
import { markOne, markResultOf } from '../../core/marking/mark-all.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { feedback, feedbackPlaces } from '../../core/report/feedback-page/feedback.js';
import { html } from '../../core/report/html/markup.js';
import { points } from '../../core/report/marks/scores.js';
import { quote } from '../../core/text/words.js';
import type { Checked, Draft } from '../messages.js';
import { draftFile } from './draft-file.js';

const NOT_RUN =
  "This browser can't run all of your program, so it can't say whether it is right. That is not a fail. Try Run to see why, or ask your teacher.";

export async function check(scheme: Scheme, heldBack: readonly string[], draft: Draft): Promise<Checked> {
  const file = draftFile(draft);
  const marked = await markOne(
    { name: 'You', read: async () => ({ kind: 'files', files: [file], notes: [] }) },
    scheme,
  );
  const result = markResultOf(scheme, [marked]);
  const [marks = marked.result] = result.submissions;
  const titles = heldBack.map((title) => quote(title, 80)).join(', ');
  return {
    kind: 'checked',
    score: points(marks.score),
    maxScore: points(marks.maxScore),
    isPartial: marks.criteria.some(({ status }) => status === 'undecided'),
    feedback: html`${marks.verdict === 'JE' && html`<p class="notice">${NOT_RUN}</p>`}
      ${feedback(result, marks, [file])}
      ${titles && html`<p class="soft">Your teacher has tests that are not on this page, for: ${titles}.</p>`}`.source,
    notes: feedbackPlaces(result, marks, [file]).map(({ line, text }) => ({ line, text })),
  };
}
