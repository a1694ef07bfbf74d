import type { SourceFile } from '../../languages/submitted-file.js';
import type { MarkResult, SubmissionResult } from '../../marking/result.js';
import { html, type Markup } from '../html/markup.js';
import { page } from '../html/page.js';
import { sourceListings } from '../html/source-listing.js';
import { bar } from '../html/status.js';
import { partialScore, percentOf, points, UNSANDBOXED } from '../marks/scores.js';
import { submissionForPupil } from '../pupil-view.js';
import { boardNotes, pythonNote } from '../runtime.js';
import { FEEDBACK_STYLE, feedback, feedbackPlaces } from './feedback.js';

const STYLE = `
header { display: flex; flex-wrap: wrap; gap: .5rem 2rem; align-items: end; justify-content: space-between; }
header > div:first-child { flex: 1 1 18rem; min-width: 0; }
.score { min-width: 10rem; margin: 0; }
.score b { font-size: 2.4rem; line-height: 1.2; }
@media (max-width: 34rem) { h1 { font-size: 1.5rem; } }
`;

function scoreOf(result: MarkResult, submission: SubmissionResult): Markup {
  const percent = percentOf(result, submission);
  const unfinished = (submission.maxScore > 0 && partialScore(result, submission)) || 'No score yet';
  if (percent === undefined) return html`<p class="score"><strong>${unfinished}</strong></p>`;
  return html`<p class="score"><b>${points(submission.score)}</b> out of ${points(submission.maxScore)}${bar(percent)}</p>`;
}

/** One pupil's page. It holds nothing of any other pupil, of a hidden case, or of the flags for the teacher. */
export function feedbackPage(result: MarkResult, marks: SubmissionResult, sources: readonly SourceFile[]): string {
  const submission = submissionForPupil(marks);
  const body = html`<header>
      <div><p class="soft">Feedback on ${result.title}</p><h1><bdi>${submission.name}</bdi></h1></div>
      ${scoreOf(result, submission)}
    </header>
    ${
      percentOf(result, submission) === undefined &&
      html`<p class="notice">Your work could not be marked in full by the computer. Your teacher will look at it.</p>`
    }
    ${submission.comment && html`<h2>From your teacher</h2><p class="card reason comment">${submission.comment}</p>`}
    ${feedback(result, marks, sources)}
    ${sources.length > 0 && html`<h2>Your program</h2>${sourceListings(sources, feedbackPlaces(result, marks, sources))}`}
    <footer>Marked by questjudge. ${pythonNote([submission])}${boardNotes([submission])} ${!result.sandboxed && UNSANDBOXED}</footer>`;
  return page({ title: `${submission.name}: ${result.title}`, body, style: STYLE + FEEDBACK_STYLE });
}
