import { afterRunningFor } from '../../portable/running-clock.js';
import { Interpreter, type JobRequest } from '../../portable/wasm/interpreter.js';
import type { FromPython, ToPython } from '../python/messages.js';

export interface PythonFiles {
  /** The address of the worker's script. */
  readonly script: string;
  readonly library: Uint8Array;
  readonly wasm: Uint8Array;
}

function lineOf(message: object | undefined): string {
  return message ? `${JSON.stringify(message)}\n` : '';
}

/** Python in a worker of its own, which can be ended. A browser has no processor time, so a job is timed by the clock. */
export class WorkerInterpreter extends Interpreter {
  protected readonly advice = 'reload the page';
  private readonly worker: Worker;
  private maxSeconds = 0;
  private stopTiming = (): void => {};

  constructor(
    { script, library, wasm }: PythonFiles,
    snapshot: Uint8Array | undefined,
    private readonly onPrinted: (bytes: Uint8Array) => void,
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
    this.post({ kind: 'job', job, files, line: lineOf(message) });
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
      if (message.stream === 'stdout') this.onPrinted(message.bytes);
      return;
    }
    this.stopTiming();
    const { maxSeconds } = this;
    if (message.kind === 'began') this.stopTiming = afterRunningFor(maxSeconds, () => this.runOutOfTime(maxSeconds));
    if (message.kind === 'failed') this.fail(message.cause);
    if (message.kind !== 'ended') return;
    this.memoryBytes = message.result.memoryBytes;
    this.end(message.result.ending, message.seconds);
  }
}
