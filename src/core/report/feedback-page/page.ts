import type { SourceFile } from '../../languages/submitted-file.js';
import type { MarkResult, SubmissionResult } from '../../marking/result.js';
import { partsOf, type TaskPart } from '../../marking/tasks/split.js';
import { ALL_RIGHT, NEXT_HEADING, stepsInTask } from '../faults/next-steps.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { page } from '../html/page.js';
import { sourceListings } from '../html/source-listing.js';
import { bar } from '../html/status.js';
import { partialScore, percentOf, points, UNSANDBOXED } from '../marks/scores.js';
import { boardNotes, pythonVersionNote } from '../runtime.js';
import { FEEDBACK_STYLE, feedback, feedbackPlaces } from './feedback.js';

const STEPS_FOR_A_TASK = 2;

const STYLE = `
header { display: flex; flex-wrap: wrap; gap: .5rem 2rem; align-items: end; justify-content: space-between; }
header > div:first-child { flex: 1 1 18rem; min-width: 0; }
.score { min-width: 10rem; margin: 0; }
.score b { font-size: 2.4rem; line-height: 1.2; }
.steps > div + div { margin-top: .7rem; padding-top: .7rem; border-top: 1px solid var(--rule); }
.steps h3 { display: flex; gap: 1rem; justify-content: space-between; }
.steps h3 span { font-weight: normal; white-space: nowrap; }
.task { margin-top: 3rem; padding-top: 1rem; border-top: 3px solid var(--ink); }
.task header h2 { margin: 0; font-size: 1.5rem; }
.task > h2 { margin-top: 1.4rem; font-size: 1.05rem; }
.task .score b { font-size: 1.5rem; }
@media (max-width: 34rem) { h1 { font-size: 1.5rem; } }
`;

function unfinishedScore({ result, submission }: TaskPart): string | undefined {
  if (percentOf(result, submission) !== undefined) return undefined;
  return (submission.maxScore > 0 && partialScore(result, submission)) || 'No score yet';
}

function scoreOf(part: TaskPart): Markup {
  const { score, maxScore } = part.submission;
  const unfinished = unfinishedScore(part);
  if (unfinished) return html`<p class="score"><strong>${unfinished}</strong></p>`;
  return html`<p class="score"><b>${points(score)}</b> out of ${points(maxScore)}${bar((100 * score) / maxScore)}</p>`;
}

/** A task's score, and the first things to do in it. */
function stepsIn(part: TaskPart, index: number): Markup {
  const { result, submission } = part;
  const all = stepsInTask(part);
  const steps = all.slice(0, STEPS_FOR_A_TASK).map((step) => html`<p>${step}</p>`);
  const more = all.length - steps.length;
  const unfinished = unfinishedScore(part);
  return html`<div>
    <h3><a href="#task-${index + 1}">${result.title}</a>
      <span>${unfinished ?? `${points(submission.score)} out of ${points(submission.maxScore)}`}</span></h3>
    ${steps}
    ${more > 0 && html`<p class="soft">And ${more} more.</p>`}
    ${steps.length === 0 && html`<p class="soft">${unfinished ? 'Your teacher will look at this.' : ALL_RIGHT}</p>`}
  </div>`;
}

/** Each task's feedback and its files. A file that two tasks share is listed with the first. */
function taskBodies(parts: readonly TaskPart[], sources: readonly SourceFile[]): Markup[] {
  const listings = sourceListings(
    sources,
    parts.flatMap(({ result, submission }) => feedbackPlaces(result, submission, sources)),
  );
  const owners = sources.map(({ path }) => parts.find(({ files }) => files?.includes(path) ?? true));
  return parts.map((part) => {
    const own = listings.filter((_, index) => owners[index] === part);
    return html`${feedback(part.result, part.submission, sources, true)}
      ${own.length > 0 && html`<h2>Your program</h2>${own}`}`;
  });
}

function severalTasks(parts: readonly TaskPart[], sources: readonly SourceFile[]): Content {
  const bodies = taskBodies(parts, sources);
  const sections = parts.map(
    (part, index) => html`<section class="task" id="task-${index + 1}">
      <header><div><h2>${part.result.title}</h2></div>${scoreOf(part)}</header>${bodies[index]}
    </section>`,
  );
  return html`<h2>${NEXT_HEADING}</h2><div class="card steps">${parts.map(stepsIn)}</div>${sections}`;
}

/** One pupil's page. It holds nothing of any other pupil, of a hidden case, or of the flags for the teacher. */
export function feedbackPage(result: MarkResult, submission: SubmissionResult, sources: readonly SourceFile[]): string {
  const { name, comment } = submission;
  const parts = partsOf(result, submission);
  const programs = parts.map((part) => ({ ...part.submission, name: part.result.title }));
  const body = html`<header>
      <div><p class="soft">Feedback on ${result.title}</p><h1><bdi>${name}</bdi></h1></div>
      ${scoreOf({ result, submission })}
    </header>
    ${
      percentOf(result, submission) === undefined &&
      html`<p class="notice">Your work could not be marked in full by the computer. Your teacher will look at it.</p>`
    }
    ${comment && html`<h2>From your teacher</h2><p class="card reason comment">${comment}</p>`}
    ${result.tasks ? severalTasks(parts, sources) : taskBodies(parts, sources)}
    <footer>Marked by questjudge. ${pythonVersionNote(programs)} ${boardNotes(programs).join(' ')} ${!result.sandboxed && UNSANDBOXED}</footer>`;
  return page({ title: `${name}: ${result.title}`, body, style: STYLE + FEEDBACK_STYLE });
}
