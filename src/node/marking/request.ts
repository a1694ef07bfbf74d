import { handInName } from '../../core/exercise/assignment.js';
import type { MarkOptions } from '../../core/marking/options.js';
import type { Submission } from '../../core/marking/submission.js';
import { taskFinder } from '../../core/marking/tasks/names.js';
import type { Warn } from '../../core/text/errors.js';
import { loadNamedAssignment } from '../exercise/named.js';
import type { GradebookOptions } from '../school/gradebook/read-gradebook.js';
import { findSubmissions } from '../school/intake/find-submissions.js';

/** What the `mark` command was asked to do. It is plain data, so that `review` can ask for the same again. */
export interface MarkRequest {
  readonly exercise: string;
  readonly submissions: string;
  /** The teacher's decisions, if they are not in the out folder. */
  readonly decisions?: string | undefined;
  readonly gradebook?: (GradebookOptions & { readonly file: string }) | undefined;
  readonly options: Omit<MarkOptions, 'decisions' | 'jobs' | 'onWarning'>;
}

/** The teacher's own files are nobody's work, even if they lie in the class's folder. */
export function submissionsFor(request: MarkRequest, out: string | undefined, warn: Warn): Promise<Submission[]> {
  const { exercise, submissions, gradebook, decisions, options } = request;
  const { hasTasks, tasks } = loadNamedAssignment(exercise, () => {});
  const findTasks = hasTasks ? taskFinder(tasks.map(handInName)) : undefined;
  const ignore = [out, gradebook?.file, decisions].filter((each) => each !== undefined);
  return findSubmissions(submissions, { ...options, single: options.single === true, ignore, findTasks, warn });
}
