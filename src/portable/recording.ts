import type { End, Turn } from '../core/dialogue/dialogue.js';
import type { Limits, Run } from '../core/dialogue/program.js';

export const MIB = 2 ** 20;
export const ERRORS_TAIL_BYTES = 8 * 1024;

/** A byte order mark that a program prints is a part of its output. */
function utf8Decoder(): InstanceType<typeof TextDecoder> {
  return new TextDecoder('utf-8', { ignoreBOM: true });
}

/** The end of some stderr, from the start of a character. */
export function errorsTail(bytes: Uint8Array): string {
  const text = utf8Decoder().decode(bytes.subarray(-ERRORS_TAIL_BYTES));
  return bytes.length < ERRORS_TAIL_BYTES ? text : text.replace(/^\ufffd+/, '');
}

export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const chunk of chunks) {
    all.set(chunk, end);
    end += chunk.length;
  }
  return all;
}

/** Records a dialogue as it happens. Output past the limit is counted, but not kept. */
export class Recording {
  private readonly turns: Turn[] = [];
  private readonly decoder = utf8Decoder();
  private readonly chunks: Uint8Array[] = [];
  private readonly maxBytes: number;
  private byteCount = 0;
  /** What was printed since the last typed line. Half a character is held back until it is whole. */
  output = '';

  constructor(
    limits: Limits,
    private readonly keepsBytes: boolean,
  ) {
    this.maxBytes = Math.floor(limits.outputMib * MIB);
  }

  get isOverLimit(): boolean {
    return this.byteCount > this.maxBytes;
  }

  print(bytes: Uint8Array): void {
    const room = Math.max(0, this.maxBytes - this.byteCount);
    const kept = bytes.length > room ? bytes.subarray(0, room) : bytes;
    this.byteCount += bytes.length;
    this.output += this.decoder.decode(kept, { stream: true });
    if (this.keepsBytes) this.chunks.push(kept);
  }

  type(input: string): void {
    this.turns.push({ output: this.output, input });
    this.output = '';
  }

  finish(end: End): Run {
    const wasCutByUs = end.kind === 'over-limit' || end.kind === 'waiting';
    const run = { turns: this.turns, closing: this.output + (wasCutByUs ? '' : this.decoder.decode()), end };
    return this.keepsBytes ? { ...run, bytes: joined(this.chunks) } : run;
  }
}
