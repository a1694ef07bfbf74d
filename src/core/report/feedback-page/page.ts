import type { SourceFile } from '../../languages/submitted-file.js';
import { summaryOf } from '../../marking/open-criteria.js';
import type { CriterionResult, MarkResult, SubmissionResult } from '../../marking/result.js';
import { groupBy } from '../../text/group-by.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { page } from '../html/page.js';
import { placeLinks, sourceListings } from '../html/source-listing.js';
import { badge, bar, styleOf } from '../html/status.js';
import { terminal } from '../html/terminal.js';
import { criterionText, reasonsOf } from '../marks/criterion-text.js';
import {
  hintFor,
  markedCriteria,
  partialScore,
  percentOf,
  points,
  REMARK_HEADING,
  UNSANDBOXED,
  wordingRemark,
} from '../marks/scores.js';
import { submissionForPupil } from '../pupil-view.js';
import { boardNotes, pythonNote } from '../runtime.js';
import { errorPlace } from './error-place.js';

const STYLE = `
header { display: flex; flex-wrap: wrap; gap: .5rem 2rem; align-items: end; justify-content: space-between; }
header > div:first-child { flex: 1 1 18rem; min-width: 0; }
.score { min-width: 10rem; margin: 0; }
.score b { font-size: 2.4rem; line-height: 1.2; }
.criteria { padding-block: .3rem; margin-top: 1.4rem; }
.criteria tr + tr { border-top: 1px solid var(--rule); }
.criteria th, .criteria td { padding: .45rem 0; font-weight: normal; }
.criteria td { width: 1%; padding-left: 1rem; white-space: nowrap; }
.criteria td:last-child { text-align: right; font-variant-numeric: tabular-nums; }
article.card { border-left: 4px solid var(--tone); }
article h3 + h3 { margin-top: .15rem; }
article h3 span { color: var(--tone); }
@media (max-width: 34rem) {
  h1 { font-size: 1.5rem; }
  .criteria tr { display: grid; grid-template-columns: minmax(0, 1fr) auto; padding: .45rem 0; }
  .criteria th { grid-column: span 2; padding: 0; }
  .criteria td { width: auto; padding: .15rem 0 0; }
}
`;

/** A criterion as the pupil sees it. */
interface CriterionRow extends CriterionResult {
  readonly title: string;
  readonly hint: string | undefined;
  readonly isTeachers: boolean;
}

type Explanation = readonly [CriterionRow, ...CriterionRow[]];

function scoreOf(result: MarkResult, submission: SubmissionResult): Markup {
  const percent = percentOf(result, submission);
  const unfinished = (submission.maxScore > 0 && partialScore(result, submission)) || 'No score yet';
  if (percent === undefined) return html`<p class="score"><strong>${unfinished}</strong></p>`;
  return html`<p class="score"><b>${points(submission.score)}</b> out of ${points(submission.maxScore)}${bar(percent)}</p>`;
}

function criteriaTable(rows: readonly CriterionRow[], explanations: readonly Explanation[]): Content {
  const lines = rows.map((row) => {
    const index = explanations.findIndex((explanation) => explanation.includes(row));
    return html`<tr>
      <th scope="row">${index < 0 ? row.title : html`<a href="#why-${index + 1}">${row.title}</a>`}
        ${row.isTeachers && html`<span class="soft">marked by your teacher</span>`}</th>
      <td>${badge(styleOf(row))}</td>
      <td>${row.status !== 'undecided' && `${points(row.score)} / ${points(row.maxScore)}`}</td>
    </tr>`;
  });
  return rows.length > 0 && html`<div class="card criteria"><table aria-label="Criteria">${lines}</table></div>`;
}

function explanationCard(rows: Explanation, index: number, sources: readonly SourceFile[]): Markup {
  const [first] = rows;
  return html`<article class="card ${styleOf(first).name}" id="why-${index + 1}">
    ${rows.map((row) => html`<h3><span aria-hidden="true">${styleOf(row).sign}</span> ${row.title}</h3>`)}
    ${reasonsOf(first).map((reason) => html`<p class="reason">${reason}</p>`)}
    ${rows.map(({ hint }) => hint && html`<p class="reason"><strong>Hint:</strong> ${hint}</p>`)}
    ${first.failure && terminal(first.failure)}
    ${placeLinks(sources, first.places ?? [])}
  </article>`;
}

function remarkSection(remark: CriterionResult | undefined): Content {
  return (
    remark?.failure &&
    html`<h2>${REMARK_HEADING}</h2><div class="card">
      ${reasonsOf(remark).map((reason) => html`<p class="reason">${reason}</p>`)}${terminal(remark.failure)}
    </div>`
  );
}

/** One pupil's page. It holds nothing of any other pupil, of a hidden case, or of the flags for the teacher. */
export function feedbackPage(result: MarkResult, marks: SubmissionResult, sources: readonly SourceFile[]): string {
  const submission = submissionForPupil(marks);
  const rows = markedCriteria(result, submission).map((each): CriterionRow => {
    const title = summaryOf(result, each.id)?.title ?? each.id;
    const place = errorPlace(each.failure?.errors ?? [], sources);
    return {
      ...each,
      ...(place && { places: [place] }),
      title,
      hint: hintFor(result, each),
      isTeachers: each.beforeTeacher !== undefined,
    };
  });
  const unmet = rows.filter((row) => row.status !== 'met');
  // One fault, such as a syntax error, can be the reason for many criteria. It is explained once.
  const explained = unmet.filter((row) => criterionText(row) !== '' || row.hint);
  const explanations = [...groupBy(explained, (row) => `${row.status} ${criterionText(row)}`).values()];
  const section = (status: CriterionRow['status'], heading: string): Content => {
    const cards = explanations.flatMap((each, index) =>
      each[0].status === status ? explanationCard(each, index, sources) : [],
    );
    return cards.length > 0 && html`<h2>${heading}</h2>${cards}`;
  };
  const remarks = unmet.flatMap(({ title, status, failure, places = [] }) => {
    const text = `${status === 'failed' ? 'Not met here' : 'For your teacher'}: ${title}`;
    const isError = errorPlace(failure?.errors ?? [], sources) !== undefined;
    return places.map((place) => ({ ...place, text: isError ? 'The error was reported here' : text }));
  });
  const body = html`<header>
      <div><p class="soft">Feedback on ${result.title}</p><h1><bdi>${submission.name}</bdi></h1></div>
      ${scoreOf(result, submission)}
    </header>
    ${
      percentOf(result, submission) === undefined &&
      html`<p class="notice">Your work could not be marked in full by the computer. Your teacher will look at it.</p>`
    }
    ${submission.comment && html`<h2>From your teacher</h2><p class="card reason comment">${submission.comment}</p>`}
    ${criteriaTable(rows, explanations)}
    ${section('failed', 'What to work on')}
    ${section('undecided', 'What your teacher will decide')}
    ${remarkSection(wordingRemark(result, submission))}
    ${sources.length > 0 && html`<h2>Your program</h2>${sourceListings(sources, remarks)}`}
    <footer>Marked by questjudge. ${pythonNote([submission])}${boardNotes([submission])} ${!result.sandboxed && UNSANDBOXED}</footer>`;
  return page({ title: `${submission.name}: ${result.title}`, body, style: STYLE });
}
