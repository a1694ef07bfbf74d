// Marks one pupil's hand-in, task by task.

import { handInName } from '../../exercise/assignment.js';
import { review } from '../../judge/review.js';
import { InputError } from '../../text/errors.js';
import { listedPaths } from '../entry-review.js';
import { markOne } from '../mark-all.js';
import type { Marked } from '../mark-work.js';
import type { CriterionResult, Flag } from '../result.js';
import { type Findings, reviewFlag, scored, undecided } from '../scoring.js';
import type { Submission, Work } from '../submission.js';
import { HandIn, type TaskAttempt } from './hand-in.js';
import { matchTasks, type TaskMatch } from './match-tasks.js';
import type { TaskScheme } from './task-schemes.js';

function markedAs({ name, id, origin }: Submission, findings: Findings, sourcePaths: readonly string[]): Marked {
  const pupil = { name, ...(id !== undefined && { id }), ...(origin && { origin }) };
  return { result: { ...pupil, score: 0, maxScore: 0, ...findings }, sourcePaths };
}

function withFlags(marked: Marked, flags: readonly Flag[]): Marked {
  return { ...marked, result: { ...marked.result, flags: [...marked.result.flags, ...flags] } };
}

function missing(submission: Submission, task: TaskScheme): Marked {
  const note = `You did not hand this in. Its file should be called "${handInName(task)}".`;
  const criteria = task.scheme.suite.criteria.map((each) => scored(each, 'failed', { rule: 'not-handed-in', note }));
  const flags = [{ message: 'Not handed in, so it earns nothing.' }];
  return markedAs(submission, { verdict: 'WA', criteria, flags }, []);
}

function wouldGet({ programs, marked, task }: TaskAttempt): string {
  const counting = marked.result.criteria.filter(({ id }) =>
    task.scheme.suite.criteria.some((each) => each.id === id && each.points > 0),
  );
  const met = counting.filter(({ status }) => status === 'met').length;
  const entries = listedPaths(programs.map(({ entry }) => entry));
  return ` ${entries} would meet ${met} of the ${counting.length} criteria.`;
}

/** Every criterion waits for the teacher. Each shows how the likeliest program fails it, if it does. */
function doubtful(
  submission: Submission,
  { scheme }: TaskScheme,
  { paths, attempts }: Extract<TaskMatch, { kind: 'doubtful' }>,
): Marked {
  const reason = `It is not clear whether this task is in ${listedPaths(paths)}.${attempts.map(wouldGet).join('')}`;
  const open = review('unclear-task', reason);
  const criteria = scheme.suite.criteria.map((criterion): CriterionResult => {
    const { failure, input, hidden } = attempts[0]?.marked.result.criteria.find(({ id }) => id === criterion.id) ?? {};
    return undecided(criterion, open, failure && !hidden ? { failure, input } : {});
  });
  const sources = new Set(attempts.flatMap(({ marked }) => marked.sourcePaths));
  return markedAs(submission, { verdict: 'UD', criteria, flags: [reviewFlag(open)] }, [...sources]);
}

function markedBy(match: TaskMatch, submission: Submission, task: TaskScheme): Marked {
  switch (match.kind) {
    case 'named':
      return match.attempt.marked;
    case 'recognised': {
      const { marked, programs, fit } = match.attempt;
      const message = `${listedPaths(programs.map(({ entry }) => entry))} was taken for this task, though it has another name.`;
      // One that passes some of the task's tests has shown what it is.
      return withFlags(marked, fit === 0 ? [{ message }] : []);
    }
    case 'doubtful':
      return doubtful(submission, task, match);
    case 'missing':
      return missing(submission, task);
  }
}

/** Undefined for work that has no program to look among. Marking it whole then gives the reason. */
function handInOf(submission: Submission, work: Work, tasks: readonly TaskScheme[]): HandIn | undefined {
  try {
    const handIn = work.kind === 'files' ? new HandIn(submission, work, tasks) : undefined;
    return handIn?.programs.length ? handIn : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The marks in each task, in their order. Without `hasTasks`, all of the work is for the one exercise. */
export async function markTasks(
  submission: Submission,
  tasks: readonly TaskScheme[],
  hasTasks: boolean,
): Promise<Marked[]> {
  const work = hasTasks ? await submission.read().catch(() => undefined) : undefined;
  const handIn = work && handInOf(submission, work, tasks);
  if (handIn === undefined) return Promise.all(tasks.map(({ scheme }) => markOne(submission, scheme)));
  const matches = await matchTasks(handIn);
  const notes = work?.kind === 'files' ? work.notes.map((message) => ({ message })) : [];
  // What the download says of the whole hand-in is told once, with the first task.
  return tasks.map((task, index) =>
    withFlags(markedBy(matches[index] ?? { kind: 'missing' }, submission, task), index === 0 ? notes : []),
  );
}
