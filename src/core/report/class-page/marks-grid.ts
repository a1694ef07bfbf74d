import type { CriterionResult, CriterionSummary, MarkResult, SubmissionResult } from '../../marking/result.js';
import { resultsByTask, type TaskPart } from '../../marking/tasks/split.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { badge, STATUS_STYLES, styleOf } from '../html/status.js';
import { toolsPoints } from '../marks/criterion-text.js';
import {
  byRubric,
  isNotHandedIn,
  markedRubric,
  partialScore,
  percentOf,
  points,
  resultWords,
} from '../marks/scores.js';
import { hasMap } from '../story/pupil-map.js';
import { encodedPath, type PupilLink } from './pupil-link.js';

/** Sorts the grid by the column whose heading is pressed. A cell with no mark goes last either way. */
export const SORT_SCRIPT = `
const collator = new Intl.Collator('en', { numeric: true });
for (const heading of document.querySelectorAll('.grid thead th')) {
  const grid = heading.closest('table');
  const rows = [...grid.tBodies[0].rows];
  heading.addEventListener('click', () => {
    const direction = heading.ariaSort === 'ascending' ? -1 : 1;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = direction > 0 ? 'ascending' : 'descending';
    const compare = (...pair) => {
      const [a, b] = pair.map((row) => row.cells[heading.cellIndex]);
      const [x, y] = [a.dataset.value, b.dataset.value];
      if (x === undefined) return direction * collator.compare(a.textContent, b.textContent);
      return x === '' || y === '' ? (x === '') - (y === '') : direction * (x - y);
    };
    grid.tBodies[0].append(...[...rows].sort(compare));
  });
}
`;

function criterionCell(criterion: CriterionResult | undefined): Markup {
  if (criterion === undefined) return html`<td class="mark" data-value="" title="does not apply">–</td>`;
  const { name, sign, words } = styleOf(criterion);
  const score = criterion.status === 'undecided' ? '' : points(criterion.score);
  const label = html`<span role="img" aria-label="${words}">${sign}</span>`;
  const { beforeTeacher: before, note = words } = criterion;
  const title = before ? `Your decision. The tool had said: ${toolsPoints(before)}` : note;
  return html`<td class="mark ${name}" data-value="${score}" title="${title}">${label} ${score}${before && ' ✎'}</td>`;
}

function taskCell({ result, submission }: TaskPart): Markup {
  const percent = percentOf(result, submission);
  const { met, partly, failed, undecided } = STATUS_STYLES;
  const { name, sign, words } =
    percent === undefined ? undecided : percent === 100 ? met : percent > 0 ? partly : failed;
  const score = percent === undefined ? '' : points(submission.score);
  return html`<td class="mark ${name}" data-value="${score}" title="${resultWords(result, submission)}">
    <span role="img" aria-label="${words}">${sign}</span> ${isNotHandedIn(submission) ? 'missing' : score}</td>`;
}

interface GridLinks {
  readonly link: PupilLink;
  readonly mapOf: ((name: string) => string) | undefined;
}

function row(result: MarkResult, submission: SubmissionResult, cells: Content, { link, mapOf }: GridLinks): Markup {
  const { name, score, maxScore } = submission;
  const percent = percentOf(result, submission);
  const total = html`<b>${points(score)}</b> / ${points(maxScore)}`;
  const unfinished = html`<span class="soft">${partialScore(result, submission) ?? 'not yet'}</span>`;
  const map = mapOf && hasMap(submission) && html` · <a href="${encodedPath(mapOf(name))}">map</a>`;
  return html`<tr>
    <th scope="row">${link(name)}</th>
    <td data-value="${percent}">${percent === undefined ? unfinished : total}</td>
    <td class="soft">${resultWords(result, submission)}${map}</td>
    ${cells}
  </tr>`;
}

function grid(columns: readonly Pick<CriterionSummary, 'id' | 'title'>[], rows: readonly Markup[]): Markup {
  const headings = columns.map(({ id, title }) => {
    const heading = id.split('/').at(-1)?.replaceAll('_', ' ');
    return html`<th scope="col" class="mark" title="${title}"><button>${heading}</button></th>`;
  });
  return html`<div class="card grid"><table>
      <thead><tr>
        ${['Pupil', 'Score', 'Result'].map((name) => html`<th scope="col"><button>${name}</button></th>`)}${headings}
      </tr></thead>
      <tbody>${rows}</tbody>
    </table></div>`;
}

function criteriaGrid(result: MarkResult, links: GridLinks): Markup {
  const rubric = markedRubric(result);
  const rows = result.submissions.map((each) => row(result, each, byRubric(rubric, each).map(criterionCell), links));
  return grid(rubric, rows);
}

/** A column for each task, and each task's own criteria folded beneath. */
function tasksGrid(result: MarkResult, links: GridLinks): Content {
  const parts = resultsByTask(result);
  const rows = result.submissions.map((submission, index) => {
    const cells = parts.map((part) => taskCell({ result: part, submission: part.submissions[index] ?? submission }));
    return row(result, submission, cells, links);
  });
  const details = parts.map(
    (part) => html`<details><summary>${part.title}: each criterion</summary>${criteriaGrid(part, links)}</details>`,
  );
  return [grid(result.tasks ?? [], rows), details];
}

/** A table with a row for each pupil, and a column for each criterion or task. */
export function marksGrid(result: MarkResult, link: PupilLink, mapOf: GridLinks['mapOf']): Markup {
  const hasDecisions = result.submissions.some(({ criteria }) => criteria.some(({ beforeTeacher }) => beforeTeacher));
  return html`<h2>Marks</h2>
    ${(result.tasks ? tasksGrid : criteriaGrid)(result, { link, mapOf })}
    <p class="soft key">${Object.values(STATUS_STYLES).map(badge)} ${hasDecisions && html`<span>✎ your decision</span>`} <span>– does not apply</span></p>`;
}
