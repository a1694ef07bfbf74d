import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers';
import { type ProcessRoot, track } from '../../../files/leftovers.js';
import { childrenOf, identityOf, idsIn, readProc, statOf, type Thread, threadsOf } from './proc.js';
import { killWindowsTree } from './windows-tree.js';

/** The environment variable by which a run's descendants are known after they have left their parent. */
export const RUN_VARIABLE = 'QUESTJUDGE_RUN';

const MAX_KILL_MS = 5000;
const pause = new Int32Array(new SharedArrayBuffer(4));

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}

function killGroup(leader: number): void {
  const isWindows = process.platform === 'win32';
  if (isWindows) killWindowsTree(leader);
  kill(isWindows ? leader : -leader);
}

export function rootOf(pid: number, mark = '', output?: string): ProcessRoot {
  return { pid, mark, output, startTime: statOf(`/proc/${pid}`)?.startTime };
}

/** A process that leads a session, with all that it has started. Without /proc, only its group can be found. */
export class ProcessTree {
  /** Each member's start time, by its id. */
  private readonly members = new Map<number, number>();
  private untrack = (): void => {};

  constructor(private readonly root: ProcessRoot) {
    if (root.startTime !== undefined) this.members.set(root.pid, root.startTime);
  }

  /** The tree of a process that we have just started. Until `kill` has ended it, Ctrl-C does. */
  static tracked(pid: number | undefined, mark: string, output?: string): ProcessTree | undefined {
    if (pid === undefined) return undefined;
    const root = rootOf(pid, mark, output);
    const tree = new ProcessTree(root);
    tree.untrack = track({ kind: 'processes', root }, () => tree.killNow());
    return tree;
  }

  get isVisible(): boolean {
    return this.root.startTime !== undefined;
  }

  threads(): Thread[] {
    const found: Thread[] = [];
    for (const [pid, startTime] of this.members) {
      const stat = statOf(`/proc/${pid}`);
      if (stat?.startTime !== startTime) {
        this.members.delete(pid);
        continue;
      }
      const threads = threadsOf(pid, stat);
      found.push(...threads);
      for (const child of threads.flatMap(childrenOf)) this.adopt(child);
    }
    return found;
  }

  /** Looks through all processes for descendants whose parent has died. */
  findOrphans(): void {
    if (this.root.startTime === undefined) return;
    const newest = Number(readProc('/proc/loadavg').split(' ')[4]);
    if (newest === this.root.pid) return;
    const hasWrapped = !(newest > this.root.pid);
    for (const pid of idsIn('/proc')) {
      if ((pid > this.root.pid || hasWrapped) && !this.members.has(pid) && this.isDescendant(pid)) this.adopt(pid);
    }
  }

  /** Sends the signal, and says whether anything was left to send it to. */
  killOnce(): boolean {
    if (this.killMembers()) return true;
    this.findOrphans();
    return this.killMembers();
  }

  /** Blocks until all are dead, for when there will be no further turn of the event loop. */
  killNow(): void {
    const deadline = performance.now() + MAX_KILL_MS;
    while (this.killOnce() && performance.now() < deadline) Atomics.wait(pause, 0, 0, 1);
  }

  async kill(): Promise<void> {
    const deadline = performance.now() + MAX_KILL_MS;
    while (this.killOnce() && performance.now() < deadline) await new Promise((done) => setTimeout(done, 1));
    this.untrack();
  }

  private killMembers(): boolean {
    const living = this.threads().filter(({ state }) => state !== 'Z' && state !== 'X');
    if (living.length > 0 || !this.isVisible) killGroup(this.root.pid);
    for (const pid of new Set(living.map((thread) => thread.pid))) kill(pid);
    return living.length > 0;
  }

  private adopt(pid: number): void {
    const stat = this.members.has(pid) ? undefined : statOf(`/proc/${pid}`);
    if (stat !== undefined) this.members.set(pid, stat.startTime);
  }

  private isDescendant(pid: number): boolean {
    const stat = statOf(`/proc/${pid}`);
    if (stat === undefined || pid === process.pid || stat.startTime < (this.root.startTime ?? 0)) return false;
    return (
      stat.session === this.root.pid ||
      readProc(`/proc/${pid}/environ`).includes(`${RUN_VARIABLE}=${this.root.mark}\0`) ||
      (this.root.output !== undefined && identityOf(`/proc/${pid}/fd/1`) === this.root.output)
    );
  }
}
