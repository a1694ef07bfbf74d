// A result with several tasks, seen as one result for each. Criteria keep their ids, such as `wages/loop`.

import type { MarkResult, SubmissionResult, TaskSummary } from '../result.js';

/** `Wages: Uses a loop` */
export function withTaskTitle({ title }: Pick<TaskSummary, 'title'>, text: string): string {
  return `${title}: ${text}`;
}

function withoutTaskTitle(task: TaskSummary | undefined, text: string): string {
  const start = task ? withTaskTitle(task, '') : '';
  return text.startsWith(start) ? text.slice(start.length) : text;
}

/** One pupil's marks in one task. The teacher's comment is about all of them, so it is left out. */
export function submissionInTask(result: MarkResult, submission: SubmissionResult, task: string): SubmissionResult {
  const { tasks = [], comment, ...pupil } = submission;
  const { id, files, work, ...own } = tasks.find((each) => each.id === task) ?? {};
  const summary = result.tasks?.find((each) => each.id === task);
  const ids = new Set(result.rubric.filter((row) => row.task === task).map((row) => row.id));
  return {
    ...pupil,
    ...own,
    criteria: submission.criteria.filter((criterion) => ids.has(criterion.id)),
    flags: submission.flags
      .filter((flag) => flag.task === task)
      .map((flag) => ({ ...flag, message: withoutTaskTitle(summary, flag.message) })),
  };
}

/** A result for each task, in their order. An exercise with no tasks gives its own. */
export function resultsByTask(result: MarkResult): MarkResult[] {
  const { tasks, ...shared } = result;
  if (tasks === undefined) return [result];
  return tasks.map((task) => {
    const isOwn = (item: { readonly task?: string }): boolean => item.task === task.id;
    return {
      ...shared,
      exercise: task.id,
      title: task.title,
      story: task.story,
      outOf: task.outOf,
      rubric: result.rubric.filter(isOwn).map((row) => ({ ...row, title: withoutTaskTitle(task, row.title) })),
      questions: result.questions.filter(isOwn),
      similar: result.similar?.filter(isOwn),
      submissions: result.submissions.map((submission) => submissionInTask(result, submission, task.id)),
    };
  });
}

/** One pupil's work on one task, as if that were the whole exercise. */
export interface TaskPart {
  readonly result: MarkResult;
  readonly submission: SubmissionResult;
  /** The paths of its files. Missing for an exercise with no tasks, where all of them are its own. */
  readonly files?: readonly string[] | undefined;
}

/** A pupil's work, task by task. An exercise with no tasks gives one part. */
export function partsOf(result: MarkResult, submission: SubmissionResult): TaskPart[] {
  if (result.tasks === undefined) return [{ result, submission }];
  return resultsByTask(result).map((part) => ({
    result: part,
    submission: submissionInTask(result, submission, part.exercise),
    files: submission.tasks?.find(({ id }) => id === part.exercise)?.files,
  }));
}
