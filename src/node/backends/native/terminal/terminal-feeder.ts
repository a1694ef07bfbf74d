import { END_OF_INPUT } from '../../../../core/dialogue/dialogue.js';
import { type Channel, writeSome } from '../process/channels.js';
import type { InputFeeder } from '../process/input-feeder.js';
import { identityOf, readCountOf } from '../process/proc.js';
import { findReader, isStillIdle } from '../process/waiting.js';

/** Linux drops the rest of a longer line. */
const MAX_LINE_BYTES = 4095;
const CTRL_D = '\x04';

/** Types at a terminal. A program waits when it is blocked on that, by either of its names. */
export function terminalFeeder(terminal: Channel, patienceSeconds: number): InputFeeder {
  const identities = [terminal.identity, identityOf('/dev/tty')].filter((each) => each !== undefined);
  let [seen, typedAt]: [unknown[], unknown[]] = [[], []];
  let hasEnded = false;
  const send = (text: string): void => {
    writeSome(terminal, Buffer.from(text));
    typedAt = seen;
  };
  return {
    stdin: terminal.theirs,
    sense({ tree, threads, idle }) {
      const [reader] = idle ? identities.flatMap((each) => findReader(threads, each, patienceSeconds) ?? []) : [];
      if (idle === undefined || reader === undefined) return 'busy';
      // A typed line reaches the program a moment later, and until then it still looks as if it wants that line. So it
      // wants a new one only if its processor time and its count of reads have both changed since we typed.
      seen = [idle.get(reader.folder), readCountOf(reader.pid)].map((count) => count && `${reader.pid} ${count}`);
      if (seen.some((each, index) => each && each === typedAt[index]) || !isStillIdle(tree, idle)) return 'unsure';
      if (!hasEnded) return 'waiting';
      // Ctrl-D ends only one read, but the end of input lasts.
      send(CTRL_D);
      return 'busy';
    },
    type(line) {
      if (Buffer.byteLength(line) > MAX_LINE_BYTES)
        throw new Error(`a terminal takes at most ${MAX_LINE_BYTES} bytes in a line; leave out --terminal`);
      hasEnded = line === END_OF_INPUT;
      send(hasEnded ? CTRL_D : `${line}\n`);
    },
  };
}
