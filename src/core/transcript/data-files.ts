// Reads the files that lie beside a run: a case's `NAME.files/`, or an exercise's `files/`.

import type { DataFile } from '../dialogue/program.js';
import { InputError } from '../text/errors.js';
import type { FileSource } from '../text/file-source.js';
import { type CasePaths, companionOf } from './companions.js';

export const CASE_FILES_SUFFIX = '.files';
/** Counting folders too, which also ends a walk through links that go round in a circle. */
const MAX_ENTRIES = 200;
const MAX_MIB = 8;
/** What a file manager leaves in a folder. */
export const SYSTEM_FILES = /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|__MACOSX)$/i;
const GIT_FILES = /^\.git(keep)?$/i;

interface ListedFile {
  readonly path: string;
  readonly size: number;
  readonly isFile: boolean;
}

export function isCaseFilesFolder(name: string): boolean {
  return name.toLowerCase().endsWith(CASE_FILES_SUFFIX);
}

function* entriesUnder(source: FileSource, folder: string, prefix = ''): Generator<ListedFile> {
  for (const name of source.namesIn(source.paths.join(folder, prefix)).sort()) {
    if (SYSTEM_FILES.test(name) || GIT_FILES.test(name)) continue;
    const path = prefix + name;
    const file = source.paths.join(folder, path);
    const { kind = 'other', size = 0 } = source.stat(file) ?? {};
    if (kind === 'other')
      throw new InputError('this is neither a file nor a folder, or is a link to nothing; remove it', { file });
    yield { path, size: kind === 'file' ? size : 0, isFile: kind === 'file' };
    if (kind === 'folder') yield* entriesUnder(source, folder, `${path}/`);
  }
}

/** Some of a folder's files, byte for byte. If they are past the limits, they are refused unread. */
export function readWithinLimits(source: FileSource, folder: string, listing: Iterable<ListedFile>): DataFile[] {
  const tooMuch = (limit: string): InputError =>
    new InputError(`this folder holds more than the limit of ${limit}; keep only what the program needs`, {
      file: folder,
    });
  const paths: string[] = [];
  let entries = 0;
  let bytes = 0;
  for (const { path, size, isFile } of listing) {
    entries += 1;
    bytes += size;
    if (entries > MAX_ENTRIES) throw tooMuch(`${MAX_ENTRIES} files and folders`);
    if (bytes > MAX_MIB * 1024 * 1024) throw tooMuch(`${MAX_MIB} MiB`);
    if (isFile) paths.push(path);
  }
  return paths.map((path) => ({ path, bytes: source.read(source.paths.join(folder, path)) }));
}

/** Every file under a folder, or none if there is no such folder. */
export function readDataFiles(source: FileSource, folder: string): DataFile[] {
  return source.stat(folder)?.kind === 'folder' ? readWithinLimits(source, folder, entriesUnder(source, folder)) : [];
}

/** The path of a case's `NAME.files`. */
export function caseFilesFolder(where: CasePaths): string {
  return companionOf(where, CASE_FILES_SUFFIX);
}

/** The files in `NAME.files/` beside a case's file, or nothing if there is no such folder. */
export function readCaseFiles(source: FileSource, where: CasePaths): DataFile[] | undefined {
  const folder = caseFilesFolder(where);
  return source.stat(folder)?.kind === 'folder' ? readDataFiles(source, folder) : undefined;
}
