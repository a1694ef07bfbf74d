// Finds each task's program in a hand-in: by its name, and failing that by what it does.

import type { ProgramFiles } from '../../languages/entry.js';
import { asksForMore } from './asks-for-more.js';
import type { HandIn, TaskAttempt } from './hand-in.js';
import { doubtful, type Matches, sparePrograms, type TaskMatch } from './matches.js';
import { recognise } from './recognise.js';
import type { TaskScheme } from './task-schemes.js';
import { mentions } from './task-words.js';

/** With more unnamed programs than this beyond the number of tasks, none is tried, and the teacher chooses. */
const MOST_SPARE_PROGRAMS = 8;

function attemptWith(program: ProgramFiles, matches: Matches): TaskAttempt | undefined {
  return [...matches.values()].find(({ programs }) => programs.includes(program));
}

/**
 * Whether a program is surely just the one task for which it was taken. `wages.py` and `task1.py` are, unless they wait
 * for the teacher or go on asking, perhaps about eggs. `homework.py` must also do that task perfectly.
 */
async function isOneTask(handIn: HandIn, program: ProgramFiles, matches: Matches): Promise<boolean> {
  const attempt = attemptWith(program, matches);
  if (attempt === undefined) return !handIn.mainPrograms.includes(program);
  const { task, fit, marked } = attempt;
  const isNamed = handIn.tasksNamedBy(program.entry).includes(task) || handIn.taskNumberedBy(program.entry) === task;
  if (fit < 1 && (!isNamed || marked.result.verdict === 'UD')) return false;
  return !(await asksForMore(task, handIn.filesFor(task, [program])));
}

/**
 * For a task that has no program of its own. A function may stand in another task's file. But a dialogue that another
 * task's program passes is not thereby handed in: `overtime.py` passes the tests of `pay`. The task is missing only
 * if no file could hold it.
 */
async function matchWithoutOwnProgram(handIn: HandIn, task: TaskScheme, matches: Matches): Promise<TaskMatch> {
  const attempts = await handIn.attemptsAt(task, handIn.programs);
  const attempt = attempts.find(({ fit }) => fit === 1);
  if (attempt && task.exercise.fitting.hasOnlyCalls) return { kind: 'found', attempt };
  const unexplained: ProgramFiles[] = [];
  for (const program of handIn.programs)
    if (mentions(program.text, task, handIn.tasks) || !(await isOneTask(handIn, program, matches)))
      unexplained.push(program);
  const possible = attempts.filter(
    ({ fit, programs }) => fit > 0.5 || programs.some((each) => unexplained.includes(each)),
  );
  const others = handIn.others.filter((path) => handIn.mayBelongTo(task, path));
  return possible.length + others.length > 0 ? doubtful(possible, others) : { kind: 'missing' };
}

/**
 * Whether another file, which does more of a task than the one taken for it, may be the real answer. It may if it is
 * spare, as `untitled.py` beside `wages.py` is; if the two seem swapped, each doing more of the other's task; or if it
 * does all of a task of which the first does nothing.
 */
async function isRival(handIn: HandIn, own: TaskAttempt, other: ProgramFiles, matches: Matches): Promise<boolean> {
  const theirs = attemptWith(other, matches);
  if (theirs?.fit === 1 && own.fit > 0) return false;
  const { fit } = await handIn.attempt(own.task, [other]);
  if (fit <= own.fit) return false;
  if (theirs === undefined || (fit === 1 && own.fit === 0)) return true;
  return (await handIn.attempt(theirs.task, own.programs)).fit > theirs.fit;
}

async function checkedMatch(handIn: HandIn, own: TaskAttempt, matches: Matches): Promise<TaskMatch> {
  const rivals: ProgramFiles[] = [];
  for (const other of own.fit < 1 ? handIn.mainPrograms : [])
    if (!own.programs.includes(other) && (await isRival(handIn, own, other, matches))) rivals.push(other);
  if (rivals.length === 0) return { kind: 'found', attempt: own };
  return doubtful([own, ...(await handIn.attemptsAt(own.task, rivals))]);
}

/** A match for each task, in their order. */
export async function matchTasks(handIn: HandIn): Promise<TaskMatch[]> {
  const { tasks, programs } = handIn;
  const matches: Matches = new Map();
  for (const task of tasks) {
    const named = programs.filter(({ entry }) => handIn.tasksNamedBy(entry).includes(task));
    if (named.length > 0) matches.set(task, await handIn.attempt(task, named));
  }
  const spare = sparePrograms(handIn, matches).map(({ entry }) => entry);
  if (spare.length > tasks.length + MOST_SPARE_PROGRAMS) {
    return tasks.map((task) => {
      const attempt = matches.get(task);
      return attempt ? { kind: 'found', attempt } : doubtful([], spare);
    });
  }
  await recognise(handIn, matches);
  const found: TaskMatch[] = [];
  for (const task of tasks) {
    const own = matches.get(task);
    found.push(await (own ? checkedMatch(handIn, own, matches) : matchWithoutOwnProgram(handIn, task, matches)));
  }
  return found;
}
