import type { FromJudge, JudgeReply, JudgeRequest, StartedPython, ToJudge } from '../messages.js';
import { allParts } from '../page-parts.js';
import { unpackScript } from '../unpack.js';

/** The page's end of its worker. It has one request at a time. */
export class Judge {
  private readonly parts = allParts();
  private readonly script = this.parts.then((parts) => unpackScript(parts, 'judge.js'));
  private worker = this.start();
  private warm: StartedPython | undefined;
  /** Those who await the replies to each request, the oldest first. A stopped run has nobody. */
  private listeners: (((reply: JudgeReply) => void) | undefined)[] = [];
  private isAsking = false;
  /** A request waits here while Python first starts, so that pressing Run again does not start that afresh. */
  private held: readonly [JudgeRequest, (reply: JudgeReply) => void] | undefined;
  /** Until Python has first started, or has failed to. */
  isAwaitingPython = true;

  /** `onPythonStarted` is called again after each stop. */
  constructor(private readonly onPythonStarted: () => void) {
    this.worker.catch((error: unknown) => this.fail(String(error)));
  }

  request(request: JudgeRequest, listener: (reply: JudgeReply) => void): void {
    this.stop();
    if (request.draft.language === 'python' && this.isAwaitingPython) {
      this.held = [request, listener];
      return;
    }
    this.listeners.push(listener);
    this.post(request);
  }

  type(line: string | undefined): void {
    this.isAsking = false;
    this.post({ kind: 'typed', line });
  }

  /** A program that waits for a line is told to end. One that is running can't be told anything, so its worker is ended. */
  stop(): void {
    this.held = undefined;
    if (this.listeners.every((listener) => listener === undefined)) return;
    if (this.isAsking) {
      this.listeners = [undefined];
      this.type(undefined);
      return;
    }
    this.listeners = [];
    this.worker.then(
      (worker) => {
        worker.onmessage = null;
        worker.terminate();
      },
      () => {},
    );
    this.worker = this.start();
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(await this.script);
    worker.onmessage = ({ data }: MessageEvent<FromJudge>) => this.take(data);
    worker.onerror = ({ message }) => this.fail(message ?? 'its worker could not start');
    worker.postMessage({ kind: 'start', parts: await this.parts, warm: this.warm } satisfies ToJudge);
    return worker;
  }

  private post(message: ToJudge): void {
    this.worker.then(
      (worker) => worker.postMessage(message),
      (error: unknown) => this.fail(String(error)),
    );
  }

  private fail(reason: string): void {
    this.isAwaitingPython = false;
    (this.held?.[1] ?? this.listeners.at(-1))?.({ kind: 'failed', reason });
    this.isAsking = false;
    this.stop();
  }

  private take(message: FromJudge): void {
    if (message.kind === 'python-started') {
      [this.warm, this.isAwaitingPython] = [message.warm, false];
      if (this.held) this.request(...this.held);
      this.onPythonStarted();
      return;
    }
    this.isAsking = message.kind === 'asks';
    const listener = message.kind === 'printed' || this.isAsking ? this.listeners[0] : this.listeners.shift();
    // A program may catch the end of its run, and ask again.
    if (listener === undefined && this.isAsking) this.type(undefined);
    listener?.(message);
  }
}
