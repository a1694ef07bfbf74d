import { basename, delimiter, dirname, resolve } from 'node:path';
import type { StopSignal } from '../../../core/backends/backend.js';
import type { Program, Run, Script } from '../../../core/dialogue/program.js';
import { DEFAULT_SEED } from '../../../core/dialogue/random.js';
import { SCREEN_COMMANDS } from '../../../portable/working-copy.js';
import { packageFile } from '../../files/package-files.js';
import { locate } from '../../toolchains/find-tools.js';
import { chancePreload, NODE_FLAGS } from '../../toolchains/javascript.js';
import { playSurrounded } from './case-folder.js';
import { seesTurns } from './probe.js';
import type { Environment, Launch } from './process/launch.js';
import { chanceEnvironment, playProcess, type TurnSource } from './process/play-process.js';
import { playRedirected } from './process/play-redirected.js';
import { buffered, unbuffered } from './process/unbuffered.js';

const PYTHON = /^(python|pypy|py)[\d.]*(\.exe)?$/i;
const NODE = /^node(js)?(\.exe)?$/i;

export interface CommandLaunchOptions {
  readonly cwd?: string;
  readonly env?: Environment;
  readonly stderr?: 'merge';
  readonly terminal?: boolean;
  readonly signal?: StopSignal;
  /** `false` does without /proc, as on a system that has none. So does QUESTJUDGE_NO_PROBE=1. */
  readonly probe?: boolean;
  /** Makes Python repeatable, as it is when it is marked. */
  readonly seed?: number;
}

/** pyenv's shim takes longer to start than most programs take to run, so the real Python is found once and run directly. */
async function withoutShim(launch: Launch): Promise<Launch> {
  const { command, cwd, env } = launch;
  const [file = '', ...args] = command;
  const shim = PYTHON.test(basename(file)) ? locate(file.includes('/') ? resolve(cwd ?? '', file) : file) : undefined;
  if (shim === undefined || !/pyenv[^/]*\/shims$/.test(dirname(shim))) return launch;
  const question = ['-I', '-S', '-c', 'import sys; print(sys.executable)'];
  const { execa } = await import('execa');
  const { stdout, failed } = await execa(shim, question, { cwd, reject: false, stdin: 'ignore' });
  if (failed || locate(stdout) === undefined) return launch;
  return { cwd, command: [stdout, ...args], env: { ...env, PATH: `${dirname(stdout)}${delimiter}${env.PATH}` } };
}

/** The same launch with our wrapper in front of its script, if it runs Python with a script, `-m` or `-c`. */
function wrapped({ command: [file = '', ...args], cwd, env }: Launch, seed: number | undefined): Launch | undefined {
  if (!PYTHON.test(basename(file))) return undefined;
  const isValue = (index: number): boolean => /^-[WX]$/.test(args[index - 1] ?? '');
  const script = args.findIndex((arg, index) => !isValue(index) && /^(-[mc]$|[^-])/.test(arg));
  if (script < 0) return undefined;
  const command = [file, ...args.toSpliced(script, 0, packageFile('src/python/launcher/wrapper.py'))];
  const settings = { QUESTJUDGE_SEED: `${seed}`, QUESTJUDGE_SCREEN_COMMANDS: SCREEN_COMMANDS.join(' ') };
  return { command, cwd, env: seed === undefined ? env : { ...env, ...settings, PYTHONHASHSEED: '0' } };
}

/** A launch that takes up a script's draws and clock, if it has any and the command is Python or Node. */
function scripted(launch: Launch, script: Script): Launch | undefined {
  if (script.surroundings?.chance === undefined) return undefined;
  const [file = '', ...args] = launch.command;
  const own = { ...launch, env: { ...launch.env, ...chanceEnvironment(script) } };
  if (NODE.test(basename(file))) return { ...own, command: [file, '--require', chancePreload(), ...args] };
  return wrapped(own, DEFAULT_SEED);
}

function forDialogue(launch: Launch): Launch {
  return { ...launch, env: unbuffered(launch.env) };
}

export function runsPython([file = '']: readonly string[]): boolean {
  return PYTHON.test(basename(file));
}

/** The caller's own command as a program. It runs in the caller's folder and environment, with no sandbox. */
export async function commandProgram(command: readonly string[], options: CommandLaunchOptions = {}): Promise<Program> {
  const [file = '', ...args] = command;
  const flags = NODE.test(basename(file)) ? NODE_FLAGS : [];
  const [launch, isWatched] = await Promise.all([
    withoutShim({
      command: [file, ...flags, ...args],
      cwd: options.cwd,
      env: buffered({ ...process.env, ...options.env }),
    }),
    options.probe !== false && seesTurns({ sandbox: false }),
  ]);
  const inTerminal =
    options.terminal &&
    (await (await import('./terminal/play-in-terminal.js')).terminalPlayer(isWatched, options.env?.TERM));
  const python = wrapped(launch, options.seed);
  const usual = options.seed === undefined ? launch : (python ?? launch);
  return {
    showsTurns: isWatched || python !== undefined,
    takesRedirection: true,
    play(script, limits) {
      const start = (chosen: Launch, play: (placed: Launch) => Promise<Run>): Promise<Run> =>
        playSurrounded(
          { ...chosen, mergesErrors: options.stderr === 'merge', signal: options.signal },
          script.surroundings ?? {},
          play,
        );
      const converse = (chosen: Launch, turns: TurnSource): Promise<Run> =>
        start(forDialogue(chosen), (placed) => playProcess(placed, turns, script, limits));
      const redirection = script.kind === 'whole' && script.redirection;
      if (redirection) return start(usual, (placed) => playRedirected(placed, redirection, limits));
      const own = scripted(launch, script);
      if (inTerminal) return start(forDialogue(own ?? usual), (placed) => inTerminal(placed, script, limits));
      if (isWatched) return converse(own ?? usual, 'watched');
      return python === undefined || script.kind === 'whole'
        ? converse(own ?? usual, 'none')
        : converse(own ?? python, 'announced');
    },
  };
}
