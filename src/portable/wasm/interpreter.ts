// One Python in WebAssembly, as its user sees it: jobs go in one at a time, and their events come out.

import type { DataFile } from '../../core/dialogue/program.js';
import type { GuestJob, GuestStream, JobEnding } from '../../guest/protocol.js';
import { ERRORS_TAIL_BYTES, errorsTail, joined } from '../recording.js';
import { afterRunningFor } from '../running-clock.js';

export interface JobRequest extends GuestJob {
  readonly files: readonly DataFile[];
  /** The first message on the job's connection. */
  readonly message?: object;
  /** Of the guest's own time, which leaves out its waits for a message. */
  readonly maxSeconds: number;
}

export type JobEvent =
  | { readonly kind: 'printed' | 'bytes'; readonly bytes: Uint8Array }
  /** A line from the job's connection. */
  | { readonly kind: 'message'; readonly line: string }
  | { readonly kind: 'ended'; readonly ending: JobEnding; readonly errors: string; readonly seconds: number };

/** Our messages are in ASCII, so no character is cut in two. */
const MESSAGES = new TextDecoder();

/** A subclass holds the guest in a process or a worker, and passes on what it writes. */
export abstract class Interpreter {
  isAlive = true;
  memoryBytes = 0;
  private readonly events: JobEvent[] = [];
  private onEvent = (): void => {};
  private unfinishedMessage = '';
  private errors: Uint8Array = new Uint8Array();

  start(job: JobRequest): void {
    this.errors = new Uint8Array();
    this.unfinishedMessage = '';
    this.begin(job);
  }

  abstract send(message: object): void;

  /** The job reads the end of its connection. */
  abstract hangUp(): void;

  /** The job's next event. It ends as not judged if the guest dies, or says nothing for this long. */
  async next(patienceSeconds: number): Promise<JobEvent> {
    if (this.events.length === 0 && this.isAlive) {
      const cancel = afterRunningFor(patienceSeconds, () => this.fail('the machine gave it no time to run'));
      await new Promise<void>((resolve) => (this.onEvent = resolve));
      cancel();
    }
    const ending = { kind: 'not-judged', reason: 'the run was interrupted' } as const;
    return this.events.shift() ?? { kind: 'ended', ending, errors: '', seconds: 0 };
  }

  /** Skips the job's other events. */
  async ended(patienceSeconds: number): Promise<Extract<JobEvent, { kind: 'ended' }>> {
    for (;;) {
      const event = await this.next(patienceSeconds);
      if (event.kind === 'ended') return event;
    }
  }

  kill(): void {
    this.isAlive = false;
    this.terminate();
    this.onEvent();
  }

  protected abstract begin(job: JobRequest): void;

  protected abstract terminate(): void;

  /** What to do when the guest has died. */
  protected abstract readonly advice: string;

  protected written(stream: GuestStream, bytes: Uint8Array): void {
    if (stream === 'stdout') this.add({ kind: 'printed', bytes });
    if (stream === 'snapshot') this.add({ kind: 'bytes', bytes });
    if (stream === 'stderr') this.errors = joined([this.errors, bytes]).subarray(-ERRORS_TAIL_BYTES);
    if (stream !== 'connection') return;
    const lines = MESSAGES.decode(bytes).split('\n');
    lines[0] = this.unfinishedMessage + lines[0];
    this.unfinishedMessage = lines.pop() ?? '';
    for (const line of lines) this.add({ kind: 'message', line });
  }

  protected end(ending: JobEnding, seconds: number): void {
    this.add({ kind: 'ended', ending, errors: errorsTail(this.errors), seconds });
  }

  /** The guest can't be interrupted, so it is killed. */
  protected runOutOfTime(seconds: number): void {
    this.end({ kind: 'over-limit', limit: 'time' }, seconds);
    this.kill();
  }

  protected fail(cause: string): void {
    if (!this.isAlive) return;
    this.end({ kind: 'not-judged', reason: `Python in WebAssembly stopped (${cause}); ${this.advice}` }, 0);
    this.kill();
  }

  private add(event: JobEvent): void {
    this.events.push(event);
    this.onEvent();
  }
}
