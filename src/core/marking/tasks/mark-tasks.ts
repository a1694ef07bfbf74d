// Marks one pupil's hand-in, task by task.

import { extname } from 'pathe';
import { handInName } from '../../exercise/assignment.js';
import { review } from '../../judge/review.js';
import { findProgram } from '../../languages/entry.js';
import { InputError } from '../../text/errors.js';
import { alternatives } from '../../text/words.js';
import { listedPaths } from '../entry-review.js';
import { markedAs, markOne } from '../mark-all.js';
import type { Marked } from '../mark-work.js';
import type { CriterionResult, Flag } from '../result.js';
import { leftToTeacher, reviewFlag, scored, undecided } from '../scoring.js';
import type { Submission, Work } from '../submission.js';
import { HandIn, type TaskAttempt } from './hand-in.js';
import { matchTasks } from './match-tasks.js';
import type { TaskMatch } from './matches.js';
import type { TaskScheme } from './task-schemes.js';

function withFlags(marked: Marked, flags: readonly Flag[]): Marked {
  return { ...marked, result: { ...marked.result, flags: [...marked.result.flags, ...flags] } };
}

/** Such as `wages.py`. A name without an extension gets the model answer's. */
function fileName(task: TaskScheme): string {
  const [name, entry] = [handInName(task), findProgram(task.exercise.model.sources())?.entry.name];
  return extname(name) === '' ? name + extname(entry ?? '') : name;
}

/** A criterion that is always the teacher's stays hers, so that the pupil is graded on the same ones as the class. */
function missing(submission: Submission, task: TaskScheme): Marked {
  const note = `You did not hand this in. Its file should be called "${fileName(task)}".`;
  const criteria = task.scheme.suite.criteria.map((each) =>
    each.kind === 'teacher' ? leftToTeacher(each) : scored(each, 'failed', { rule: 'not-handed-in', note }),
  );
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

/** Every criterion waits for the teacher. Each has what the best of the programs would get, and how that fails. */
function doubtful(
  submission: Submission,
  { scheme }: TaskScheme,
  { paths, attempts }: Extract<TaskMatch, { kind: 'doubtful' }>,
): Marked {
  const reason = `It is not clear whether this task is in ${listedPaths(paths, alternatives)}.${attempts.map(wouldGet).join('')}`;
  const open = review('unclear-task', reason);
  const criteria = scheme.suite.criteria.map((criterion): CriterionResult => {
    const best = attempts[0]?.marked.result.criteria.find(({ id }) => id === criterion.id);
    if (best === undefined) return undecided(criterion, open);
    const { status, score, failure, input, hidden } = best;
    return undecided(criterion, open, {
      ...(status !== 'undecided' && { bestScore: score }),
      ...(failure && !hidden && { failure, input }),
    });
  });
  const sources = new Set(attempts.flatMap(({ marked }) => marked.sourcePaths));
  return markedAs(submission, { verdict: 'UD', criteria, flags: [reviewFlag(open)] }, [...sources]);
}

function markedBy(match: TaskMatch, handIn: HandIn, task: TaskScheme): Marked {
  switch (match.kind) {
    case 'found': {
      const { marked, programs, fit } = match.attempt;
      const entries = programs.map(({ entry }) => entry);
      // One that has the task's name, or passes some of its tests, has shown what it is.
      if (fit > 0 || entries.some((entry) => handIn.tasksNamedBy(entry).includes(task))) return marked;
      return withFlags(marked, [
        { message: `${listedPaths(entries)} was taken for this task, though it has another name.` },
      ]);
    }
    case 'doubtful':
      return doubtful(handIn.submission, task, match);
    case 'missing':
      return missing(handIn.submission, task);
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
    withFlags(markedBy(matches[index] ?? { kind: 'missing' }, handIn, task), index === 0 ? notes : []),
  );
}
