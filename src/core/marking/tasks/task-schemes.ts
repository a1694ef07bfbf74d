import { warnerOf } from '../../engines/library.js';
import type { Assignment, Task } from '../../exercise/assignment.js';
import { requireSound } from '../../exercise/suite/soundness.js';
import { aboutTask } from '../decisions/read-decisions.js';
import type { Scheme } from '../scheme.js';
import { withScheme } from '../with-scheme.js';

export interface TaskScheme extends Task {
  readonly scheme: Scheme;
}

/**
 * Calls `work` while every task's scheme is open. A task whose model answer fails its own cases is refused. No program
 * can read another task's folder, which holds a model answer too.
 */
export function withTaskSchemes<Result>(
  { folder, hasTasks, tasks }: Assignment,
  given: Parameters<typeof withScheme>[1],
  work: (tasks: readonly TaskScheme[]) => Promise<Result>,
): Promise<Result> {
  const others = hasTasks ? [folder, ...tasks.map(({ exercise }) => exercise.folder)] : [];
  const hidden = [...(given.hidden ?? []), ...others];
  const openRest = (opened: readonly TaskScheme[]): Promise<Result> => {
    const task = tasks[opened.length];
    if (task === undefined) return work(opened);
    const id = hasTasks ? task.id : undefined;
    const own = { answers: aboutTask(id, given.answers ?? []), inputs: aboutTask(id, given.inputs ?? []) };
    return withScheme(task.exercise, { ...given, ...own, hidden }, (scheme, soundness) => {
      requireSound(soundness, task.exercise, warnerOf(given));
      return openRest([...opened, { ...task, scheme }]);
    });
  };
  return openRest([]);
}
