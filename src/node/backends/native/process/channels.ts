import { closeSync, fchmodSync, openSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../../../files/files.js';
import { makeTemporaryFolder } from '../../temporary-folder.js';
import { borrowFifo } from './fifo.js';
import { identityOf } from './proc.js';

export const READ_BYTES = 64 * 1024;
const scratch = Buffer.allocUnsafe(READ_BYTES);

/** One of a program's standard streams, by the descriptors of its two ends. */
export interface Channel {
  readonly ours: number;
  readonly theirs: number;
  readonly path: string;
  readonly identity: string | undefined;
  /** A short read may leave more behind, as a terminal's does. Only an empty one shows that all has come. */
  readonly readsShort?: true;
}

function unlessBlocked(transfer: () => number): number {
  // Reading an empty FIFO throws, at every turn. Most of that error's cost is its stack trace, so we go without.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return transfer();
  } catch (error) {
    // A terminal gives EIO once its program has hung it up.
    if (errorCode(error) === 'EAGAIN' || errorCode(error) === 'EIO') return 0;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** What is there to be read, up to `READ_BYTES`. It may be nothing. */
export function readSome({ ours }: Pick<Channel, 'ours'>): Buffer {
  const length = unlessBlocked(() => readSync(ours, scratch, 0, scratch.length, null));
  return Buffer.from(scratch.subarray(0, length));
}

/** Writes what fits, and returns the rest. */
export function writeSome({ ours }: Channel, bytes: Buffer): Buffer {
  return bytes.length === 0 ? bytes : bytes.subarray(unlessBlocked(() => writeSync(ours, bytes)));
}

/** Opens the streams of one run, and closes them all together. */
export class Channels {
  private readonly closers: (() => void)[] = [];
  private readonly closedEnds = new Set<string>();
  private folder: string | undefined;

  fifo(theirMode: 'r' | 'w'): Channel {
    const { path, ours, giveBack } = borrowFifo();
    this.closers.push(giveBack, () => this.closedEnds.has(path) || closeSync(ours));
    return { ours, theirs: this.open(path, theirMode), path, identity: identityOf(path) };
  }

  /** A program that reads the FIFO then meets the end of its input. */
  closeOurEnd({ ours, path }: Channel): void {
    this.closedEnds.add(path);
    closeSync(ours);
  }

  /** A file that the program adds to while we read it. */
  log(name: string): Channel {
    const path = this.pathFor(name);
    return { theirs: this.open(path, 'a'), ours: this.open(path, 'r'), path, identity: undefined };
  }

  /** All of the input at once. It is a file, so writing it never blocks and the program can open it again. */
  wholeInput(content: string | Uint8Array): number {
    const path = this.pathFor('input');
    writeFileSync(path, content);
    const fd = this.open(path, 'r');
    fchmodSync(fd, 0o444);
    return fd;
  }

  close(): void {
    for (const close of this.closers.splice(0).reverse()) close();
  }

  open(path: string, mode: string | number): number {
    const fd = openSync(path, mode);
    this.closers.push(() => closeSync(fd));
    return fd;
  }

  private pathFor(name: string): string {
    if (this.folder === undefined) {
      const { path, remove } = makeTemporaryFolder();
      this.closers.push(remove);
      this.folder = path;
    }
    return join(this.folder, name);
  }
}
