// Finds the data files that a model answer opens, from the strings in its source. There is no input to run it on yet.

import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { DataFile } from '../../core/dialogue/program.js';
import { filesNamedIn } from '../../core/exercise/data-files.js';
import { LANGUAGES } from '../../core/languages/languages.js';
import { readWithinLimits } from '../../core/transcript/data-files.js';
import { disk } from '../files/disk.js';
import { fileError, isFolder } from '../files/files.js';

/** A part of a name that is worked out, as in `level{n}.txt` or `level%d.txt`. */
const PLACEHOLDER = /\$?\{[^}]*\}|%\d*[ds]/;

function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).sort() : [];
}

/** The files that a string may name. `"words.txt"` may be `data/words.txt`, if the source also has `"data"`. */
function pathsFor(named: string, folder: string, source: string): string[] {
  const path = posix.normalize(named.replace(/\\+/g, '/'));
  const parts = posix.basename(path).split(PLACEHOLDER);
  // `{name}.txt` could be any text file that happens to lie there, so it names none.
  if (path.startsWith('../') || parts.join('').startsWith('.')) return [];
  const pattern = new RegExp(`^${parts.map((part) => part.replace(/[^\w]/g, '\\$&')).join('.+')}$`);
  const isNamed = (name: string): boolean => [`"${name}"`, `'${name}'`].some((quoted) => source.includes(quoted));
  // `/data/a.txt` and `{here}/data/a.txt` are both taken to start from the program's own folder.
  const parent = posix.dirname(path.replace(/^(\$?\{[^}]*\})?\//, ''));
  const parents = parent === '.' ? [parent, ...namesIn(folder).filter(isNamed)] : [parent];
  return parents.flatMap((each) =>
    namesIn(join(folder, each))
      .filter((name) => pattern.test(name))
      .map((name) => posix.join(each, name)),
  );
}

function isCode(path: string): boolean {
  return LANGUAGES.some((language) =>
    [...language.extensions, ...(('headers' in language && language.headers) || [])].includes(posix.extname(path)),
  );
}

function dataFilesAt(folder: string, findPaths: () => readonly string[]): DataFile[] {
  try {
    const entries = [...new Set(findPaths())].flatMap((path) => {
      const stats = statSync(join(folder, path));
      return stats.isFile() && !isCode(path) ? { path, size: stats.size, isFile: true } : [];
    });
    return readWithinLimits(disk, folder, entries);
  } catch (error) {
    throw fileError(error, folder);
  }
}

/** The files in a folder that this source reads or adds to. What it only ever overwrites is its output. */
export function openedFiles(source: string, folder: string): DataFile[] {
  return dataFilesAt(folder, () =>
    filesNamedIn(source)
      .filter(({ isOverwritten }) => !isOverwritten)
      .flatMap(({ path }) => pathsFor(path, folder, source)),
  );
}

/** The files in a folder whose names stand in some examples, as in `File name: poem.txt`. */
export function filesInExamples(lines: readonly string[], folder: string): DataFile[] {
  const words = new Set(lines.flatMap((line) => line.split(/[\s:?>]+/)));
  return dataFilesAt(folder, () => namesIn(folder).filter((name) => words.has(name)));
}
