import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EXERCISE_FILE } from '../../core/exercise/exercise-file.js';
import { InputError } from '../../core/text/errors.js';
import { suggestion } from '../../core/text/near-miss.js';
import { alternatives, naturalOrder, quote } from '../../core/text/words.js';
import { packageFile } from '../files/package-files.js';

export const BUILT_INS = ['characters', 'feud', 'adventure'];

export function isExerciseFolder(path: string): boolean {
  return existsSync(join(path, EXERCISE_FILE));
}

/** How a command names a teacher's folder: `./feud`, so that it is not taken for the built-in. */
export function nameOfFolder(folder: string): string {
  return BUILT_INS.includes(folder) ? `./${folder}` : folder;
}

/** The folder of a built-in or of a teacher's exercise. `feud` is always the built-in, and `./feud` is a folder. */
export function exerciseFolder(name: string): string {
  if (BUILT_INS.includes(name)) return packageFile('fixtures', name);
  if (isExerciseFolder(name)) return name;
  if (basename(name) === EXERCISE_FILE && existsSync(name)) return dirname(name);
  if (existsSync(name) && statSync(name).isDirectory()) {
    const tasks = readdirSync(name).filter((each) => isExerciseFolder(join(name, each)));
    const advice =
      tasks.length > 0
        ? `to set its exercises together, make one with the line: tasks: [${tasks.sort(naturalOrder).join(', ')}]`
        : 'make one with "questjudge init"';
    throw new InputError(`this folder has no ${EXERCISE_FILE}; ${advice}`, { file: name });
  }
  const advice = suggestion(name, BUILT_INS, `name ${alternatives([...BUILT_INS, "an exercise's folder"])}`);
  throw new InputError(`${quote(name)} is not an exercise; ${advice}`);
}
