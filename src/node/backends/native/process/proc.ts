// Readers for Linux's /proc. A process can vanish at any moment, so what can't be read is empty, never an error.
import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const scratch = Buffer.allocUnsafe(256 * 1024);

/** A thread, by its folder: `/proc/PID/task/TID`. */
export interface Thread {
  readonly pid: number;
  readonly folder: string;
  readonly isMain: boolean;
  /** As in `Stat`, at the time when the thread was listed. */
  readonly state: string;
}

export interface Stat {
  readonly name: string;
  /** `R` runnable, `D` waiting for the disk, `S` asleep, `Z` dead, and so on. */
  readonly state: string;
  readonly session: number;
  readonly threadCount: number;
  /** With that of the children that it has waited for. */
  readonly cpuSeconds: number;
  /** Tells a process from a later one with the same id. */
  readonly startTime: number;
}

/** The result is only valid until the next read. */
function readInto(path: string, length: number, position: bigint | null): Buffer {
  // Only on Linux. Wine shows the host's /proc, where our process ids belong to other processes.
  if (process.platform !== 'linux') return scratch.subarray(0, 0);
  let fd: number | undefined;
  try {
    fd = openSync(path, 'r');
    return scratch.subarray(0, readSync(fd, scratch, 0, Math.min(length, scratch.length), position));
  } catch {
    return scratch.subarray(0, 0);
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export function readProc(path: string): string {
  return readInto(path, scratch.length, null).toString('latin1');
}

export function readMemory(pid: number, address: bigint, length: number): Buffer {
  return Buffer.from(readInto(`/proc/${pid}/mem`, length, address));
}

/** The numbered entries of a folder: processes or threads. */
export function idsIn(folder: string): number[] {
  try {
    return readdirSync(folder).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export function threadsOf(pid: number, stat: Stat): Thread[] {
  if (stat.threadCount === 1) return [{ pid, folder: `/proc/${pid}/task/${pid}`, isMain: true, state: stat.state }];
  return idsIn(`/proc/${pid}/task`).map((tid) => {
    const folder = `/proc/${pid}/task/${tid}`;
    // One that has just ended was running a moment ago.
    return { pid, folder, isMain: tid === pid, state: statOf(folder)?.state ?? 'R' };
  });
}

export function childrenOf(thread: Thread): number[] {
  return readProc(`${thread.folder}/children`).split(' ').filter(Boolean).map(Number);
}

export function statOf(folder: string): Stat | undefined {
  const text = readProc(`${folder}/stat`);
  if (text === '') return undefined;
  const nameEnd = text.lastIndexOf(')');
  const fields = text.slice(nameEnd + 2).split(' ', 20);
  return {
    name: text.slice(text.indexOf('(') + 1, nameEnd),
    state: fields[0] ?? '',
    session: Number(fields[3]),
    threadCount: Number(fields[17]),
    cpuSeconds: fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND,
    startTime: Number(fields[19]),
  };
}

/** How long a thread has run or queued for a processor. It changes whenever the thread wakes. */
export function awakeNanoseconds(thread: Thread): number {
  const [running = 0, queueing = 0] = readProc(`${thread.folder}/schedstat`).split(' ').map(Number);
  return running + queueing;
}

/** How many reads a process has finished, if the kernel counts them. */
export function readCountOf(pid: number): string | undefined {
  return /^syscr: (\d+)/m.exec(readProc(`/proc/${pid}/io`))?.[1];
}

/** Resident memory, without the mapped files that the system can drop. */
export function residentMib(pid: number): number {
  const sizes = readProc(`/proc/${pid}/status`).matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm);
  return [...sizes].reduce((sum, [, kib]) => sum + Number(kib), 0) / 1024;
}

/** Names a file, however it was opened. */
export function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}
