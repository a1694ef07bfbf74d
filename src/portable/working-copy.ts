// What a running program finds around it, on every back end.
import type { Found } from '../core/languages/entry.js';
import type { InstalledLanguage } from '../core/languages/language.js';
import type { SubmittedFile } from '../core/languages/submitted-file.js';
import type { Quirks, Staged } from './quirks.js';

/** Commands that a program may call to tidy its terminal. Each does nothing. */
export const SCREEN_COMMANDS = ['clear', 'cls', 'reset', 'tput', 'pause', 'color', 'title', 'mode', 'chcp'];
/** After a run: how many entries of its folder are looked at, and how many bytes of changed files are kept. */
export const WATCH_LIMITS = { maxEntries: 2000, maxBytes: 16 * 1024 * 1024 };

export function fileOf({ name, text }: Staged): SubmittedFile {
  return { path: name, bytes: new TextEncoder().encode(text) };
}

/** The files beside a running program: all that were handed in, with the sources in UTF-8 and under their usual names. */
export function workingCopy({ files, all }: Found<InstalledLanguage>, { omits }: Quirks): SubmittedFile[] {
  const sources = all.filter(({ problem }) => problem === undefined);
  const others = files.filter(({ path }) => !omits?.(path) && !sources.some((source) => source.path === path));
  return [...others, ...sources.map(fileOf)];
}
