import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isSource } from '../../../core/marking/file-kinds.js';
import type { Submission } from '../../../core/marking/submission.js';
import { InputError, placed, type Warn } from '../../../core/text/errors.js';
import { quote } from '../../../core/text/words.js';
import { fileError } from '../../files/files.js';
import { type DownloadEntry, pathOf } from './entry.js';
import { isPaperwork, isZip, stemOf } from './file-names.js';
import { findPupils } from './find-pupils.js';
import { MAX_DOWNLOAD_ENTRIES } from './limits.js';
import { diskEntry, listFolder } from './list-folder.js';
import { listZip } from './list-zip.js';
import { type Pupil, plainPupils, withDistinctNames } from './pupil.js';
import { readWork } from './read-work.js';
import { refuseTasksAsPupils, type TaskFinder } from './task-layout.js';

export interface IntakeOptions {
  /** The path is one submission, not a class. */
  readonly single: boolean;
  /** Files and folders that are nobody's work even if they lie in the class's folder. They need not exist. */
  readonly ignore?: readonly string[] | undefined;
  /** Which assignment to take from a Teams download that has several. */
  readonly assignment?: string | undefined;
  /** For an exercise with several tasks. */
  readonly findTasks?: TaskFinder | undefined;
  /** Is told of files that were taken for nobody's, and of a whole download that was taken for one pupil's. */
  readonly warn?: Warn | undefined;
}

async function list(
  path: string,
  { single, ignore = [] }: IntakeOptions,
): Promise<{ name: string; entries: DownloadEntry[] }> {
  const [real, stats] = [realpathSync(path), statSync(path)];
  const name = basename(resolve(path)).normalize('NFC');
  if (stats.isDirectory()) {
    const ignored = new Set(ignore.filter((other) => existsSync(other)).map((other) => realpathSync(other)));
    if (ignored.has(real)) throw new InputError('the results would be mixed with the work; give --out its own folder');
    return { name, entries: listFolder(real, ignored) };
  }
  if (!stats.isFile()) throw new InputError('this is a pipe or a device; name a folder or a zip');
  if (single) return { name: stemOf(name), entries: [diskEntry(real, [name], stats)] };
  if (isZip(name)) return { name: stemOf(name), entries: await listZip(real, MAX_DOWNLOAD_ENTRIES) };
  throw new InputError("this is one file, not a class's folder or zip; add --single to mark it alone");
}

async function pupilsAt(path: string, options: IntakeOptions): Promise<Pupil[]> {
  const { name, entries } = await list(path, options);
  if (options.single) return [{ name, fullerName: name, entries, notes: [] }];
  const { pupils, strays } = await findPupils(entries, name, options);
  // A file outside the layout counts as a pupil's work, unless it is paperwork such as the teacher's worksheet.
  const added = plainPupils(strays).filter((stray) => {
    const isWork = stray.entries.map(pathOf).some((file) => !isPaperwork(file));
    if (!isWork) options.warn?.(`${quote(stray.fullerName)} is no pupil's work, so it was left out`, { file: path });
    return isWork;
  });
  refuseTasksAsPupils(pupils, options.findTasks);
  const [only, ...others] = [...pupils, ...added];
  const isSole = only && others.length === 0 && !only.origin && !options.findTasks;
  if (isSole && only.entries.map(pathOf).filter(isSource).length > 1) {
    const advice = "if it holds several pupils' work, unpack any zip and name that folder itself";
    options.warn?.(`${quote(only.name)} was taken as one pupil; ${advice}`, { file: path });
  }
  return withDistinctNames([...pupils, ...added]);
}

/**
 * The submissions in a class's folder or zip, plain or as Moodle, Canvas or Teams gives it, sorted by name.
 * No file is held open, and none is unpacked to the disk.
 */
export async function findSubmissions(path: string, options: IntakeOptions): Promise<Submission[]> {
  const pupils = await pupilsAt(path, options).catch((error: unknown) => {
    throw placed(fileError(error, path), { file: path });
  });
  if (pupils.length === 0) {
    throw new InputError('there are no submissions here; it needs a file or a folder for each pupil', { file: path });
  }
  return pupils.map((pupil) => ({
    name: pupil.name,
    ...(pupil.id !== undefined && { id: pupil.id }),
    ...(pupil.origin && { origin: pupil.origin }),
    read: () => readWork(pupil),
  }));
}
