import type { ChildProcess, SpawnOptions } from 'node:child_process';
import spawn from 'cross-spawn';
import { notJudged, type StopSignal } from '../../../../core/backends/backend.js';
import { whenStopped } from '../../../../core/backends/stop-signal.js';
import type { End } from '../../../../core/dialogue/dialogue.js';
import { uninterrupted } from '../../../files/leftovers.js';
import type { Thread } from './proc.js';
import { ProcessTree, RUN_VARIABLE } from './process-tree.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** How to start a process. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd?: string | undefined;
  /** The whole environment: nothing is inherited. */
  readonly env: Environment;
  /** Kills it. */
  readonly signal?: StopSignal | undefined;
  /** The user and group id that root starts it as. */
  readonly user?: number;
  /** Its stderr goes where its stdout does, as on a terminal. */
  readonly mergesErrors?: boolean;
  /** A wrapper writes `STARTED` to stderr just before it runs the program. A failure before that is not the program's. */
  readonly announcesStart?: boolean;
  /** Bubblewrap adds two processes, and reports a fatal signal as a shell does. */
  readonly isSandboxed?: boolean;
  /** For a wrapper that pauses before the program starts. It is called at each sample until it returns true. */
  readonly resume?: (threads: readonly Thread[]) => boolean;
}

export const STARTED = 0x06;

/** The end of a command that the system refused to start, with this error code. */
export function notStarted([name]: readonly string[], code: string | undefined, detail: string | undefined): End {
  if (code === 'ENOENT' && name?.includes(' '))
    return notJudged(`${name} was not found; no shell splits a command, so give each of its words apart`);
  if (code === 'ENOENT') return notJudged(`${name} was not found; check its name and the folder, or install it`);
  if (code === 'EACCES') return notJudged(`${name} is not executable; name its interpreter first, or use chmod +x`);
  return notJudged(`${name} could not be started: ${detail}`);
}

let launches = 0;

/** A new value for `RUN_VARIABLE`. */
export function newMark(): string {
  launches += 1;
  return `${process.pid}.${launches}`;
}

/** How a process ended. One that could not be started has only an `error`. */
export interface ProcessExit {
  readonly exitCode?: number | null;
  readonly signal?: string | null;
  readonly error?: NodeJS.ErrnoException;
}

/** There is no `child` and no `tree` if it could not be started. `ended` never rejects. */
export interface StartedProcess {
  readonly child?: ChildProcess | undefined;
  readonly tree?: ProcessTree | undefined;
  readonly ended: Promise<ProcessExit>;
}

/** The tree of a process that has just started. `signal` kills it, until it has ended. */
export function tracking(
  pid: number | undefined,
  mark: string,
  ended: Promise<ProcessExit>,
  signal: StopSignal | undefined,
  output?: string,
): ProcessTree | undefined {
  const tree = ProcessTree.tracked(pid, mark, output);
  void ended.then(whenStopped(signal, () => tree?.killOnce()));
  return tree;
}

/**
 * Starts a process in a session of its own, with a mark that its descendants inherit. `output` is the identity of its
 * stdout. It does without execa, which takes longer to load than most programs take to run.
 */
export function start(
  { command: [file = '', ...args], cwd, env, user, signal }: Launch,
  stdio: readonly (number | 'pipe')[],
  output?: string,
): StartedProcess {
  const mark = newMark();
  const options: SpawnOptions = {
    cwd,
    env: { ...env, [RUN_VARIABLE]: mark },
    uid: user,
    gid: user,
    stdio: [...stdio],
    detached: process.platform !== 'win32',
    windowsHide: true,
  };
  try {
    return uninterrupted(() => {
      const child = spawn(file, args, options);
      const ended = new Promise<ProcessExit>((resolve) => {
        // cross-spawn takes exit code 1 from the Microsoft Store's Python for a missing program, though it has started.
        child.on('error', (error) => child.pid === undefined && resolve({ error }));
        child.on('close', (exitCode, fatal) => resolve({ exitCode, signal: fatal }));
      });
      // It may end without reading all that we write.
      child.stdin?.on('error', () => {});
      return { child, tree: tracking(child.pid, mark, ended, signal, output), ended };
    });
  } catch (error) {
    return { ended: Promise.resolve({ error: error as NodeJS.ErrnoException }) };
  }
}
