import type { GuestStream } from '../../guest/protocol.js';
import { joined } from '../../portable/recording.js';
import type { FromPython } from './messages.js';

/** A job that hangs can send nothing more, so writes are sent at once, until there have been this many in a row. */
const PROMPT_WRITES = 2000;
const BATCH_MS = 20;
/** Taken before the tape replaces it. */
const { now } = Date;

export function post(message: FromPython): void {
  postMessage(message);
}

/**
 * Sends what a job writes. In a check, long output goes in batches, for speed. In a run that the pupil watches, nothing is
 * held back, since she must see the last line before a hang.
 */
export class Outbox {
  private stream: GuestStream = 'stdout';
  private held: Uint8Array[] = [];
  private writes = 0;
  private sentAt = 0;

  constructor(private readonly isWatched: boolean) {}

  write(stream: GuestStream, bytes: Uint8Array): void {
    if (stream !== this.stream) {
      this.flush();
      [this.stream, this.writes] = [stream, 0];
    }
    this.held.push(bytes.slice());
    this.writes += 1;
    const isUrgent = this.isWatched || stream === 'connection' || this.writes <= PROMPT_WRITES;
    if (isUrgent || now() - this.sentAt >= BATCH_MS) this.flush();
  }

  flush(): void {
    if (this.held.length > 0) post({ kind: 'written', stream: this.stream, bytes: joined(this.held) });
    [this.held, this.sentAt] = [[], now()];
  }
}
