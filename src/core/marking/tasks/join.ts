// Puts the tasks' results together as one, so that there is one report, one review and one grade.

import { join } from 'pathe';
import type { Assignment, Task } from '../../exercise/assignment.js';
import { byMostWaiting } from '../class-questions.js';
import type { Marked } from '../mark-work.js';
import type { CriterionResult, MarkResult, Mended, SubmissionResult, TaskResult } from '../result.js';
import { toHundredths, worst } from '../scoring.js';
import { identityOf } from '../submission.js';
import { withTotals } from '../totals.js';
import { withTaskTitle } from './split.js';

interface ResultOfTask extends Task {
  readonly result: MarkResult;
}

function criterionId(task: Task, id: string): string {
  return `${task.id}/${id}`;
}

/** The same mistake in two tasks is two mistakes, and a case's files are found from the assignment's folder. */
function inTask(task: Task, criterion: CriterionResult): CriterionResult {
  const { id, mistake, filesFolder } = criterion;
  return {
    ...criterion,
    id: criterionId(task, id),
    ...(mistake !== undefined && { mistake: criterionId(task, mistake) }),
    ...(filesFolder !== undefined && { filesFolder: join(task.path, filesFolder) }),
  };
}

function mendedInTask(task: Task, { criteria, unmended, ...rest }: Mended): Mended {
  const withIds = (some: readonly CriterionResult[]): CriterionResult[] => some.map((each) => inTask(task, each));
  return { ...rest, criteria: withIds(criteria), ...(unmended && { unmended: withIds(unmended) }) };
}

function taskResult(task: Task, submission: SubmissionResult, files: readonly string[]): TaskResult {
  const { name, id, origin, criteria, flags, mended, ...own } = submission;
  return { id: task.id, files, ...own, ...(mended && { mended: mendedInTask(task, mended) }) };
}

function joinedSubmission(parts: readonly ResultOfTask[], index: number, marks: readonly Marked[]): SubmissionResult {
  const own = parts.flatMap((task) => task.result.submissions.slice(index, index + 1).map((each) => ({ task, each })));
  return {
    ...identityOf(own[0]?.each ?? { name: '' }),
    verdict: worst(own.map(({ each }) => each.verdict)),
    score: 0,
    maxScore: 0,
    criteria: own.flatMap(({ task, each }) => each.criteria.map((criterion) => inTask(task, criterion))),
    flags: own.flatMap(({ task, each }) =>
      each.flags.map((flag) => ({ ...flag, message: withTaskTitle(task.result, flag.message), task: task.id })),
    ),
    tasks: own.map(({ task, each }, place) => taskResult(task, each, marks[place]?.sourcePaths ?? [])),
  };
}

/**
 * @param results One for each task.
 * @param marks For each pupil, the marks in each task.
 */
export function joinTasks(
  { name, title, hasTasks, tasks }: Assignment,
  results: readonly MarkResult[],
  marks: readonly (readonly Marked[])[],
): MarkResult {
  const [first] = results;
  if (first === undefined) throw new Error('an assignment has at least one task');
  if (!hasTasks) return first;
  const parts = tasks.map((task, index): ResultOfTask => ({ ...task, result: results[index] ?? first }));
  const summaries = parts.map(({ id, result: { title, outOf = 0, story } }) => ({
    id,
    title,
    outOf,
    ...(story && { story }),
  }));
  const unreached = parts.flatMap(({ path, result }) =>
    (result.unreached ?? []).map((line) => ({ ...line, path: join(path, line.path) })),
  );
  return withTotals({
    version: 1,
    exercise: name,
    title,
    seed: first.seed,
    sandboxed: first.sandboxed,
    outOf: toHundredths(summaries.reduce((sum, { outOf }) => sum + outOf, 0)),
    tasks: summaries,
    rubric: parts.flatMap((task) =>
      task.result.rubric.map((row) => ({
        ...row,
        id: criterionId(task, row.id),
        title: withTaskTitle(task.result, row.title),
        task: task.id,
      })),
    ),
    drawnFrom: results.flatMap((result) => result.drawnFrom.map((sentence) => withTaskTitle(result, sentence))),
    ...(unreached.length > 0 && { unreached }),
    questions: byMostWaiting(
      parts.flatMap(({ id, result }) => result.questions.map((each) => ({ ...each, task: id }))),
    ),
    similar: parts
      .flatMap(({ id, result }) => (result.similar ?? []).map((pair) => ({ ...pair, task: id })))
      .sort((a, b) => b.share - a.share),
    submissions: marks.map((own, index) => joinedSubmission(parts, index, own)),
  });
}
