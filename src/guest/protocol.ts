// What passes between the guest and whoever embeds it, such as Node's child process or a page's worker.
import type { End } from '../core/dialogue/dialogue.js';

/** Where a job's files must hold the folders of src/python. The native sandbox has them in the same place. */
export const TOOLS = '/box/tools';

/** The functions of `runner.py`. `warm_up` makes the snapshot, and `play` needs the memory that `load` has left. */
export type GuestTask = 'warm_up' | 'load' | 'play' | 'explore';

/** One call of `runner.py`. It gets a new file system, and memory that has just been restored. */
export interface GuestJob {
  readonly task: GuestTask;
  /** Our Python writes this before its text on /dev/unsupported. Text without it is the program's, and is ignored. */
  readonly key?: string;
  readonly maxMemoryBytes: number;
  readonly maxOutputBytes: number;
}

/** `connection` carries the messages of `messages.py`, and `snapshot` the memory that `warm_up` leaves. */
export type GuestStream = 'connection' | 'stdout' | 'stderr' | 'snapshot';

/** A job's only link with the world. Python waits during each call, so neither can be asynchronous. */
export interface GuestLink {
  /** The next message for the job: a line of JSON, with its line end. Empty if no more will come. */
  readLine(): Uint8Array;
  /** The bytes are valid only during the call. */
  write(stream: GuestStream, bytes: Uint8Array): void;
}

/** The line for an `explore` job from a link that has no message yet, and can't wait for one. */
export const PAUSE = '[]\n';

export type JobEnding =
  | Extract<End, { kind: 'over-limit' | 'not-judged' }>
  | { readonly kind: 'exited'; readonly code: number }
  | { readonly kind: 'killed'; readonly signal: string };

export interface JobResult {
  readonly ending: JobEnding;
  /** The size of the WebAssembly memory, which never shrinks. */
  readonly memoryBytes: number;
}

/** The guest may have no `TextDecoder`, so the text that it reads is kept to ASCII. */
export function asciiText(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

/** Why a program that needs something, such as "threads", can't be judged. */
export function lacking(need: string): string {
  return `the program needs ${need}, which Python in WebAssembly lacks; run it yourself, or mark it on Linux with --backend native`;
}
