import { createHash } from 'node:crypto';
import type { MarkResult, SubmissionResult, TaskResult } from '../../core/marking/result.js';
import type { Submission, Work } from '../../core/marking/submission.js';

/** Short enough for decisions.yaml. It only has to tell a pupil's work from the same pupil's earlier work. */
const DIGITS = 16;

/** The same for the same files, wherever the download lies and whether or not it is zipped. */
export function checksumOf(work: Work): string {
  const hash = createHash('sha256');
  if (work.kind === 'refused') hash.update(work.reason);
  else for (const { path, bytes } of work.files) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  for (const { path, size } of work.unread ?? []) hash.update(`${path}\0${size}\0`);
  return hash.digest('hex').slice(0, DIGITS);
}

/** Leaves out the other tasks' programs, so that a task's checksum stays when another is handed in late. */
function taskChecksum(work: Work, own: TaskResult, tasks: readonly TaskResult[]): string {
  if (work.kind === 'refused') return checksumOf(work);
  const isAnothers = (path: string): boolean =>
    !own.files.includes(path) && tasks.some(({ files }) => files.includes(path));
  return checksumOf({ ...work, files: work.files.filter(({ path }) => !isAnothers(path)) });
}

/** `submissions` are in the order of the result's. Work that can't be read gets no checksums. */
export async function withTaskChecksums(result: MarkResult, submissions: readonly Submission[]): Promise<MarkResult> {
  if (result.tasks === undefined) return result;
  const checked: SubmissionResult[] = [];
  for (const [index, each] of result.submissions.entries()) {
    const [work, { tasks = [] }] = [await submissions[index]?.read().catch(() => undefined), each];
    checked.push({ ...each, tasks: tasks.map((task) => ({ ...task, work: work && taskChecksum(work, task, tasks) })) });
  }
  return { ...result, submissions: checked };
}
