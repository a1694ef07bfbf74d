import { basename, delimiter, dirname } from 'node:path';
import { execa } from 'execa';
import type { Program } from '../dialogue/program.js';
import { packageFile } from '../text/package-files.js';
import type { Launch } from './launch.js';
import { locate } from './locate.js';
import { playProcess } from './play-process.js';
import { seesTurns } from './probe.js';
import { NODE_FLAGS, unbuffered } from './unbuffered.js';

const PYTHON = /^(python|pypy|py)[\d.]*(\.exe)?$/i;
const NODE = /^node(js)?(\.exe)?$/i;

export interface CommandOptions {
  readonly cwd?: string;
  /** `false` does without /proc, as on a system that has none. So does QUESTJUDGE_NO_PROBE=1. */
  readonly probe?: boolean;
}

/** A version manager's shim takes longer than most programs, so it is asked once what it would run. */
async function withoutShim(launch: Launch): Promise<Launch> {
  const { command, cwd, env } = launch;
  const [file = '', ...args] = command;
  const shim = PYTHON.test(basename(file)) ? locate(file, cwd) : undefined;
  if (shim === undefined || !/pyenv[^/]*\/shims$/.test(dirname(shim))) return launch;
  const question = ['-I', '-S', '-c', 'import sys; print(sys.executable)'];
  const { stdout, failed } = await execa(shim, question, { cwd, reject: false, stdin: 'ignore' });
  if (failed || locate(stdout) === undefined) return launch;
  return { cwd, command: [stdout, ...args], env: { ...env, PATH: `${dirname(stdout)}${delimiter}${env.PATH}` } };
}

/** The same command with the announcer in front of its script, if it is Python and has one. */
function announced([file = '', ...args]: readonly string[]): string[] | undefined {
  if (!PYTHON.test(basename(file))) return undefined;
  const isValue = (index: number): boolean => /^-[WX]$/.test(args[index - 1] ?? '');
  const script = args.findIndex((arg, index) => !isValue(index) && /^(-[mc]$|[^-])/.test(arg));
  if (script < 0) return undefined;
  return [file, ...args.toSpliced(script, 0, packageFile('src', 'runner', 'python', 'announcer.py'))];
}

/** The caller's own command as a program. It runs in the caller's folder and environment, with no sandbox. */
export async function commandProgram(command: readonly string[], options: CommandOptions = {}): Promise<Program> {
  const [file = '', ...args] = command;
  const flags = NODE.test(basename(file)) ? NODE_FLAGS : [];
  const [launch, isWatched] = await Promise.all([
    withoutShim({ command: [file, ...flags, ...args], cwd: options.cwd, env: unbuffered(process.env) }),
    options.probe !== false && seesTurns(),
  ]);
  if (isWatched) return { showsTurns: true, play: (script, limits) => playProcess(launch, 'watched', script, limits) };
  const announcing = announced(launch.command);
  return {
    showsTurns: announcing !== undefined,
    play: (script, limits) =>
      announcing === undefined || script.kind === 'whole'
        ? playProcess(launch, 'none', script, limits)
        : playProcess({ ...launch, command: announcing }, 'announced', script, limits),
  };
}
