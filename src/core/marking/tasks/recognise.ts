// Matches tasks with programs that are named after none.

import type { ProgramFiles } from '../../languages/entry.js';
import type { HandIn, TaskAttempt } from './hand-in.js';
import { type Matches, sparePrograms } from './matches.js';
import type { TaskScheme } from './task-schemes.js';
import { mentions } from './task-words.js';

function unmatched({ tasks }: HandIn, matches: Matches): TaskScheme[] {
  return tasks.filter((task) => !matches.has(task));
}

/** `task2.py` is the second task if it does any of it, though it may pass the first one's tests too. */
async function byNumber(handIn: HandIn, matches: Matches): Promise<void> {
  for (const task of unmatched(handIn, matches)) {
    const numbered = sparePrograms(handIn, matches).filter(({ entry }) => handIn.taskNumberedBy(entry) === task);
    const attempt = numbered.length > 0 ? await handIn.attempt(task, numbered) : undefined;
    if (attempt && attempt.fit > 0) matches.set(task, attempt);
  }
}

function isSameMark({ marked: one }: TaskAttempt, { marked: other }: TaskAttempt): boolean {
  return one.result.score === other.result.score && one.result.maxScore === other.result.maxScore;
}

/**
 * The attempt that is the best both for its task and for its program. Of two programs that get the same mark in a task,
 * either will do. A `task1.py` that does nothing of any task may be a wrong first task, so no other file is taken for that.
 */
function clearBest(handIn: HandIn, attempts: readonly TaskAttempt[]): TaskAttempt | undefined {
  const isSameProgram = (one: TaskAttempt, other: TaskAttempt): boolean => one.programs[0] === other.programs[0];
  const isFailedTry = (one: TaskAttempt): boolean =>
    one.programs.some(({ entry }) => handIn.taskNumberedBy(entry) === one.task) &&
    attempts.every((other) => !isSameProgram(one, other) || other.fit === 0);
  const isRival = (one: TaskAttempt, other: TaskAttempt): boolean =>
    other.task === one.task
      ? isFailedTry(other) || (other.fit >= one.fit && !isSameMark(one, other))
      : isSameProgram(one, other) && other.fit >= one.fit;
  return attempts.find((one) => one.fit > 0 && !attempts.some((other) => isRival(one, other)));
}

async function byBehaviour(handIn: HandIn, matches: Matches): Promise<void> {
  for (;;) {
    const attempts: TaskAttempt[] = [];
    for (const task of unmatched(handIn, matches))
      attempts.push(...(await handIn.attemptsAt(task, sparePrograms(handIn, matches))));
    const attempt = clearBest(handIn, attempts);
    if (attempt === undefined) return;
    matches.set(attempt.task, attempt);
  }
}

/**
 * A program that does nothing of any task is still known for a try at one: by its number, or by that task's words. It
 * must be the only such program, and point to no other task.
 */
async function asFailedTries(handIn: HandIn, matches: Matches): Promise<void> {
  const { tasks } = handIn;
  const pointedTo = ({ entry, text }: ProgramFiles): TaskScheme[] =>
    tasks.filter((task) => handIn.taskNumberedBy(entry) === task || mentions(text, task, tasks));
  for (const task of unmatched(handIn, matches)) {
    const spare = sparePrograms(handIn, matches);
    const [only, another] = spare.filter((program) => pointedTo(program).includes(task));
    if (only === undefined || another !== undefined || pointedTo(only).length > 1) continue;
    const attempts = await handIn.attemptsAt(task, spare);
    if (attempts.every(({ fit }) => fit === 0)) matches.set(task, await handIn.attempt(task, [only]));
  }
}

/** Adds every match that is clear. */
export async function recognise(handIn: HandIn, matches: Matches): Promise<void> {
  for (const step of [byNumber, byBehaviour, asFailedTries]) await step(handIn, matches);
}
