// Finds what a run has done to the files in its working folder. `data_files.py` does the same inside the launcher.

import { type Dirent, lstatSync, opendirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangedFile, DataFile } from '../../../core/dialogue/program.js';
import { WATCH_LIMITS } from '../../../portable/working-copy.js';

function* entriesOf(folder: string): Generator<Dirent> {
  const listing = opendirSync(folder);
  try {
    for (let entry = listing.readSync(); entry !== null; entry = listing.readSync()) yield entry;
  } finally {
    listing.closeSync();
  }
}

/** Links are never followed, since the program made them and we can read more than it could. */
function pathsIn(folder: string): string[] {
  const [paths, prefixes]: [string[], string[]] = [[], ['']];
  for (const prefix of prefixes) {
    for (const entry of entriesOf(join(folder, prefix))) {
      if (entry.isFile()) paths.push(prefix + entry.name);
      else if (entry.isDirectory() && entry.name !== '__pycache__') prefixes.push(`${prefix}${entry.name}/`);
      if (paths.length + prefixes.length > WATCH_LIMITS.maxEntries) throw new RangeError('too many files');
    }
  }
  return paths.sort();
}

/**
 * How a folder differs from the files that it began with. Nothing, if the program has left it unreadable or too full to
 * look through. The program's processes must be dead.
 */
export function changedFilesIn(folder: string, atStart: readonly DataFile[]): ChangedFile[] | undefined {
  const untouched = new Map(atStart.map(({ path, bytes }) => [path, bytes]));
  const changed: ChangedFile[] = [];
  let room = WATCH_LIMITS.maxBytes;
  try {
    for (const path of pathsIn(folder)) {
      const before = untouched.get(path);
      untouched.delete(path);
      const { size } = lstatSync(join(folder, path));
      if (size === before?.length && readFileSync(join(folder, path)).equals(before)) continue;
      if (size > room) {
        changed.push({ path, isTooLarge: true });
        continue;
      }
      room -= size;
      changed.push({ path, bytes: readFileSync(join(folder, path)) });
    }
  } catch {
    return undefined;
  }
  const removed = [...untouched.keys()].map((path) => ({ path }));
  return [...changed, ...removed].sort((a, b) => (a.path < b.path ? -1 : 1));
}
