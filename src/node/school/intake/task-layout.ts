// With several tasks, a file called wages.py is a part of someone's work, and never a pupil called "wages".

import { InputError } from '../../../core/text/errors.js';
import { quote } from '../../../core/text/words.js';
import { byTopName, type DownloadEntry } from './entry.js';
import type { Pupil } from './pupil.js';

/** Gives the places of the tasks that a file or a folder is named after. */
export type TaskFinder = (name: string) => readonly number[];

/** Whether the names at the top are one pupil's tasks: half or more are named after one, and no two after the same. */
export function isOneHandIn(entries: readonly DownloadEntry[], findTasks: TaskFinder | undefined): boolean {
  const names = [...byTopName(entries).keys()];
  const tasks = names.flatMap((name) => findTasks?.(name) ?? []);
  return tasks.length * 2 >= names.length && new Set(tasks).size === tasks.length;
}

/** Refuses a plain folder in which most "pupils" are named after tasks, as each would be marked as lacking the others. */
export function refuseTasksAsPupils(pupils: readonly Pupil[], findTasks: TaskFinder | undefined): void {
  const named = pupils.filter(({ name, origin }) => origin === undefined && findTasks?.(name).length);
  if (named[0] === undefined || named.length * 2 <= pupils.length) return;
  const advice = "put each pupil's files in a folder with her name, or add --single if all of this is one pupil's";
  throw new InputError(`${quote(named[0].fullerName)} is named after a task, and not a pupil; ${advice}`);
}
