// A child process that holds one Python in WebAssembly, and runs jobs in it one at a time.

import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { GuestStream, JobResult } from '../../../guest/protocol.js';
import { ERRORS_TAIL_BYTES } from '../../../portable/recording.js';
import { Interpreter, type JobRequest } from '../../../portable/wasm/interpreter.js';
import { trackedChild } from '../../files/leftovers.js';
import { asset } from './assets.js';
import {
  asciiJson,
  FRAME,
  type FramedJob,
  type FrameKind,
  type FromChild,
  HEADER_BYTES,
  type ToChild,
} from './frames.js';

const STREAMS: ReadonlyMap<number, GuestStream> = new Map([
  [FRAME.stdout, 'stdout'],
  [FRAME.stderr, 'stderr'],
  [FRAME.connection, 'connection'],
  [FRAME.bytes, 'snapshot'],
]);
const PIECE_BYTES = 128 * 1024;

/** No file, process or add-on is allowed. A worker is, because Python needs its larger stack. */
export function nodeFlags(): string[] {
  const permission = process.allowedNodeEnvironmentFlags.has('--permission') ? '' : 'experimental-';
  return [`--${permission}permission`, '--allow-worker', '--disallow-code-generation-from-strings', '--no-warnings'];
}

function frame(kind: FrameKind, content: Uint8Array | string): Uint8Array[] {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const header = Buffer.alloc(HEADER_BYTES, kind);
  header.writeUInt32LE(bytes.length, 1);
  return [header, bytes];
}

function messageFrame(message: object): Uint8Array[] {
  return frame(FRAME.connection, `${JSON.stringify(message)}\n`);
}

export class ChildInterpreter extends Interpreter {
  protected readonly advice = 'run questjudge doctor';
  private readonly child: ChildProcess;
  private readonly unsent: ToChild[] = [];
  private unfinishedEnd = '';
  private nodeErrors = '';

  /** An empty snapshot starts Python from nothing. */
  constructor(snapshot: Uint8Array) {
    super();
    const start = { kind: 'start', worker: `${asset('worker.js')}`, guest: `${asset('guest.js')}` } as const;
    const python = [asset('python_stdlib.zip'), asset('pyodide.asm.wasm'), snapshot];
    this.child = trackedChild(() =>
      spawn(process.execPath, [...nodeFlags(), '--eval', asset('child.js').toString()], {
        env: { TZ: 'UTC' },
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        serialization: 'advanced',
        windowsHide: true,
      }),
    );
    this.child.stderr?.on('data', (chunk: Buffer) => {
      this.nodeErrors = (this.nodeErrors + chunk.toString()).slice(-ERRORS_TAIL_BYTES);
    });
    this.child.on('message', (message: FromChild) => this.take(message));
    this.child.on('error', (error) => this.fail(error.message));
    this.child.on('close', (code, signal) =>
      this.fail(/^\w*Error\b.*/m.exec(this.nodeErrors)?.[0] ?? signal ?? `exit code ${code}`),
    );
    // An idle child must not keep questjudge from exiting. While a job runs, the timer in `next` does that.
    this.child.unref();
    this.child.channel?.unref();
    (this.child.stderr as Socket | null)?.unref();
    this.post(start);
    for (const part of python.flatMap((bytes) => frame(FRAME.bytes, bytes))) this.postInPieces(part);
  }

  protected begin({ files, message, maxSeconds, ...settings }: JobRequest): void {
    const job: FramedJob = { ...settings, paths: files.map(({ path }) => path) };
    const contents = files.flatMap(({ bytes }) => frame(FRAME.bytes, bytes));
    this.postFrames(
      [...frame(FRAME.job, asciiJson(job)), ...contents, ...(message ? messageFrame(message) : [])],
      maxSeconds,
    );
  }

  send(message: object): void {
    this.postFrames(messageFrame(message));
  }

  hangUp(): void {
    this.postFrames(frame(FRAME.connection, ''));
  }

  protected terminate(): void {
    this.child.kill('SIGKILL');
  }

  private post(message: ToChild): void {
    if (this.unsent.push(message) === 1) this.sendNext();
  }

  /** One at a time, to save memory, since sending copies a message. A failure is reported by the 'close' event. */
  private sendNext(): void {
    const [message] = this.unsent;
    if (message === undefined) return;
    this.child.send?.(message, () => {
      this.unsent.shift();
      this.sendNext();
    });
  }

  private postFrames(parts: readonly Uint8Array[], maxSeconds?: number): void {
    this.post({ kind: 'frames', frames: Buffer.concat(parts), maxSeconds });
  }

  /** A large message is copied several times on its way, and both processes would keep the memory. */
  private postInPieces(bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES)
      this.post({ kind: 'frames', frames: bytes.subarray(start, start + PIECE_BYTES) });
  }

  private take({ frames, seconds, isOutOfTime }: FromChild): void {
    if (!this.isAlive) return;
    const all = Buffer.from(frames.buffer, frames.byteOffset, frames.length);
    for (let start = 0; start + HEADER_BYTES <= all.length; ) {
      const end = start + HEADER_BYTES + all.readUInt32LE(start + 1);
      this.takeFrame(all.readUInt8(start), all.subarray(start + HEADER_BYTES, end), seconds);
      start = end;
    }
    if (isOutOfTime) this.runOutOfTime(seconds);
  }

  private takeFrame(kind: number, bytes: Buffer, seconds: number): void {
    const stream = STREAMS.get(kind);
    if (stream !== undefined) this.written(stream, bytes);
    if (kind !== FRAME.end) return;
    // A result is one line, which may come in several frames.
    const lines = (this.unfinishedEnd + bytes.toString()).split('\n');
    this.unfinishedEnd = lines.pop() ?? '';
    for (const line of lines) {
      const { ending, memoryBytes }: JobResult = JSON.parse(line);
      this.memoryBytes = memoryBytes;
      this.end(ending, seconds);
    }
  }
}
