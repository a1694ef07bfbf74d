import { afterRunningFor } from '../../portable/running-clock.js';
import { Interpreter, type JobRequest } from '../../portable/wasm/interpreter.js';
import type { FromPython, ToPython } from '../python/messages.js';
import { MOST_SLOWDOWN } from './device-speed.js';

export type PrintListener = (stream: 'stdout' | 'stderr', bytes: Uint8Array) => void;

export interface PythonFiles {
  /** The address of the worker's script. */
  readonly script: string;
  readonly library: Uint8Array;
  readonly wasm: Uint8Array;
}

function lineOf(message: object | undefined): string {
  return message ? `${JSON.stringify(message)}\n` : '';
}

/** Python in a worker of its own, which can be ended. A job's time is that on the clock, divided by the device's `slowdown`. */
export class WorkerInterpreter extends Interpreter {
  protected readonly advice = 'reload the page';
  /** By the clock. */
  lastJobSeconds = 0;
  private readonly worker: Worker;
  private maxSeconds = 0;
  private stopTiming = (): void => {};

  constructor(
    { script, library, wasm }: PythonFiles,
    snapshot: Uint8Array | undefined,
    private readonly onPrinted: PrintListener,
    private readonly slowdown: () => number,
  ) {
    super();
    this.worker = new Worker(script);
    this.worker.onmessage = ({ data }: MessageEvent<FromPython>) => this.take(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message ?? 'its worker could not start');
    };
    this.post({ kind: 'start', library, wasm, snapshot });
  }

  send(message: object): void {
    this.post({ kind: 'line', line: lineOf(message) });
  }

  hangUp(): void {
    this.post({ kind: 'line', line: '' });
  }

  protected begin({ files, message, maxSeconds, ...job }: JobRequest): void {
    this.maxSeconds = maxSeconds;
    // Only Run has no time limit.
    this.post({ kind: 'job', job, files, isWatched: maxSeconds === Number.POSITIVE_INFINITY, line: lineOf(message) });
  }

  protected terminate(): void {
    this.stopTiming();
    this.worker.terminate();
  }

  private post(message: ToPython): void {
    this.worker.postMessage(message);
  }

  private take(message: FromPython): void {
    if (!this.isAlive) return;
    if (message.kind === 'written') {
      this.written(message.stream, message.bytes);
      if (message.stream === 'stdout' || message.stream === 'stderr') this.onPrinted(message.stream, message.bytes);
      return;
    }
    this.stopTiming();
    if (message.kind === 'began') this.startTiming();
    if (message.kind === 'failed') this.fail(message.cause);
    if (message.kind !== 'ended') return;
    this.memoryBytes = message.result.memoryBytes;
    this.lastJobSeconds = message.seconds;
    this.end(message.result.ending, message.seconds / this.slowdown());
  }

  private startTiming(): void {
    const [maxSeconds, slowdown] = [this.maxSeconds, this.slowdown()];
    this.stopTiming = afterRunningFor(maxSeconds * Math.min(slowdown, MOST_SLOWDOWN), () =>
      slowdown > MOST_SLOWDOWN ? this.fail('this computer is too slow to time it') : this.runOutOfTime(maxSeconds),
    );
  }
}
