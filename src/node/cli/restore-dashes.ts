// PowerShell removes the first `--` when it calls npm's `.ps1` shim, so `check cases -- python3 a.py` comes without it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Option } from 'commander';
import { InputError } from '../../core/text/errors.js';
import { findCases } from '../../core/transcript/find-cases.js';
import { BUILT_INS } from '../exercise/locate.js';
import { disk } from '../files/disk.js';
import { isFolder } from '../files/files.js';
import { locate } from '../toolchains/find-tools.js';

/** A file that is no case, or the name of an installed program. A misspelt case is neither, and keeps its own error. */
function startsCommand(word: string): boolean {
  if (isFolder(word) || BUILT_INS.includes(word) || /\.(zip|in|out|ans|txt)$/i.test(word)) return false;
  if (!existsSync(word)) return (locate(word) ?? locate(resolve(word))) !== undefined;
  try {
    findCases(disk, [word], () => {}, true);
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** The arguments, with `--` before the first that starts a command. A case, or `--exercise`, must come before it. */
export function restoreDashes(args: readonly string[], options: readonly Option[]): readonly string[] {
  let hasCases = false;
  for (let index = 1; index < args.length && args[index] !== '--'; index += 1) {
    const word = args[index] ?? '';
    if (!word.startsWith('-') && hasCases && startsCommand(word)) return args.toSpliced(index, 0, '--');
    hasCases ||= !word.startsWith('-') || word.startsWith('--exercise');
    if (options.some(({ long, required }) => long === word && required)) index += 1;
  }
  return args;
}
