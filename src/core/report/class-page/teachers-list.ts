import { openCriteria, summaryOf, titleOf } from '../../marking/open-criteria.js';
import type { Flag, MarkResult, SubmissionResult } from '../../marking/result.js';
import { resultsByTask } from '../../marking/tasks/split.js';
import { groupBy, groupsOf } from '../../text/group-by.js';
import { counted } from '../../text/words.js';
import { type Content, html, type Markup, separated } from '../html/markup.js';
import { terminal } from '../html/terminal.js';
import { reasonsOf, teachersPoints } from '../marks/criterion-text.js';
import { flagsOf } from '../marks/flags.js';
import { taskLabel } from '../marks/questions.js';
import { isUnjudged } from '../marks/scores.js';
import type { PupilLink } from './pupil-link.js';
import { questionCards } from './questions.js';

/** Something for the teacher to look at, in one pupil's work on one task. */
interface Concern extends Flag {
  readonly name: string;
  /** The mark is not whole until she decides. */
  readonly isOpen: boolean;
}

/**
 * A submission's flags, and one more for its undecided criteria, with any reasons that the flags don't already give.
 * Work to which she has given points has none, once nothing is open.
 */
function concernsOf(result: MarkResult, submission: SubmissionResult): Concern[] {
  const [{ name, criteria }, flags] = [submission, flagsOf(result, submission)];
  const [hasNoScore, open] = [isUnjudged(result, submission), openCriteria(result, submission)];
  const isOpen = hasNoScore || open.length > 0;
  const isDecided = criteria.some(
    ({ id, beforeTeacher }) => beforeTeacher && summaryOf(result, id)?.kind !== 'teacher',
  );
  if (!isOpen)
    return isDecided
      ? []
      : flags.map((flag) => ({ ...flag, name, isOpen: flags.some(({ isAboutDecision }) => isAboutDecision) }));
  const reasons = new Set(open.flatMap(reasonsOf));
  for (const { message } of flags) reasons.delete(message);
  const isAllOpen = open.length > 1 && submission.maxScore === 0;
  const titles = isAllOpen ? ['every criterion'] : open.map(({ id }) => titleOf(result, id));
  const state = hasNoScore ? 'Not judged, so there is no score.' : `Undecided: ${titles.join(' · ')}.`;
  return [...flags, { message: [state, ...reasons].join(' ') }].map((flag) => ({ ...flag, name, isOpen }));
}

/** For each pupil and task that has any, its concerns. Those about a whole hand-in come first. */
export function classConcerns(result: MarkResult): Concern[][] {
  const general = (result.tasks ? result.submissions : []).map(({ name, flags }) =>
    flags.filter(({ task }) => task === undefined).map((flag) => ({ ...flag, name, isOpen: true })),
  );
  const inTasks = resultsByTask(result).flatMap((part) => {
    const label = taskLabel(result, { task: part.exercise });
    return part.submissions.map((submission) =>
      concernsOf(part, submission).map((each, index) => ({ ...each, message: (index ? '' : label) + each.message })),
    );
  });
  return [...general, ...inTasks].filter((concerns) => concerns.length > 0);
}

/** Pupils with the very same concerns share an item. */
function concernItems(all: readonly Concern[][], link: PupilLink): Markup[] {
  const keyOf = (concerns: readonly Concern[]): string => JSON.stringify(concerns.map(({ name, ...flag }) => flag));
  return groupsOf(all, keyOf).map((group) => {
    const details = group[0].map(
      ({ message, sample }) => html`<p class="reason">${message}</p>${sample && terminal({ before: sample })}`,
    );
    const names = group.map(([first]) => link(first?.name ?? ''));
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
  const concerns = classConcerns(result);
  const [open, flagged] = [true, false].map((isOpen) =>
    concernItems(
      concerns.filter(([first]) => first?.isOpen === isOpen),
      link,
    ),
  ) as [Markup[], Markup[]];
  const isWaiting = open.length + result.questions.length > 0;
  return html`<h2 id="eye">Needs your eye</h2>
    <p>${isWaiting ? html`To decide what is open, run <code>questjudge review</code> on this folder.` : 'Nothing is left to decide.'}</p>
    ${remarks.length > 0 && html`<div class="notice">${remarks.map((remark) => html`<p>${remark}</p>`)}</div>`}
    ${questionCards(result, link)}
    ${open.length > 0 && html`<ul class="card concerns">${open}</ul>`}
    ${
      flagged.length > 0 &&
      html`<details class="card">
        <summary>Worth a look: ${counted(flagged.length, 'note')} on near misses, zeros and other marks</summary>
        <ul class="concerns">${flagged}</ul></details>`
    }
    ${teachersCriteria(result, link)}`;
}
