// Finds each task's program in a hand-in: by its name, and failing that by what it does.

import type { ProgramFiles } from '../../languages/entry.js';
import type { HandIn, TaskAttempt } from './hand-in.js';
import { numberInName } from './names.js';
import type { TaskScheme } from './task-schemes.js';
import { mentions } from './task-words.js';

/** With more unnamed programs than this beyond the number of tasks, none is tried, and the teacher chooses. */
const MOST_SPARE_PROGRAMS = 8;

export type TaskMatch =
  | { readonly kind: 'named' | 'recognised'; readonly attempt: TaskAttempt }
  /** `paths` are the files that may hold it, and `attempts` what those that were tried would get. */
  | { readonly kind: 'doubtful'; readonly paths: readonly string[]; readonly attempts: readonly TaskAttempt[] }
  | { readonly kind: 'missing' };

type Matches = Map<TaskScheme, TaskMatch>;

async function attemptsAt(handIn: HandIn, task: TaskScheme, programs: readonly ProgramFiles[]): Promise<TaskAttempt[]> {
  const attempts: TaskAttempt[] = [];
  for (const program of programs) attempts.push(await handIn.attempt(task, [program]));
  return attempts;
}

function doubtful(attempts: readonly TaskAttempt[], others: readonly string[] = []): TaskMatch {
  const paths = [...attempts.flatMap(({ programs }) => programs.map(({ entry }) => entry)), ...others];
  return { kind: 'doubtful', paths: [...new Set(paths)], attempts: attempts.toSorted((a, b) => b.fit - a.fit) };
}

/** The programs that no other one imports. */
function mainPrograms({ programs }: HandIn): ProgramFiles[] {
  const imports = (one: ProgramFiles, other: ProgramFiles): boolean => one.sources.includes(other.entry);
  return programs.filter((program) => !programs.some((other) => imports(other, program) && !imports(program, other)));
}

/** The main programs that are named after no task, and have not been taken for one. */
function sparePrograms(handIn: HandIn, matches: Matches): ProgramFiles[] {
  const taken = [...matches.values()].flatMap((match) => ('attempt' in match ? match.attempt.programs : []));
  return mainPrograms(handIn).filter(
    (program) => !taken.includes(program) && handIn.tasksNamedBy(program.entry).length === 0,
  );
}

/**
 * The attempt that is the best both for its task and for its program. Of two programs that get the same mark in a
 * task, either will do.
 */
function clearBest(attempts: readonly TaskAttempt[]): TaskAttempt | undefined {
  const isRival = (one: TaskAttempt, other: TaskAttempt): boolean =>
    other !== one &&
    other.fit >= one.fit &&
    (other.programs[0] === one.programs[0] || (other.task === one.task && !isSameMark(one, other)));
  return attempts.find((one) => one.fit > 0 && !attempts.some((other) => isRival(one, other)));
}

function isSameMark({ marked: one }: TaskAttempt, { marked: other }: TaskAttempt): boolean {
  return one.result.score === other.result.score && one.result.maxScore === other.result.maxScore;
}

/** Matches tasks with spare programs, for as long as one match is clear. */
async function recognise(handIn: HandIn, matches: Matches): Promise<void> {
  for (;;) {
    const attempts: TaskAttempt[] = [];
    for (const task of handIn.tasks.filter((each) => !matches.has(each)))
      attempts.push(...(await attemptsAt(handIn, task, sparePrograms(handIn, matches))));
    const attempt = clearBest(attempts);
    if (attempt === undefined) return;
    matches.set(attempt.task, { kind: 'recognised', attempt });
  }
}

/**
 * A program that does nothing of any task is still known for an attempt at one: by its number, as `task2.py` is for
 * the second, or by that task's words. It must be the only such program, and point to no other task.
 */
function isKnownAttempt(handIn: HandIn, { task, programs }: TaskAttempt, spare: readonly ProgramFiles[]): boolean {
  const { tasks } = handIn;
  const pointedTo = ({ entry, text }: ProgramFiles): TaskScheme[] =>
    tasks.filter((each, index) => numberInName(entry) === index + 1 || mentions(text, each, tasks));
  const [only, another] = spare.filter((program) => pointedTo(program).includes(task));
  return only !== undefined && only === programs[0] && another === undefined && pointedTo(only).length === 1;
}

async function recogniseWrongAttempts(handIn: HandIn, matches: Matches): Promise<void> {
  for (const task of handIn.tasks.filter((each) => !matches.has(each))) {
    const spare = sparePrograms(handIn, matches);
    const attempts = await attemptsAt(handIn, task, spare);
    const attempt = attempts.find((each) => isKnownAttempt(handIn, each, spare));
    if (attempt && attempts.every(({ fit }) => fit === 0)) matches.set(task, { kind: 'recognised', attempt });
  }
}

/**
 * For a task that has no program of its own. Another task's file may hold it too, as when a function stands above a
 * dialogue, or when three tasks follow one another in `homework.py`. It is missing only if no file could hold it.
 */
async function matchWithoutOwnProgram(handIn: HandIn, task: TaskScheme, matches: Matches): Promise<TaskMatch> {
  const spare = sparePrograms(handIn, matches);
  const attempts = await attemptsAt(handIn, task, handIn.programs);
  const attempt = attempts.find(({ fit }) => fit === 1);
  if (attempt) return { kind: 'recognised', attempt };
  const possible = attempts.filter(({ programs }) =>
    programs.some((program) => spare.includes(program) || mentions(program.text, task, handIn.tasks)),
  );
  const others = handIn.others.filter((path) => handIn.mayBelongTo(task, path));
  return possible.length + others.length > 0 ? doubtful(possible, others) : { kind: 'missing' };
}

/**
 * A name is trusted unless another file does more of the task: a spare one that does better, or where the named file
 * does nothing of it, another task's that does all.
 */
async function checkedMatch(handIn: HandIn, named: TaskAttempt, matches: Matches): Promise<TaskMatch> {
  const spare = sparePrograms(handIn, matches);
  const others = (named.fit === 0 ? mainPrograms(handIn) : spare).filter((each) => !named.programs.includes(each));
  const better = (await attemptsAt(handIn, named.task, named.fit < 1 ? others : [])).filter(
    ({ fit, programs }) => fit === 1 || (fit > named.fit && programs.every((each) => spare.includes(each))),
  );
  return better.length > 0 ? doubtful([named, ...better]) : { kind: 'named', attempt: named };
}

/** A match for each task, in their order. */
export async function matchTasks(handIn: HandIn): Promise<TaskMatch[]> {
  const { tasks, programs } = handIn;
  const matches: Matches = new Map();
  for (const task of tasks) {
    const named = programs.filter(({ entry }) => handIn.tasksNamedBy(entry).includes(task));
    if (named.length > 0) matches.set(task, { kind: 'named', attempt: await handIn.attempt(task, named) });
  }
  const spare = sparePrograms(handIn, matches).map(({ entry }) => entry);
  if (spare.length > tasks.length + MOST_SPARE_PROGRAMS)
    return tasks.map((task) => matches.get(task) ?? doubtful([], spare));
  await recognise(handIn, matches);
  await recogniseWrongAttempts(handIn, matches);
  const found: TaskMatch[] = [];
  for (const task of tasks) {
    const match = matches.get(task) ?? (await matchWithoutOwnProgram(handIn, task, matches));
    found.push(match.kind === 'named' ? await checkedMatch(handIn, match.attempt, matches) : match);
  }
  return found;
}
