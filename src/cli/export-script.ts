import { readFileSync } from 'node:fs';
import { engineNamed } from '../engines/engines.js';
import { loadExercise } from '../exercise/exercise.js';
import { InputError } from '../text/errors.js';
import { writeAtomically } from '../text/files.js';
import { packageFile } from '../text/package-files.js';
import { quote } from '../text/words.js';
import { warn } from './outcome.js';
import type { ScriptSettings } from './script/settings.js';

/** Writes a built-in engine as one file, which the build has bundled from the engine's own source. */
export function exportScript(exercise: string, out: string, { book, echo, stopAtCount }: ScriptSettings): void {
  const name = (engineNamed(exercise) ?? loadExercise(exercise, warn).engine)?.name;
  if (name === undefined) {
    throw new InputError(
      `${quote(exercise)} has no engine to make a script of; submit its model answer, or use --to kattis`,
    );
  }
  const header = [
    `// The "${name}" exercise, from stdin to stdout. Exported from questjudge (MIT licence).`,
    `const SETTINGS = { book: "${book}", echo: ${echo}, stopAtCount: ${stopAtCount} };`,
  ];
  writeAtomically(out, `${header.join('\n')}\n\n${readFileSync(packageFile('dist/scripts', `${name}.js`), 'utf8')}`);
}
