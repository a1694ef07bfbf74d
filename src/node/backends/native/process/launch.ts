import { execa, type Options, type ResultPromise } from 'execa';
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
  /** The first process is `measured.py`, and what it uses is not the program's. */
  readonly isMeasured?: boolean;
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

/**
 * Starts a process in a session of its own, with a mark that its descendants inherit. It never rejects.
 * `output` is the identity of its stdout. There is no tree if it could not be started.
 */
export function start(
  { command: [file = '', ...args], cwd, env, user, signal }: Launch,
  stdio: readonly (number | 'pipe')[],
  output?: string,
): { subprocess: ResultPromise; tree: ProcessTree | undefined } {
  launches += 1;
  const mark = `${process.pid}.${launches}`;
  const options: Options = {
    cwd,
    env: { ...env, [RUN_VARIABLE]: mark },
    extendEnv: false,
    uid: user,
    gid: user,
    // execa's types allow only the first few descriptors, though any works.
    stdio: stdio as Options['stdio'],
    detached: process.platform !== 'win32',
    cleanup: false,
    buffer: false,
    reject: false,
  };
  return uninterrupted(() => {
    const subprocess = execa(file, args, options);
    const tree = ProcessTree.tracked(subprocess.pid, mark, output);
    void subprocess.then(whenStopped(signal, () => tree?.killOnce()));
    return { subprocess, tree };
  });
}
