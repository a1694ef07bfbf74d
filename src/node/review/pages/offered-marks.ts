// The marks that the teacher can take with one key: a near miss's, and those of the best file for a task.

import { titleOf } from '../../../core/marking/open-criteria.js';
import type { CriterionResult } from '../../../core/marking/result.js';
import type { TaskPart } from '../../../core/marking/tasks/split.js';
import { type Content, html } from '../../../core/report/html/markup.js';
import { terminal } from '../../../core/report/html/terminal.js';
import { reasonsOf } from '../../../core/report/marks/criterion-text.js';
import { markedCriteria } from '../../../core/report/marks/scores.js';
import { mendedSentence } from '../../../core/report/mended-sentence.js';

/** The points to fill in, by id: those of the mended program that are not yet the pupil's. */
function pointsToGive({ result, submission }: TaskPart, criteria: readonly CriterionResult[]): Record<string, number> {
  const given = markedCriteria(result, submission).flatMap((own) => {
    const mended = criteria.find(({ id }) => id === own.id);
    const isNew = mended?.status !== 'undecided' && (own.status === 'undecided' || mended?.score !== own.score);
    return mended && isNew ? [[own.id, mended.score] as const] : [];
  });
  return Object.fromEntries(given);
}

/** What the mended program leaves to her, with the dialogue that she needs in order to decide. */
function openPart({ result, submission }: TaskPart, criteria: readonly CriterionResult[]): Content {
  const hasFailed = (id: string): boolean =>
    submission.criteria.some((own) => own.id === id && (own.beforeTeacher ?? own).status === 'failed');
  const open = criteria.filter(({ id, status }) => status === 'undecided' && hasFailed(id));
  const shown = open.find(({ failure }) => failure) ?? open[0];
  return (
    shown &&
    html`<p>Type your own points for: ${open.map((each) => titleOf(result, each.id)).join(' · ')}</p>
      ${reasonsOf(shown).map((reason) => html`<p class="reason">${reason}</p>`)}${shown.failure && terminal(shown.failure)}`
  );
}

function takeButton(given: Record<string, number>, words: string): Content {
  return (
    Object.keys(given).length > 0 &&
    html`<p class="choices"><button data-key="m" data-action="take" value="${JSON.stringify(given)}">
      <kbd>M</kbd> ${words}</button></p>`
  );
}

/** For a task whose file is in doubt. */
export function bestFileButton({ submission }: TaskPart): Content {
  const given = submission.criteria.flatMap(({ id, status, bestScore }) =>
    status === 'undecided' && bestScore !== undefined ? [[id, bestScore] as const] : [],
  );
  return takeButton(Object.fromEntries(given), "Give it the best file's mark");
}

export function nearMissCard(part: TaskPart): Content {
  const { mended } = part.submission;
  if (mended === undefined) return undefined;
  const isCharged = mended.cost !== undefined;
  const given = isCharged ? {} : pointsToGive(part, mended.criteria);
  return html`<article class="card mended"><p class="reason">${mendedSentence(part.result, part.submission, mended)}</p>
    ${mended.changes.map(({ line, text }) => html`<pre><span class="soft">${line}</span> ${text}</pre>`)}
    ${isCharged ? html`<p class="soft">To lift the cost, type the points for every test yourself.</p>` : openPart(part, mended.criteria)}
    ${takeButton(given, 'Give it that mark')}
  </article>`;
}
