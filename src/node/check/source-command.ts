// A program that is named by its source file, such as `solution.cpp`.
import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { BuildFailure } from '../../core/backends/backend.js';
import type { Program } from '../../core/dialogue/program.js';
import { DEFAULT_SEED } from '../../core/dialogue/random.js';
import { INSTALLED_LANGUAGES } from '../../core/languages/languages.js';
import type { Warn } from '../../core/text/errors.js';
import type { BuiltCommand } from '../backends/native/source-command.js';
import { isFolder, readBytes } from '../files/files.js';
import { locate } from '../toolchains/find-tools.js';
import { type CheckedCommandOptions, programOf } from './command-program.js';
import { splitWords } from './split-words.js';

/** What one check must remove when it is over. */
export type CleanUps = (() => unknown)[];

/**
 * Whether a command's first word is a source to build. An executable `#!` script is not, nor is `go` just because a
 * folder has that name.
 */
export function isSource(word: string, path: string): boolean {
  if (word === '' || !existsSync(path)) return false;
  if (isFolder(path)) return locate(word) === undefined || /[\\/]/.test(word);
  if (!INSTALLED_LANGUAGES.some(({ extensions }) => extensions.includes(extname(path).toLowerCase()))) return false;
  const isRunnable = /[\\/]/.test(word) ? locate(path) !== undefined : locate(word) !== undefined;
  return !(isRunnable && readBytes(path).toString('latin1', 0, 2) === '#!');
}

/** The same command, with a source file or a folder of sources at its start replaced by what runs it. */
export async function builtCommand(
  command: readonly string[],
  { cwd, buildFlags = '', signal }: CheckedCommandOptions,
  cleanUps: CleanUps,
): Promise<Omit<BuiltCommand, 'dispose'> | BuildFailure> {
  const [word = '', ...args] = command;
  const path = resolve(cwd ?? '', word);
  if (!isSource(word, path)) return { kind: 'built', command };
  const built = await (await import('../backends/native/source-command.js')).buildCommand(
    path,
    {
      flags: splitWords(buildFlags),
      cwd: resolve(cwd ?? ''),
    },
    signal,
  );
  if (built.kind !== 'built') return built;
  cleanUps.push(built.dispose);
  const newer = args.length === 0 ? built.newer : undefined;
  return { kind: 'built', command: [...built.command, ...args], newer, warnings: built.warnings };
}

/** A program whose every run ends as its build did. */
function unbuiltProgram(end: BuildFailure): Program {
  return { showsTurns: true, takesRedirection: true, play: async () => ({ turns: [], closing: '', end }) };
}

/** What follows `--`, built if it is a source file, with the command that really runs it. A failed build has none. */
export async function builtProgram(
  given: readonly string[],
  options: CheckedCommandOptions,
  warn: Warn,
  cleanUps: CleanUps,
): Promise<{ readonly program: Program; readonly command?: readonly string[] }> {
  if (options.pseudocode) return { program: await programOf(given, options, warn), command: given };
  const built = await builtCommand(given, options, cleanUps);
  if (built.kind !== 'built') return { program: unbuiltProgram(built) };
  for (const line of built.warnings ?? []) warn(line.replace(': warning: ', ': '), {});
  const program = await programOf(built.command, options, warn);
  const newer = built.newer?.wrap(program, {
    seed: options.seed ?? DEFAULT_SEED,
    mergesErrors: options.stderr === 'merge',
  });
  return { program: newer ?? program, command: built.command };
}
