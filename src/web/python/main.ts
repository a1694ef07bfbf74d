// A worker that embeds the guest. With no shared memory it can't wait for a line. So a job that wants one is dropped, and
// is run again from its start when the line comes. What it had written before is not sent twice.
import { Guest } from '../../guest/guest.js';
import { JobStop } from '../../guest/stop.js';
import type { ToPython } from './messages.js';
import { Outbox, post } from './outbox.js';
import { Tape } from './tape.js';

const WAITING = new JobStop({ kind: 'not-judged', reason: 'the run was interrupted' });
const UTF8 = new TextEncoder();
/** Taken before the guest replaces `performance`. */
const clock = performance;

const tape = new Tape();
let guest: Guest;
/** The job that has not ended, with every line that it has been sent. */
let current: (Extract<ToPython, { kind: 'job' }> & { readonly lines: string[] }) | undefined;

async function start({ library, wasm, snapshot }: Extract<ToPython, { kind: 'start' }>): Promise<void> {
  guest = await Guest.start(library, wasm);
  guest.snapshot = snapshot;
  Date.now = tape.recording(Date.now);
  Math.random = tape.recording(Math.random);
  performance.now = tape.recording(performance.now);
}

function run(): void {
  if (current === undefined) return;
  const { job, files, lines } = current;
  const [outbox, began] = [new Outbox(), clock.now()];
  let linesRead = 0;
  tape.rewind();
  post({ kind: 'began' });
  const result = guest.run(
    job,
    files.map(({ path, bytes }) => ({ path, bytes: bytes.slice() })),
    {
      readLine() {
        const line = lines[linesRead++] ?? (lines.at(-1) === '' ? '' : undefined);
        if (line === undefined) throw WAITING;
        return UTF8.encode(line);
      },
      write(stream, bytes) {
        if (stream === 'snapshot') guest.snapshot = bytes.slice();
        if (lines.length === 1 || linesRead >= lines.length) outbox.write(stream, bytes);
      },
    },
  );
  outbox.flush();
  if (result.ending !== WAITING.ending) current = undefined;
  post(current ? { kind: 'waits' } : { kind: 'ended', result, seconds: (clock.now() - began) / 1000 });
}

async function take(message: ToPython): Promise<void> {
  if (message.kind === 'start') return start(message);
  if (message.kind === 'job') {
    current = { ...message, lines: [] };
    tape.clear();
  }
  current?.lines.push(message.line);
  run();
}

let queue = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<ToPython>) => {
  queue = queue.then(() => take(data)).catch((error: unknown) => post({ kind: 'failed', cause: String(error) }));
});
