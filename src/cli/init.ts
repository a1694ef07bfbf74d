import { join } from 'node:path';
import { initExercise } from '../exercise/init.js';
import { BUILT_INS, EXERCISE_FILE } from '../exercise/locate.js';
import { print } from './outcome.js';

/** `questjudge init` */
export async function init(folder: string, solution: string): Promise<void> {
  initExercise(folder, solution);
  const path = BUILT_INS.includes(folder) ? `./${folder}` : folder;
  const name = /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  await print(`Made ${join(folder, EXERCISE_FILE)}. Next:
  1. Paste a transcript from your worksheet into ${join(folder, 'cases', 'example.txt')}
  2. questjudge verify ${name}
  3. questjudge mark ${name} class/ --out marks/
`);
}
