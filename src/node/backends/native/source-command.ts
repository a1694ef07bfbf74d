// Builds a source file of the user's as a contest judge does, and gives the command that runs it.

import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { type BuildFailure, notJudged, type StopSignal } from '../../../core/backends/backend.js';
import { newerThan } from '../../../core/backends/newer-python/second-opinion.js';
import { prepareProgram } from '../../../core/backends/prepare.js';
import { type Found, findProgram } from '../../../core/languages/entry.js';
import type { InstalledLanguage, Source } from '../../../core/languages/language.js';
import { readProgram } from '../../../core/languages/read-program.js';
import { InputError } from '../../../core/text/errors.js';
import { tidyErrors } from '../../../portable/tidy-errors.js';
import { fileOf, workingCopy } from '../../../portable/working-copy.js';
import { disk } from '../../files/disk.js';
import { isFolder } from '../../files/files.js';
import { nodeHost } from '../../host.js';
import { toolchainOf, toolsOf } from '../../toolchains/toolchains.js';
import type { ContestBuild } from '../../toolchains/tools.js';
import { missingToolchain } from './build.js';
import { type NewerPython, newerPythonFor } from './python/source-file.js';
import { compile } from './recipe.js';
import { Workspace } from './workspace.js';

const MAX_NEIGHBOUR_BYTES = 2 ** 20;

export interface BuiltCommand {
  readonly kind: 'built';
  readonly command: readonly string[];
  /** For Python, if this machine's is older than the one in WebAssembly. */
  readonly newer?: NewerPython | undefined;
  /** The compiler's, if a flag such as `-Wall` asked for them. */
  readonly warnings?: readonly string[];
  dispose(): void;
}

function installedProgram(path: string): Found<InstalledLanguage> {
  const found = findProgram(readProgram(disk, path));
  if (found === undefined || found.language.runner === 'built-in')
    throw new InputError('there is no program here in a language that can be built; give its command', { file: path });
  return { ...found, language: found.language };
}

/** The program of one file, with the files beside it that it includes or imports. The rest are other solutions. */
function withNeighbours(found: Found<InstalledLanguage>, path: string): Found<InstalledLanguage> {
  const { language, entry } = found;
  const extensions = [...language.extensions, ...(language.headers ?? [])];
  const isSmallFile = (name: string): boolean => {
    const stats = statSync(join(dirname(path), name), { throwIfNoEntry: false });
    return stats?.isFile() === true && stats.size <= MAX_NEIGHBOUR_BYTES;
  };
  const neighbours = readdirSync(dirname(path))
    .filter((name) => name !== basename(path) && extensions.includes(extname(name)) && isSmallFile(name))
    .flatMap((name) => readProgram(disk, join(dirname(path), name)))
    .map(({ path: name, bytes }): Source => ({ path: name, name, text: new TextDecoder().decode(bytes) }));
  const sources = new Set([entry]);
  for (const source of sources) for (const used of language.uses(source, neighbours)) sources.add(used);
  return { ...found, sources: [...sources], all: [...sources] };
}

/** The program in a folder, or that of a file with its neighbours. */
export function programAt(path: string): Found<InstalledLanguage> {
  const own = installedProgram(path);
  return isFolder(path) ? own : withNeighbours(own, path);
}

/** Python is compiled as `mark` compiles it, only so that a syntax error or an empty file is `CE` here too. */
async function syntaxFailure(path: string): Promise<BuildFailure | undefined> {
  const prepared = await prepareProgram(nodeHost, readProgram(disk, path), {
    backend: 'native',
    sandbox: false,
    seed: 0,
  });
  if (prepared.kind === 'ready') await prepared.dispose();
  return prepared.kind === 'not-compiled' ? { kind: prepared.kind, errors: prepared.errors } : undefined;
}

/** `path` is a source file, or a folder that holds one program. */
export async function buildCommand(
  path: string,
  given: Omit<ContestBuild, 'home'>,
  signal?: StopSignal,
): Promise<BuiltCommand | BuildFailure> {
  const found = programAt(path);
  const { language } = found;
  const toolchain = await toolchainOf(language);
  if (toolchain === undefined) return notJudged(missingToolchain(language));
  const tools = toolsOf(language);
  if (tools.recipe === undefined) {
    const script = isFolder(path) ? resolve(path, found.entry.path) : resolve(path);
    const failure = process.platform === 'win32' ? undefined : await syntaxFailure(path);
    const newer = newerThan({ python: toolchain.version }, nodeHost) ? newerPythonFor(found, toolchain) : undefined;
    const command = [toolchain.command ?? toolchain.executable, script];
    return failure ?? { kind: 'built', command, newer, dispose: () => newer?.dispose() };
  }
  if (process.platform === 'win32')
    return notJudged(`on Windows only Python can be run by its file's name; give the command that runs this program`);
  const obstacle = tools.obstacle?.(found);
  if (obstacle !== undefined) return notJudged(obstacle);
  const home = resolve(isFolder(path) ? path : dirname(path));
  const workspace = new Workspace({ sandbox: false }, signal);
  const recipe = await (tools.contestRecipe?.({ ...given, home }) ?? tools.recipe)(found, toolchain, workspace);
  workspace.fill(workingCopy(found, toolsOf(language)), recipe.staged.map(fileOf));
  let failure: BuildFailure | undefined;
  for (const { build, run } of recipe.ways) {
    let warnings: string[] = [];
    const failed = await compile(workspace, build, (messages) => {
      const lines = given.flags.some((flag) => flag.startsWith('-W')) ? messages.split('\n') : [];
      warnings = lines.filter((line) => /^\S.*: warning: /.test(line)).map((line) => workspace.withoutPaths(line));
    });
    failure ??= failed;
    if (failed !== undefined) continue;
    // This lays out the files and tools that the command names.
    workspace.running(run);
    return { kind: 'built', command: run.command, warnings, dispose: () => workspace.dispose() };
  }
  workspace.dispose();
  if (failure?.kind !== 'not-compiled') return failure ?? notJudged('there is no way to build this program');
  const errors = tidyErrors(workspace.withoutPaths(failure.errors), toolsOf(language), recipe.staged);
  const fault = tools.buildFault?.(errors, found, toolchain);
  return fault === undefined ? { kind: 'not-compiled', errors } : notJudged(fault);
}
