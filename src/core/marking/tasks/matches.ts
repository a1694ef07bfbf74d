// What is known of which program is which task.

import type { ProgramFiles } from '../../languages/entry.js';
import type { HandIn, TaskAttempt } from './hand-in.js';
import type { TaskScheme } from './task-schemes.js';

export type TaskMatch =
  | { readonly kind: 'found'; readonly attempt: TaskAttempt }
  /** `paths` are the files that may hold it, and `attempts` what those that were tried would get, the best first. */
  | { readonly kind: 'doubtful'; readonly paths: readonly string[]; readonly attempts: readonly TaskAttempt[] }
  | { readonly kind: 'missing' };

/** The programs that have been taken for each task so far. */
export type Matches = Map<TaskScheme, TaskAttempt>;

export function doubtful(attempts: readonly TaskAttempt[], others: readonly string[] = []): TaskMatch {
  const paths = [...attempts.flatMap(({ programs }) => programs.map(({ entry }) => entry)), ...others];
  return { kind: 'doubtful', paths: [...new Set(paths)], attempts: attempts.toSorted((a, b) => b.fit - a.fit) };
}

/** The main programs that have been taken for no task. */
export function sparePrograms({ mainPrograms }: HandIn, matches: Matches): ProgramFiles[] {
  const taken = [...matches.values()].flatMap(({ programs }) => programs);
  return mainPrograms.filter((program) => !taken.includes(program));
}
