// One pupil's files, and what each program among them gets in each task.

import { basename } from 'pathe';
import { handInName } from '../../exercise/assignment.js';
import { writtenPaths } from '../../judge/files/compare-written.js';
import { NOT_THE_PROGRAM, type ProgramFiles, programsAmong } from '../../languages/entry.js';
import type { SubmittedFile } from '../../languages/submitted-file.js';
import { isDocument } from '../file-kinds.js';
import { markOne } from '../mark-all.js';
import type { Marked } from '../mark-work.js';
import type { CriterionResult } from '../result.js';
import type { Submission, Work } from '../submission.js';
import { numberInName, taskFinder } from './names.js';
import type { TaskScheme } from './task-schemes.js';

/** One or more programs, marked as one task. */
export interface TaskAttempt {
  readonly task: TaskScheme;
  readonly programs: readonly ProgramFiles[];
  readonly marked: Marked;
  /** From 0 to 1: how much of the task's behaviour it shows, with any slips of typing corrected. */
  readonly fit: number;
}

/** A criterion that only waits for a question about words or an input counts as half met. */
function fitOf({ result, questions = [], differences = [] }: Marked, { scheme }: TaskScheme): number {
  const ids = scheme.suite.criteria.filter(({ kind }) => kind === 'behaviour').map(({ id }) => id);
  const waiting = questions.length + differences.length > 0 ? 0.5 : 0;
  const shareOf = (criteria: readonly CriterionResult[] = []): number =>
    criteria
      .filter(({ id }) => ids.includes(id))
      .reduce((sum, { status }) => sum + { met: 1, undecided: waiting, failed: 0 }[status], 0) / (ids.length || 1);
  return Math.max(shareOf(result.criteria), shareOf(result.mended?.criteria));
}

/** The names of the files that a task's programs read or write. */
function dataNames({ exercise, scheme: { suite, cases } }: TaskScheme): string[] {
  const given = [...exercise.files, ...suite.modelFiles, ...suite.tests.flatMap(({ files = [] }) => files)];
  return [...given.map(({ path }) => path), ...writtenPaths(cases)].map((path) => basename(path).toLowerCase());
}

export class HandIn {
  readonly programs: readonly ProgramFiles[];
  /** Those of them that no other one imports. */
  readonly mainPrograms: readonly ProgramFiles[];
  /** The files that are neither a program nor a task's data, such as a Word file or a screenshot. */
  readonly others: readonly string[];
  private readonly findTasks: (path: string) => number[];
  private readonly attempts = new Map<string, Promise<TaskAttempt>>();

  constructor(
    readonly submission: Submission,
    private readonly work: Extract<Work, { kind: 'files' }>,
    readonly tasks: readonly TaskScheme[],
  ) {
    const data = new Set(tasks.flatMap(dataNames));
    const isOwnWork = ({ path }: Pick<SubmittedFile, 'path'>): boolean =>
      !data.has(basename(path).toLowerCase()) && !NOT_THE_PROGRAM.test(path);
    // Where any text file may be pseudocode, only its name tells a data file from a program.
    const takesPlainText = tasks[0]?.scheme.options.pseudocode;
    const programs = programsAmong(work.files, takesPlainText).filter(
      ({ entry }) => !takesPlainText || isOwnWork({ path: entry }),
    );
    const imports = (one: ProgramFiles, other: ProgramFiles): boolean => one.sources.includes(other.entry);
    this.programs = programs;
    this.mainPrograms = programs.filter(
      (one) => !programs.some((other) => imports(other, one) && !imports(one, other)),
    );
    this.others = [...work.files, ...(work.unread ?? [])]
      .filter(isOwnWork)
      .map(({ path }) => path)
      .filter((path) => !this.programs.some(({ sources }) => sources.includes(path)));
    this.findTasks = taskFinder(tasks.map(handInName));
  }

  /** The tasks that a file is named after. */
  tasksNamedBy(path: string): TaskScheme[] {
    return this.findTasks(path).flatMap((index) => this.tasks[index] ?? []);
  }

  /** The second task, for `task2.py`. */
  taskNumberedBy(path: string): TaskScheme | undefined {
    return this.tasks[(numberInName(path) ?? 0) - 1];
  }

  /** Whether a file is named after this task, or after none. */
  mayBelongTo(task: TaskScheme, path: string): boolean {
    const named = this.tasksNamedBy(path);
    return named.length === 0 || named.includes(task);
  }

  /** Marks programs as a task, once. */
  attempt(task: TaskScheme, programs: readonly ProgramFiles[]): Promise<TaskAttempt> {
    const key = JSON.stringify([task.id, programs.map(({ entry }) => entry)]);
    const attempt = this.attempts.get(key) ?? this.marked(task, programs);
    this.attempts.set(key, attempt);
    return attempt;
  }

  /** Marks each of the programs as the task, one after another. */
  async attemptsAt(task: TaskScheme, programs: readonly ProgramFiles[]): Promise<TaskAttempt[]> {
    const attempts: TaskAttempt[] = [];
    for (const program of programs) attempts.push(await this.attempt(task, [program]));
    return attempts;
  }

  /** The programs, with what they import and any data beside them. */
  filesFor(task: TaskScheme, programs: readonly ProgramFiles[]): SubmittedFile[] {
    const isForOthers = (path: string): boolean =>
      this.programs.some(({ entry }) => entry === path) || (isDocument(path) && !this.mayBelongTo(task, path));
    const isKept = ({ path }: SubmittedFile): boolean =>
      programs.some(({ sources }) => sources.includes(path)) || !isForOthers(path);
    return this.work.files.filter(isKept);
  }

  private async marked(task: TaskScheme, programs: readonly ProgramFiles[]): Promise<TaskAttempt> {
    const work = { ...this.work, files: this.filesFor(task, programs), notes: [] };
    const marked = await markOne({ ...this.submission, read: async () => work }, task.scheme);
    return { task, programs, marked, fit: fitOf(marked, task) };
  }
}
