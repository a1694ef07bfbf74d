// The boxes in which the teacher gives one pupil's points and comment.

import { begunCriteria, summaryOf, titleOf } from '../../../core/marking/open-criteria.js';
import type { CriterionResult, MarkResult } from '../../../core/marking/result.js';
import type { TaskPart } from '../../../core/marking/tasks/split.js';
import { html, type Markup } from '../../../core/report/html/markup.js';
import { styleOf } from '../../../core/report/html/status.js';
import { toolsPoints } from '../../../core/report/marks/criterion-text.js';
import { markedCriteria, points } from '../../../core/report/marks/scores.js';
import type { PupilItem } from '../items.js';

const LONGEST_COMMENT = 2000;

/** A criterion as the tool left it, before any points of hers. */
export function toolsView(criterion: CriterionResult): CriterionResult {
  return { ...(criterion.beforeTeacher ?? criterion), id: criterion.id };
}

/** An empty field leaves the tool's points, which show in it faintly. `data-open` marks those that Enter stops at. */
function pointsRow(criterion: CriterionResult, result: MarkResult, { entry, submission }: PupilItem): Markup {
  const { id } = criterion;
  const field = `points-${submission.criteria.findIndex((each) => each.id === id)}`;
  const tool = toolsView(criterion);
  const given = new Map(Object.entries(entry.criteria ?? {})).get(id);
  const { points: most = 0, kind } = summaryOf(result, id) ?? {};
  const isOpen = tool.status === 'undecided' && (kind !== 'teacher' || begunCriteria(result).includes(id));
  const { name, sign, words } = styleOf(tool);
  return html`<div class="points ${name}">
    <span role="img" aria-label="${words}">${sign}</span><label for="${field}">${titleOf(result, id)}</label>
    <input id="${field}" name="${id}" value="${given}" inputmode="decimal" data-most="${most}" ${isOpen && html`data-open`}
      placeholder="${tool.status !== 'undecided' && toolsPoints(tool)}">
    <span class="soft">/ ${points(most)}</span>
  </div>`;
}

export function pointsForm(item: PupilItem, parts: readonly TaskPart[]): Markup {
  const { entry, isOutdated } = item;
  const rows = parts.map(({ result, submission, files }) => [
    files && html`<h2>${result.title}</h2>`,
    markedCriteria(result, submission).map((criterion) => pointsRow(criterion, result, item)),
  ]);
  // A browser drops a newline at the start of a text area, so one is put there for it to drop.
  return html`<form class="card" autocomplete="off"><fieldset ${isOutdated && html`disabled`}>
    ${rows}
    <label for="comment"><kbd>C</kbd> Comment for the pupil</label>
    <textarea id="comment" data-key="c" rows="3" maxlength="${LONGEST_COMMENT}">${'\n'}${entry.comment}</textarea>
    <p class="choices"><button type="button" data-action="done"><kbd>Enter</kbd> Go on</button></p>
    <p class="soft">Saved as you type. An empty box keeps the tool's points.
      In the comment, <kbd>Ctrl</kbd>+<kbd>Enter</kbd> goes on.</p>
  </fieldset></form>`;
}
