// One pupil's source, dialogues and points, side by side.

import { titleOf } from '../../../core/marking/open-criteria.js';
import type { CriterionResult, Flag, SubmissionResult } from '../../../core/marking/result.js';
import { partsOf, type TaskPart } from '../../../core/marking/tasks/split.js';
import { placesOf } from '../../../core/report/feedback-page/fault-card.js';
import { type Content, html, type Markup } from '../../../core/report/html/markup.js';
import { sourceListings } from '../../../core/report/html/source-listing.js';
import { styleOf } from '../../../core/report/html/status.js';
import { terminal } from '../../../core/report/html/terminal.js';
import { criterionText, reasonsOf } from '../../../core/report/marks/criterion-text.js';
import { partialScore, points, resultWords, shortScore } from '../../../core/report/marks/scores.js';
import { storyMaps } from '../../../core/report/story/pupil-map.js';
import { groupsOf } from '../../../core/text/group-by.js';
import { readSavedSources } from '../../out-folder/saved-run.js';
import type { PupilItem } from '../items.js';
import type { View } from './frame.js';
import { bestFileButton, nearMissCard } from './offered-marks.js';
import { pointsForm, toolsView } from './points-form.js';

function unmetOf({ criteria }: SubmissionResult): CriterionResult[] {
  return criteria.map(toolsView).filter(({ status }) => status !== 'met');
}

function flagCard({ message, sample }: Flag): Markup {
  return html`<article class="card"><p class="reason">${message}</p>${sample && terminal({ before: sample })}</article>`;
}

/** The flags, the questions that the pupil waits for, and each different reason for points that were not given. */
function evidence({ result, submission }: TaskPart): Content {
  const { name, flags } = submission;
  const waits = result.questions.some(({ submissions }) => submissions.includes(name));
  const questionCards = waits ? [html`<p class="card">This work waits for a question.</p>`] : [];
  const isNew = ({ note, failure }: CriterionResult): boolean =>
    failure !== undefined || !flags.some(({ message }) => message === note);
  const reasonCards = groupsOf(unmetOf(submission).filter(isNew), criterionText).map((same) => {
    const [first] = same;
    return html`<article class="card ${styleOf(first).name}">
      <h3>${same.map((each) => titleOf(result, each.id)).join(' · ')}
        ${first.hidden && html`<span class="badge undecided">hidden case</span>`}</h3>
      ${reasonsOf(first)
        .filter((reason) => !flags.some(({ message }) => message === reason))
        .map((reason) => html`<p class="reason">${reason}</p>`)}
      ${first.failure && terminal(first.failure)}
    </article>`;
  });
  const cards = [...flags.map(flagCard), ...questionCards, ...reasonCards];
  return cards.length > 0 ? cards : html`<p class="card">Every criterion was met.</p>`;
}

/** The sources of the tasks that need a look come first. */
function source(parts: readonly TaskPart[], item: PupilItem, { state }: View): Content {
  const isWanted = (path: string): number =>
    Number(parts.some(({ files, submission }) => files?.includes(path) && unmetOf(submission).length > 0));
  const sources = readSavedSources(state.folder, item.submission.name).sort(
    (a, b) => isWanted(b.path) - isWanted(a.path),
  );
  const remarks = parts.flatMap(({ result, submission }) =>
    unmetOf(submission).flatMap((criterion) =>
      placesOf(criterion).map((place) => ({
        ...place,
        text: criterion.diagnosis?.message ?? titleOf(result, criterion.id),
      })),
    ),
  );
  if (sources.length > 0) return sourceListings(sources, remarks);
  return html`<p class="card">There is no program to show. Open this pupil's files in your download.</p>`;
}

const OUTDATED = html`<div class="notice">
  <p>This work has changed since you decided what is shown below, so that is not applied.</p>
  <p class="choices"><button data-key="y" data-action="keep"><kbd>Y</kbd> Keep my decision</button>
    <button data-key="n" data-action="discard"><kbd>N</kbd> Discard it</button></p>
</div>`;

export function pupilPart(item: PupilItem, view: View): Markup {
  const { submission } = item;
  const { result } = view.state;
  const parts = partsOf(result, submission);
  const general = result.tasks ? submission.flags.filter(({ task }) => task === undefined) : [];
  const score = partialScore(result, submission) ?? `${points(submission.score)} out of ${points(submission.maxScore)}`;
  const evidenceOf = (part: TaskPart): Content => [
    part.files &&
      html`<h2>${part.result.title} <span class="soft">${shortScore(part.result, part.submission)}</span></h2>`,
    nearMissCard(part),
    bestFileButton(part),
    evidence(part),
  ];
  return html`<div class="heading" id="score" data-live>
      <h1><bdi>${submission.name}</bdi></h1>
      <p><b>${score}</b> <span class="soft">${resultWords(result, submission)}</span></p>
    </div>
    ${item.isOutdated && OUTDATED}
    <div class="columns">
      ${pointsForm(item, parts)}
      <div id="evidence" data-live>${general.map(flagCard)}${parts.map(evidenceOf)}</div>
      <div class="sources">${source(parts, item, view)}</div>
    </div>
    ${storyMaps(result, submission)}`;
}
