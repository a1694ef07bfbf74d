// Which of the teacher's decisions about a pupil are about work that has since changed.

import type { SubmissionResult } from '../result.js';
import type { PupilDecision } from './read-decisions.js';

type Decided = Pick<PupilDecision, 'criteria' | 'comment'>;

export function isEmptyDecision({ criteria = {}, comment }: Decided): boolean {
  return Object.keys(criteria).length === 0 && !comment;
}

/** The checksums to save with a decision. */
export function workSeen({ tasks }: SubmissionResult, checksum: string): Pick<PupilDecision, 'work' | 'tasks'> {
  const own = tasks?.flatMap(({ id, work }) => (work === undefined ? [] : [[id, work] as const]));
  return { work: checksum, ...(own && { tasks: Object.fromEntries(own) }) };
}

/**
 * An entry with no checksum always applies. If a pupil adds `eggs.py` and leaves `wages.py` as it was, the points for
 * wages still apply. The comment does not, as it may be about either.
 */
export function splitByWork(
  entry: PupilDecision,
  { tasks = [] }: SubmissionResult,
  checksum: string | undefined,
): { readonly current: Decided; readonly outdated: Decided } {
  if (entry.work === undefined || entry.work === checksum) return { current: entry, outdated: {} };
  const unchanged = tasks.filter(({ id, work }) => work !== undefined && work === entry.tasks?.[id]);
  const points = Object.entries(entry.criteria ?? {});
  const isCurrent = ([criterion]: [string, number]): boolean =>
    unchanged.some(({ id }) => criterion.startsWith(`${id}/`));
  return {
    current: { criteria: Object.fromEntries(points.filter(isCurrent)) },
    outdated: { criteria: Object.fromEntries(points.filter((each) => !isCurrent(each))), comment: entry.comment },
  };
}
