import { openCriteria } from '../../marking/open-criteria.js';
import type { Flag, MarkResult, SubmissionResult } from '../../marking/result.js';
import { groupBy } from '../../text/group-by.js';
import { type Content, html, type Markup, separated } from '../html/markup.js';
import { terminal } from '../html/terminal.js';
import { reasonsOf, teachersPoints } from '../marks/criterion-text.js';
import { isOverruled, isUnjudged } from '../marks/scores.js';
import type { PupilLink } from './pupil-link.js';

/**
 * A submission's flags, and one more for its undecided criteria, with any reasons that the flags don't already give.
 */
export function concernsOf(result: MarkResult, submission: SubmissionResult): Flag[] {
  const { flags } = submission;
  const hasNoScore = isUnjudged(result, submission);
  const open = openCriteria(result, submission);
  const reasons = new Set(open.flatMap(reasonsOf));
  for (const { message } of flags) reasons.delete(message);
  const state = hasNoScore ? 'Not judged, so there is no score.' : `Undecided: ${open.map(({ id }) => id).join(', ')}.`;
  if (hasNoScore || open.length > 0) return [...flags, { message: [state, ...reasons].join(' ') }];
  const isDealtWith = flags.length > 0 && isOverruled(result, submission);
  return isDealtWith ? [...flags, { message: 'You have since marked it.' }] : [...flags];
}

function concernItems(result: MarkResult, link: PupilLink): Markup[] {
  const pupils = result.submissions
    .map((submission) => ({ name: submission.name, concerns: concernsOf(result, submission) }))
    .filter(({ concerns }) => concerns.length > 0);
  return [...groupBy(pupils, ({ concerns }) => JSON.stringify(concerns)).values()].map((group) => {
    const details = group[0].concerns.map(
      ({ message, sample }) => html`<p class="reason">${message}</p>${sample && terminal({ before: sample })}`,
    );
    const names = group.map(({ name }) => link(name));
    return html`<li><p>${separated(names, ', ')}</p><div>${details}</div></li>`;
  });
}

/** For each criterion that is always the teacher's, what the tool noticed about each pupil. */
function teachersCriteria({ rubric, submissions }: MarkResult, link: PupilLink): Content {
  return rubric
    .filter(({ kind }) => kind === 'teacher')
    .map(({ id, title }) => {
      const notes = submissions
        .filter(({ verdict }) => verdict !== 'JE')
        .flatMap(({ name, criteria }) =>
          criteria.filter((each) => each.id === id && !each.beforeTeacher).map(({ note }) => ({ name, note })),
        );
      const items = [...groupBy(notes, ({ note }) => note ?? '').values()].map((group) => {
        const names = group.map(({ name }) => link(name));
        return html`<li><p>${separated(names, ', ')}</p><p class="reason">${group[0].note}</p></li>`;
      });
      if (items.length === 0) return undefined;
      return html`<details class="card"><summary>Yours to decide for everyone: ${title}</summary>
        <ul class="concerns">${items}</ul></details>`;
    });
}

/** What she has decided, beside what the tool had said. */
export function decisionsList({ submissions }: MarkResult, link: PupilLink): Content {
  const items = submissions.flatMap((submission) => {
    const { name, comment } = submission;
    const lines = [teachersPoints(submission).join(', '), comment && `“${comment}”`].filter(Boolean);
    return lines.length === 0
      ? []
      : html`<li><p>${link(name)}</p><p class="reason comment">${lines.join('\n')}</p></li>`;
  });
  return items.length > 0 && html`<h2>Your decisions</h2><ul class="card concerns">${items}</ul>`;
}

/** All that the teacher should look at before she trusts the marks. `remarks` are about the class as a whole. */
export function teachersList(result: MarkResult, link: PupilLink, remarks: readonly string[]): Markup {
  const items = concernItems(result, link);
  return html`<h2 id="eye">Needs your eye</h2>
    ${remarks.length > 0 && html`<div class="notice">${remarks.map((remark) => html`<p>${remark}</p>`)}</div>`}
    ${items.length > 0 ? html`<ul class="card concerns">${items}</ul>` : html`<p>No submission was flagged.</p>`}
    ${teachersCriteria(result, link)}`;
}
