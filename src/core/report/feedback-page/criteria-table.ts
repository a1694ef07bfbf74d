import type { MarkResult, SubmissionResult } from '../../marking/result.js';
import { totalOf } from '../../marking/scoring.js';
import { counted } from '../../text/words.js';
import { criterionRows } from '../faults/pupil-faults.js';
import { type Content, html } from '../html/markup.js';
import { badge, styleOf } from '../html/status.js';
import { percentOf, points } from '../marks/scores.js';

/** How the points became the score, if the two differ: `3 of these 4 points make 7.5 out of 10.` */
function scaleNote(result: MarkResult, submission: SubmissionResult): string | undefined {
  const [earned, all] = [totalOf(submission.criteria, 'score'), totalOf(submission.criteria, 'maxScore')];
  const { score, maxScore } = submission;
  const cost = submission.mended?.charged ?? 0;
  if (percentOf(result, submission) === undefined)
    return result.outOf === undefined ? undefined : `These points will be turned into a score out of ${result.outOf}.`;
  if (all === maxScore && cost === 0) return undefined;
  const less = cost > 0 ? `, once ${points(cost)} is taken off for slips of typing` : '';
  return `You got ${earned} of ${counted(all, 'point')}. That makes a score of ${score} out of ${maxScore}${less}.`;
}

/** Each criterion and its points. `cardOf` gives the id of the card that explains one. */
export function criteriaTable(
  result: MarkResult,
  submission: SubmissionResult,
  cardOf: (criterion: string) => string | undefined,
): Content {
  const lines = criterionRows(result, submission).map((row) => {
    const card = cardOf(row.id);
    return html`<tr>
      <th scope="row">${card ? html`<a href="#${card}">${row.title}</a>` : row.title}
        ${row.beforeTeacher && html`<span class="soft">marked by your teacher</span>`}</th>
      <td>${badge(styleOf(row))}</td>
      <td>${row.status !== 'undecided' && `${points(row.score)} / ${points(row.maxScore)}`}</td>
    </tr>`;
  });
  const note = scaleNote(result, submission);
  return (
    lines.length > 0 &&
    html`<h2>Your points</h2><div class="card criteria"><table aria-label="Criteria">${lines}</table></div>
      ${note && html`<p>${note}</p>`}`
  );
}
