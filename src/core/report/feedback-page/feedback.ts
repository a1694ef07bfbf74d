// The feedback on one task, apart from a page's frame and the listing of the source.
// For a fault's key and its one sentence, see `faultOf` in ../faults/fault-words.ts.

import type { SourceFile } from '../../languages/submitted-file.js';
import { summaryOf } from '../../marking/open-criteria.js';
import type { CriterionResult, MarkResult, SubmissionResult } from '../../marking/result.js';
import { groupBy } from '../../text/group-by.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { type ListingNote, placeLinks } from '../html/source-listing.js';
import { badge, styleOf } from '../html/status.js';
import { terminal } from '../html/terminal.js';
import { criterionText, reasonsOf } from '../marks/criterion-text.js';
import { hintFor, markedCriteria, points, REMARK_HEADING, wordingRemark } from '../marks/scores.js';
import { submissionForPupil } from '../pupil-view.js';
import { errorPlace } from './error-place.js';

/** On top of `PAGE_STYLE`. */
export const FEEDBACK_STYLE = `
.criteria { padding-block: .3rem; margin-top: 1.4rem; }
.criteria tr + tr { border-top: 1px solid var(--rule); }
.criteria th, .criteria td { padding: .45rem 0; font-weight: normal; }
.criteria td { width: 1%; padding-left: 1rem; white-space: nowrap; }
.criteria td:last-child { text-align: right; font-variant-numeric: tabular-nums; }
article.card { border-left: 4px solid var(--tone); }
article h3 + h3 { margin-top: .15rem; }
article h3 span { color: var(--tone); }
@media (max-width: 34rem) {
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

function rowsOf(result: MarkResult, submission: SubmissionResult, sources: readonly SourceFile[]): CriterionRow[] {
  return markedCriteria(result, submission).map((each): CriterionRow => {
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
}

/** The lines of the source to look at, each with a plain sentence. Nothing comes from a hidden case. */
export function feedbackPlaces(
  result: MarkResult,
  marks: SubmissionResult,
  sources: readonly SourceFile[],
): ListingNote[] {
  const unmet = rowsOf(result, submissionForPupil(marks), sources).filter((row) => row.status !== 'met');
  return unmet.flatMap(({ title, status, failure, places = [] }) => {
    const text = `${status === 'failed' ? 'Not met here' : 'For your teacher'}: ${title}`;
    const isError = errorPlace(failure?.errors ?? [], sources) !== undefined;
    return places.map((place) => ({ ...place, text: isError ? 'The error was reported here' : text }));
  });
}

/** What to do next, and the marks for each criterion. It holds nothing of a hidden case, or of the flags for the teacher. */
export function feedback(result: MarkResult, marks: SubmissionResult, sources: readonly SourceFile[]): Markup {
  const submission = submissionForPupil(marks);
  const rows = rowsOf(result, submission, sources);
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
  return html`${criteriaTable(rows, explanations)}
    ${section('failed', 'What to work on')}
    ${section('undecided', 'What your teacher will decide')}
    ${remarkSection(wordingRemark(result, submission))}`;
}
