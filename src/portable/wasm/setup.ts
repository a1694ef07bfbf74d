// What every job for one submission needs.

import { dirname, join, relative } from 'pathe';
import type { DataFile } from '../../core/dialogue/program.js';
import type { Found } from '../../core/languages/entry.js';
import type { InstalledLanguage } from '../../core/languages/language.js';
import { MESSAGE_KEY } from '../python/message-key.js';
import { PYTHON_QUIRKS } from '../quirks.js';
import { SCREEN_COMMANDS, workingCopy } from '../working-copy.js';

export const WORK = '/box/work';

export interface Setup {
  /** The full path of the entry's folder, in which the program runs. */
  readonly folder: string;
  /** By their full paths. */
  readonly files: readonly DataFile[];
  /** For `runner.py`. */
  readonly settings: object;
}

export function placed(folder: string, files: readonly DataFile[]): DataFile[] {
  return files.map(({ path, bytes }) => ({ path: join(folder, path), bytes }));
}

export function setupOf(found: Found<InstalledLanguage>, seed: number): Setup {
  const folder = join(WORK, dirname(found.entry.name));
  const sources = found.sources.map(({ name }) => relative(folder, join(WORK, name)));
  const paths = found.sources.map(({ path }) => path);
  return {
    folder,
    files: placed(WORK, workingCopy(found, PYTHON_QUIRKS)),
    settings: { key: MESSAGE_KEY, packages: [], folder, sources, paths, seed, screenCommands: SCREEN_COMMANDS },
  };
}
