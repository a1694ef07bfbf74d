// What pupils hand in at one time: a single exercise, or the several that `tasks` lists.

import type { Host } from '../backends/host.js';
import { InputError, type Warn } from '../text/errors.js';
import type { FileSource } from '../text/file-source.js';
import { quote } from '../text/words.js';
import { type Exercise, loadExercise, readExerciseFile } from './exercise.js';
import { EXERCISE_FILE } from './exercise-file.js';
import type { ExerciseFile } from './schema.js';
import type { YamlFile } from './yaml-file.js';

/** What each task is worth, unless `outOf` says. */
const TASK_POINTS = 10;
/** The keys that may stand beside `tasks`. */
const SHARED_KEYS: readonly string[] = ['version', 'title', 'tasks', 'outOf', 'typoCost'];

export interface Task {
  /** Its folder's name. */
  readonly id: string;
  /** Its folder, by its path from the assignment's. */
  readonly path: string;
  /** Among several tasks, its `outOf` is its part of the total. */
  readonly exercise: Exercise;
}

export interface Assignment {
  readonly name: string;
  readonly title: string;
  readonly folder: string;
  /** Without `tasks`, the exercise itself is the only task. */
  readonly hasTasks: boolean;
  readonly tasks: readonly Task[];
}

/** The name under which a task is handed in. It may lack an extension. */
export function handInName({ id, exercise }: Task): string {
  return exercise.data.file ?? id;
}

/** With `outOf: 10`, two tasks get 5 each. But if their own `outOf` are 3 and 1, they get 7.5 and 2.5. */
function partsOfTotal(exercises: readonly Exercise[], total: number | undefined, warn: Warn): number[] {
  const own = exercises.flatMap(({ data }) => data.outOf ?? []);
  const isEachGiven = own.length === exercises.length;
  const ignored = isEachGiven ? undefined : exercises.find(({ data }) => data.outOf !== undefined);
  if (ignored) warn('the tasks weigh the same, as only some have "outOf"; give it to each', ignored.placeOf('outOf'));
  const weights = isEachGiven ? own : exercises.map(() => TASK_POINTS);
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((weight) => (weight * (total ?? sum)) / sum);
}

function refuseTaskKeys({ data, placeOf }: YamlFile<ExerciseFile>): void {
  // `compare` has a default, so it is always there.
  const isWritten = (key: string): boolean => key !== 'compare' || data.compare !== 'text';
  const key = Object.keys(data).find((each) => !SHARED_KEYS.includes(each) && isWritten(each));
  if (key === undefined) return;
  throw new InputError(`${quote(key)} can't stand beside "tasks"; move it to a task's own file`, placeOf(key));
}

export function loadAssignment(host: Host, source: FileSource, folder: string, warn: Warn): Assignment {
  const { basename, join, resolve } = source.paths;
  const file = readExerciseFile(source, folder, warn);
  const { tasks: paths, outOf, typoCost } = file.data;
  const name = basename(resolve(folder));
  const heading = { name, title: file.data.title ?? name, folder };
  if (paths === undefined) {
    const exercise = loadExercise(host, source, folder, warn, file);
    return { ...heading, hasTasks: false, tasks: [{ id: name, path: '.', exercise }] };
  }
  refuseTaskKeys(file);
  const ids = paths.map((path) => basename(resolve(folder, path)).toLowerCase());
  const exercises = paths.map((path, index) => {
    const place = file.placeOf('tasks', index);
    if (!source.stat(join(folder, path, EXERCISE_FILE)))
      throw new InputError(`there is no exercise in ${quote(path)}; make it with "questjudge init"`, place);
    if (ids.indexOf(ids[index] ?? '') < index)
      throw new InputError(`two tasks are called ${quote(ids[index] ?? '')}; remove or rename one`, place);
    return loadExercise(host, source, join(folder, path), warn);
  });
  const parts = partsOfTotal(exercises, outOf, warn);
  const tasks = exercises.map((exercise, index): Task => {
    const data = { typoCost, ...exercise.data, outOf: parts[index] };
    return { id: exercise.name, path: paths[index] ?? '', exercise: { ...exercise, data } };
  });
  return { ...heading, hasTasks: true, tasks };
}
