// Node's own pipes to a child are sockets, which a program can't open as /dev/stdin and we can't look into.

import { execFileSync } from 'node:child_process';
import { chmodSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import { makeTemporaryFolder } from '../../temporary-folder.js';

const BATCH = 12;
/** Opens a FIFO as neither reader nor writer. Linux then still empties it when a run has closed its ends. */
const O_PATH = 0o10000000;

const spare: number[] = [];

/** They are made in batches and used again, because making one takes a process. None keeps a name on the disk. */
function makeBatch(): number[] {
  const { path: folder, remove } = makeTemporaryFolder();
  try {
    const paths = Array.from({ length: BATCH }, (_, index) => join(folder, String(index)));
    execFileSync('mkfifo', paths, { stdio: 'ignore' });
    return paths.map((path) => openSync(path, O_PATH));
  } finally {
    remove();
  }
}

export interface Fifo {
  readonly path: string;
  /** Our end, which reads and writes and never blocks. */
  readonly ours: number;
  /** For when every end has been closed. */
  giveBack(): void;
}

export function borrowFifo(): Fifo {
  if (spare.length === 0) spare.push(...makeBatch());
  const handle = spare.pop() as number;
  const path = `/proc/self/fd/${handle}`;
  // A program in the sandbox is another user, and may open it again as /dev/stdin.
  chmodSync(path, 0o666);
  return { path, ours: openSync(path, constants.O_RDWR | constants.O_NONBLOCK), giveBack: () => spare.push(handle) };
}
