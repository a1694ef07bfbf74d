import { readFileSync } from 'node:fs';
import { ENGINES, engineNamed } from '../engines/engines.js';
import { InputError } from '../text/errors.js';
import { writeAtomically } from '../text/files.js';
import { packageFile } from '../text/package-files.js';
import { alternatives, quote } from '../text/words.js';
import type { ScriptSettings } from './script/settings.js';

/** Writes a built-in engine as one file, which the build has bundled from the engine's own source. */
export function exportScript(name: string, out: string, { book, echo, stopAtCount }: ScriptSettings): void {
  if (engineNamed(name) === undefined) {
    const names = alternatives(ENGINES.map((engine) => engine.name));
    throw new InputError(`${quote(name)} has no engine to make a script of; name ${names}`);
  }
  const header = [
    `// The "${name}" exercise, from stdin to stdout. Exported from questjudge (MIT licence).`,
    `const SETTINGS = { book: "${book}", echo: ${echo}, stopAtCount: ${stopAtCount} };`,
  ];
  writeAtomically(out, `${header.join('\n')}\n\n${readFileSync(packageFile('dist/scripts', `${name}.js`), 'utf8')}`);
}
