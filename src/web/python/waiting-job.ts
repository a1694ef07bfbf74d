// With no shared memory, a worker can't wait for a line. So a program that wants one is dropped, and is run again from
// its start when the line comes. The explorer, which reads thousands, is paused instead.
import type { DataFile } from '../../core/dialogue/program.js';
import type { Guest } from '../../guest/guest.js';
import { type GuestJob, type GuestLink, type GuestStream, type JobResult, PAUSE } from '../../guest/protocol.js';
import { JobStop } from '../../guest/stop.js';
import type { Outbox } from './outbox.js';
import type { Tape } from './tape.js';

const DROPPED = new JobStop({ kind: 'not-judged', reason: 'the run was interrupted' });
const UTF8 = new TextEncoder();

export class WaitingJob implements GuestLink {
  private readonly lines: string[] = [];
  private linesRead = 0;
  private wantsLine = false;

  constructor(
    private readonly guest: Guest,
    private readonly tape: Tape,
    private readonly job: GuestJob,
    private readonly files: readonly DataFile[],
    private readonly outbox: Outbox,
  ) {
    tape.clear();
  }

  /** Runs the job with one more line. Undefined if it then wants another. */
  take(line: string): JobResult | undefined {
    const isPaused = this.wantsLine && this.job.task === 'explore';
    this.lines.push(line);
    this.wantsLine = false;
    const result = isPaused ? this.guest.resume() : this.runFromStart();
    this.outbox.flush();
    const { ending } = result;
    const hasReturned = ending.kind === 'exited' && ending.code === 0;
    return this.wantsLine && (hasReturned || ending === DROPPED.ending) ? undefined : result;
  }

  readLine(): Uint8Array {
    const line = this.lines[this.linesRead];
    // An empty line ends the connection, however often it is read.
    if (line) this.linesRead += 1;
    if (line !== undefined) return UTF8.encode(line);
    this.wantsLine = true;
    if (this.job.task !== 'explore') throw DROPPED;
    return UTF8.encode(PAUSE);
  }

  /** What it writes before it reads the newest line has been sent already. */
  write(stream: GuestStream, bytes: Uint8Array): void {
    if (stream === 'snapshot') this.guest.snapshot = bytes.slice();
    if (this.lines.length === 1 || this.linesRead === this.lines.length) this.outbox.write(stream, bytes);
  }

  private runFromStart(): JobResult {
    this.linesRead = 0;
    this.tape.rewind();
    const files = this.files.map(({ path, bytes }) => ({ path, bytes: bytes.slice() }));
    return this.guest.run(this.job, files, this);
  }
}
