// Files in memory, to show that the core needs no disk.
import { basename, dirname, extname, join, relative, resolve } from 'pathe';
import { InputError } from '../../src/core/text/errors.js';
import {
  type FileSource,
  MAX_FILE_BYTES,
  NO_SUCH_FILE,
  NOT_A_FILE,
  tooLarge,
} from '../../src/core/text/file-source.js';

export function treeSource(tree: ReadonlyMap<string, Uint8Array>): FileSource {
  const absolute = (...parts: string[]): string => resolve('/', ...parts);
  const files = new Map([...tree].map(([path, bytes]) => [absolute(path), bytes]));
  const namesIn = (folder: string): string[] => {
    const prefix = absolute(folder).replace(/\/?$/, '/');
    const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, '')))];
  };
  const stat: FileSource['stat'] = (path) => {
    const bytes = files.get(absolute(path));
    if (bytes) return { kind: 'file', size: bytes.length };
    return namesIn(path).length > 0 ? { kind: 'folder', size: 0 } : undefined;
  };
  return {
    paths: { sep: '/', join, dirname, basename, extname, relative, resolve: absolute },
    stat,
    namesIn,
    realPath: absolute,
    read(file, maxBytes = MAX_FILE_BYTES) {
      const bytes = files.get(absolute(file));
      if (bytes === undefined) throw new InputError(stat(file) ? NOT_A_FILE : NO_SUCH_FILE, { file });
      if (bytes.length > maxBytes) throw tooLarge(file, maxBytes);
      return bytes;
    },
  };
}
