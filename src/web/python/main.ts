// A worker that embeds the guest.
import { Guest } from '../../guest/guest.js';
import type { ToPython } from './messages.js';
import { Outbox, post } from './outbox.js';
import { Tape } from './tape.js';
import { WaitingJob } from './waiting-job.js';

/** Taken before the guest replaces `performance`. */
const clock = performance;

const tape = new Tape();
let guest: Guest;
let current: WaitingJob | undefined;

async function start({ library, wasm, snapshot }: Extract<ToPython, { kind: 'start' }>): Promise<void> {
  guest = await Guest.start(library, wasm);
  guest.snapshot = snapshot;
  Date.now = tape.recording(Date.now);
  Math.random = tape.recording(Math.random);
  performance.now = tape.recording(performance.now);
}

async function take(message: ToPython): Promise<void> {
  if (message.kind === 'start') return start(message);
  if (message.kind === 'job')
    current = new WaitingJob(guest, tape, message.job, message.files, new Outbox(message.isWatched));
  if (current === undefined) return;
  post({ kind: 'began' });
  const began = clock.now();
  const result = current.take(message.line);
  if (result) current = undefined;
  post(result ? { kind: 'ended', result, seconds: (clock.now() - began) / 1000 } : { kind: 'waits' });
}

let queue = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<ToPython>) => {
  queue = queue.then(() => take(data)).catch((error: unknown) => post({ kind: 'failed', cause: String(error) }));
});
