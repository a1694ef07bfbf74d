// One pupil's source, dialogues and points, side by side.

import { begunCriteria, summaryOf } from '../../../core/marking/open-criteria.js';
import type { CriterionResult, MarkResult } from '../../../core/marking/result.js';
import { errorPlace } from '../../../core/report/feedback-page/error-place.js';
import { type Content, html, type Markup } from '../../../core/report/html/markup.js';
import { type ListingNote, sourceListings } from '../../../core/report/html/source-listing.js';
import { styleOf } from '../../../core/report/html/status.js';
import { terminal } from '../../../core/report/html/terminal.js';
import { criterionText, reasonsOf, toolsPoints } from '../../../core/report/marks/criterion-text.js';
import { markedCriteria, partialScore, points, resultWords } from '../../../core/report/marks/scores.js';
import { groupsOf } from '../../../core/text/group-by.js';
import { readSavedSources } from '../../out-folder/saved-run.js';
import type { PupilItem } from '../items.js';
import type { View } from './frame.js';

const LONGEST_COMMENT = 2000;

function toolsView(criterion: CriterionResult): CriterionResult {
  return { ...(criterion.beforeTeacher ?? criterion), id: criterion.id };
}

function titleOf(result: MarkResult, { id }: CriterionResult): string {
  return summaryOf(result, id)?.title ?? id;
}

/** The flags, the questions that the pupil waits for, and each different reason for points that were not given. */
function evidence({ submission }: PupilItem, unmet: readonly CriterionResult[], result: MarkResult): Content {
  const { name, flags } = submission;
  const flagCards = flags.map(
    ({ message, sample }) =>
      html`<article class="card"><p class="reason">${message}</p>${sample && terminal({ before: sample })}</article>`,
  );
  const questionCards = result.questions
    .filter(({ submissions }) => submissions.includes(name))
    .map(
      ({ sample }) => html`<article class="card"><p>This work waits for a question.</p>${terminal(sample)}</article>`,
    );
  const isNew = ({ note }: CriterionResult): boolean => !flags.some(({ message }) => message === note);
  const reasonCards = groupsOf(unmet.filter(isNew), criterionText).map((same) => {
    const [first] = same;
    return html`<article class="card ${styleOf(first).name}">
      <h3>${same.map((each) => titleOf(result, each)).join(' · ')}
        ${first.hidden && html`<span class="badge undecided">hidden case</span>`}</h3>
      ${reasonsOf(first).map((reason) => html`<p class="reason">${reason}</p>`)}
      ${first.failure && terminal(first.failure)}
    </article>`;
  });
  const cards = [...flagCards, ...questionCards, ...reasonCards];
  return cards.length > 0 ? cards : html`<p class="card">Every criterion was met.</p>`;
}

function source({ submission }: PupilItem, unmet: readonly CriterionResult[], { state }: View): Content {
  const sources = readSavedSources(state.folder, submission.name);
  const remarks = unmet.flatMap((criterion): ListingNote[] => {
    const place = errorPlace(criterion.failure?.errors ?? [], sources);
    if (place) return [{ ...place, text: 'The error was reported here' }];
    return (criterion.places ?? []).map((each) => ({ ...each, text: titleOf(state.result, criterion) }));
  });
  if (sources.length > 0) return sourceListings(sources, remarks);
  return html`<p class="card">There is no program to show. Open this pupil's files in your download.</p>`;
}

/** An empty field leaves the tool's points, which show in it faintly. `data-open` marks those that Enter stops at. */
function pointsRow(criterion: CriterionResult, index: number, { entry }: PupilItem, view: View): Markup {
  const { result } = view.state;
  const { id } = criterion;
  const tool = toolsView(criterion);
  const given = new Map(Object.entries(entry.criteria ?? {})).get(id);
  const { points: most = 0, kind } = summaryOf(result, id) ?? {};
  const isOpen = tool.status === 'undecided' && (kind !== 'teacher' || begunCriteria(result).includes(id));
  const { name, sign, words } = styleOf(tool);
  return html`<div class="points ${name}">
    <span role="img" aria-label="${words}">${sign}</span><label for="points-${index}">${titleOf(result, criterion)}</label>
    <input id="points-${index}" name="${id}" value="${given}" inputmode="decimal" data-most="${most}" ${isOpen && html`data-open`}
      placeholder="${tool.status !== 'undecided' && toolsPoints(tool)}">
    <span class="soft">/ ${points(most)}</span>
  </div>`;
}

function form(item: PupilItem, view: View): Markup {
  const { submission, entry, isOutdated } = item;
  // A browser drops a newline at the start of a text area, so one is put there for it to drop.
  return html`<form class="card" autocomplete="off"><fieldset ${isOutdated && html`disabled`}>
    ${markedCriteria(view.state.result, submission).map((criterion, index) => pointsRow(criterion, index, item, view))}
    <label for="comment"><kbd>C</kbd> Comment for the pupil</label>
    <textarea id="comment" data-key="c" rows="3" maxlength="${LONGEST_COMMENT}">${'\n'}${entry.comment}</textarea>
    <p class="choices"><button type="button" data-action="done"><kbd>Enter</kbd> Go on</button></p>
    <p class="soft">Saved as you type. An empty box keeps the tool's points.
      In the comment, <kbd>Ctrl</kbd>+<kbd>Enter</kbd> goes on.</p>
  </fieldset></form>`;
}

const OUTDATED = html`<div class="notice">
  <p>This work has changed since you decided what is shown below, so that is not applied.</p>
  <p class="choices"><button data-key="y" data-action="keep"><kbd>Y</kbd> Keep my decision</button>
    <button data-key="n" data-action="discard"><kbd>N</kbd> Discard it</button></p>
</div>`;

export function pupilPart(item: PupilItem, view: View): Markup {
  const { submission } = item;
  const { result } = view.state;
  const unmet = submission.criteria.map(toolsView).filter(({ status }) => status !== 'met');
  const score = partialScore(result, submission) ?? `${points(submission.score)} out of ${points(submission.maxScore)}`;
  return html`<div class="heading" id="score" data-live>
      <h1><bdi>${submission.name}</bdi></h1>
      <p><b>${score}</b> <span class="soft">${resultWords(result, submission)}</span></p>
    </div>
    ${item.isOutdated && OUTDATED}
    <div class="columns">
      ${form(item, view)}
      <div id="evidence" data-live>${evidence(item, unmet, result)}</div>
      <div class="sources">${source(item, unmet, view)}</div>
    </div>`;
}
