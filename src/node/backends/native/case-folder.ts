import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, dirname, join, resolve, sep } from 'node:path';
import { notJudged } from '../../../core/backends/backend.js';
import type { DataFile, Run, Surroundings } from '../../../core/dialogue/program.js';
import { SYSTEM_FILES } from '../../../core/transcript/data-files.js';
import { packageFile } from '../../files/package-files.js';
import { makeTemporaryFolder } from '../temporary-folder.js';
import { changedFilesIn } from './changed-files.js';
import type { Launch } from './process/launch.js';

/** Whether a word of the command is a path from `home`. In `go run ./game`, `run` is not, even if a folder has that name. */
function isPath(word: string, isProgram: boolean, home: string): boolean {
  if (isProgram) return /[/\\]/.test(word);
  try {
    return statSync(resolve(home, word)).isFile() || /[./\\]/.test(word);
  } catch {
    return false;
  }
}

/** The same command, started in another folder. `main.py` becomes a full path, but a case's own `data.txt` stays as it is. */
function movedTo(folder: string, launch: Launch): Launch {
  const home = resolve(launch.cwd ?? '');
  const isGiven = (word: string): boolean =>
    word !== '.' && `${resolve(folder, word)}${sep}`.startsWith(folder + sep) && existsSync(resolve(folder, word));
  const command = launch.command.map((word, index) =>
    isPath(word, index === 0, home) && !isGiven(word) ? resolve(home, word) : word,
  );
  // `java Main` and `python3 -m main` look for their program in the working folder.
  const andHome = (paths: string | undefined): string => (paths ? `${paths}${delimiter}${home}` : home);
  const { CLASSPATH, PYTHONPATH } = launch.env;
  const env = { ...launch.env, PWD: folder, CLASSPATH: andHome(CLASSPATH), PYTHONPATH: andHome(PYTHONPATH) };
  return { ...launch, command, cwd: folder, env };
}

/**
 * A Python script may look for its files beside `__file__`, so a copy of it is run in the folder. Our wrapper comes
 * before it in the command. Its modules are still found where it was.
 */
function withScriptCopied(folder: string, launch: Launch): [Launch, DataFile[]] {
  const isScript = (word: string, index: number): boolean =>
    index > 0 && word.endsWith('.py') && !word.startsWith(packageFile('src')) && existsSync(word);
  const script = launch.command.find(isScript);
  if (script === undefined || existsSync(join(folder, basename(script)))) return [launch, []];
  const copy = { path: basename(script), bytes: readFileSync(script) };
  const command = launch.command.map((word) => (word === script ? join(folder, copy.path) : word));
  const PYTHONPATH = `${dirname(script)}${delimiter}${launch.env.PYTHONPATH}`;
  writeFileSync(join(folder, copy.path), copy.bytes);
  return [{ ...launch, command, env: { ...launch.env, PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1' } }, [copy]];
}

function layFiles(files: readonly DataFile[], folder: string): void {
  for (const { path, bytes } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** Links are followed, so that no run changes the case. Each copy can be written, even if the checkout is read-only. */
function copyFolder(from: string, to: string): void {
  for (const name of readdirSync(from).filter((each) => !SYSTEM_FILES.test(each))) {
    const [source, copy] = [join(from, name), join(to, name)];
    const stats = statSync(source);
    if (stats.isDirectory()) {
      mkdirSync(copy);
      copyFolder(source, copy);
    } else if (stats.isFile()) {
      copyFileSync(source, copy);
      chmodSync(copy, (stats.mode & 0o777) | 0o200);
    }
  }
}

export async function playSurrounded(
  launch: Launch,
  { args = [], files, original }: Surroundings,
  play: (launch: Launch) => Promise<Run>,
): Promise<Run> {
  const withArgs = (base: Launch): Launch => ({ ...base, command: [...base.command, ...args] });
  if (files === undefined) return play(withArgs(launch));
  const { path: folder, remove } = makeTemporaryFolder();
  try {
    if (original === undefined) layFiles(files, folder);
    else copyFolder(original, folder);
    const [moved, copies] = withScriptCopied(folder, movedTo(folder, launch));
    const run = await play(withArgs(moved));
    return { ...run, changedFiles: changedFilesIn(folder, [...files, ...copies]) };
  } catch (error) {
    return { turns: [], closing: '', end: notJudged(error) };
  } finally {
    remove();
  }
}
