// A zip that is named as a path stands for the folder that it holds.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CaseResult } from '../../../core/judge/result.js';
import { InputError, type Warn } from '../../../core/text/errors.js';
import { makeTemporaryFolder } from '../../backends/temporary-folder.js';
import { isFolder } from '../../files/files.js';
import type { CleanUps } from '../source-command.js';

export function isZip(path: string): boolean {
  return path.toLowerCase().endsWith('.zip') && !isFolder(path);
}

/** The temporary folders of one check's zips, which the user knows only by the zips' names. */
export class Zips {
  private readonly names = new Map<string, string>();

  constructor(private readonly cleanUps: CleanUps) {}

  /** The paths, with a folder in place of each zip. */
  async unpack(paths: readonly string[], isUpdate: boolean): Promise<string[]> {
    const folders: string[] = [];
    for (const path of paths) {
      if (isZip(path) && isUpdate)
        throw new InputError("--update can't write into a zip; unpack it first", { file: path });
      folders.push(isZip(path) ? await this.folderOf(path) : path);
    }
    return folders;
  }

  warner(warn: Warn): Warn {
    return (message, { file, line }) => warn(message, { file: file && this.shown(file), line });
  }

  result(result: CaseResult): CaseResult {
    const { name, file, inputFile } = result;
    const input = inputFile !== undefined && { inputFile: this.shown(inputFile) };
    return { ...result, name: this.shown(name), file: this.shown(file), ...input };
  }

  error(error: unknown): unknown {
    if (!(error instanceof InputError) || error.file === undefined || this.shown(error.file) === error.file)
      return error;
    return new InputError(error.problem, { file: this.shown(error.file), line: error.line });
  }

  private shown(path: string): string {
    const [folder, zip] = [...this.names].find(([each]) => path.startsWith(each)) ?? ['', ''];
    return zip + path.slice(folder.length);
  }

  private async folderOf(zip: string): Promise<string> {
    const { path, remove } = makeTemporaryFolder();
    this.cleanUps.push(remove);
    this.names.set(path, zip);
    await (await import('./unzip.js')).unzip(zip, path);
    const [first, ...others] = readdirSync(path).filter((name) => name !== '__MACOSX' && !name.startsWith('.'));
    return first !== undefined && others.length === 0 && isFolder(join(path, first)) ? join(path, first) : path;
  }
}
