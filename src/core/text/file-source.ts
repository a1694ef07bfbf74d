// Where an exercise and its cases are read from. The core itself knows of no disk.
import { InputError } from './errors.js';

const MIB = 1024 * 1024;
export const MAX_FILE_BYTES = 64 * MIB;
export const NO_SUCH_FILE = 'there is no such file or folder; check the path';
export const NOT_A_FILE = 'this is a folder; name a file';

/** The functions of Node's `path` that we use. Each source has its own, since Windows spells paths differently. */
export interface Paths {
  readonly sep: string;
  join(...parts: string[]): string;
  dirname(path: string): string;
  basename(path: string): string;
  extname(path: string): string;
  relative(from: string, to: string): string;
  resolve(...parts: string[]): string;
}

/** What can't be read is an `InputError` that names the path. */
export interface FileSource {
  readonly paths: Paths;
  /** Nothing, if there is nothing at that path, or only a link to nothing. `other` is a device or a pipe. */
  stat(path: string): { readonly kind: 'file' | 'folder' | 'other'; readonly size: number } | undefined;
  namesIn(folder: string): string[];
  /** The same for two paths that lead to one folder, as through a link. */
  realPath(folder: string): string;
  /** A file past the limit is refused unread. */
  read(file: string, maxBytes?: number): Uint8Array;
}

export function tooLarge(file: string, maxBytes: number): InputError {
  return new InputError(`this file is larger than the limit of ${maxBytes / MIB} MiB; use a smaller one`, { file });
}

/** A path from a folder, with `/` between its parts on every system. */
export function pathFrom({ paths }: FileSource, folder: string, path: string): string {
  return paths.relative(folder, path).replaceAll(paths.sep, '/');
}
