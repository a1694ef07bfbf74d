// One pupil's files, and what each program among them gets in each task.

import { basename } from 'pathe';
import { handInName } from '../../exercise/assignment.js';
import { writtenPaths } from '../../judge/files/compare-written.js';
import { NOT_THE_PROGRAM, type ProgramFiles, programsAmong } from '../../languages/entry.js';
import type { SubmittedFile } from '../../languages/submitted-file.js';
import { markOne } from '../mark-all.js';
import type { Marked } from '../mark-work.js';
import type { CriterionResult } from '../result.js';
import type { Submission, Work } from '../submission.js';
import { taskFinder } from './names.js';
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
  /** The files that are neither a program nor a task's data, such as a Word file or a screenshot. */
  readonly others: readonly string[];
  private readonly findTasks: (path: string) => number[];
  private readonly attempts = new Map<string, Promise<TaskAttempt>>();

  constructor(
    private readonly submission: Submission,
    private readonly work: Extract<Work, { kind: 'files' }>,
    readonly tasks: readonly TaskScheme[],
  ) {
    const data = new Set(tasks.flatMap(dataNames));
    const isOwnWork = ({ path }: Pick<SubmittedFile, 'path'>): boolean =>
      !data.has(basename(path).toLowerCase()) && !NOT_THE_PROGRAM.test(path);
    this.programs = programsAmong(work.files, tasks[0]?.scheme.options.pseudocode).filter(({ entry }) =>
      isOwnWork({ path: entry }),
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

  /** Whether a file is named after this task, or after none. */
  mayBelongTo(task: TaskScheme, path: string): boolean {
    const named = this.tasksNamedBy(path);
    return named.length === 0 || named.includes(task);
  }

  /** Marks programs as a task, once. They keep what they import, and any data beside them. */
  attempt(task: TaskScheme, programs: readonly ProgramFiles[]): Promise<TaskAttempt> {
    const key = JSON.stringify([task.id, programs.map(({ entry }) => entry)]);
    const attempt = this.attempts.get(key) ?? this.marked(task, programs);
    this.attempts.set(key, attempt);
    return attempt;
  }

  private async marked(task: TaskScheme, programs: readonly ProgramFiles[]): Promise<TaskAttempt> {
    const isKept = ({ path }: SubmittedFile): boolean =>
      programs.some(({ sources }) => sources.includes(path)) ||
      (this.others.includes(path) ? this.mayBelongTo(task, path) : !this.programs.some(({ entry }) => entry === path));
    const work = { ...this.work, files: this.work.files.filter(isKept), notes: [] };
    const marked = await markOne({ ...this.submission, read: async () => work }, task.scheme);
    return { task, programs, marked, fit: fitOf(marked, task) };
  }
}
