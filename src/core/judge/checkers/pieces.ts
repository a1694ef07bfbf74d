// Reads data that may be too large to hold, one piece at a time.
import { isomorphicDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { isBlank } from '../../text/words.js';

export type Pieces = Iterable<Uint8Array>;

const LF = 0x0a;

/** Whether both hold the same bytes, wherever their pieces are cut. */
export function isSameBytes(first: Pieces, second: Pieces): boolean {
  const others = second[Symbol.iterator]();
  let other: Uint8Array | undefined = new Uint8Array();
  let at = 0;
  for (const piece of first) {
    for (let start = 0; start < piece.length; ) {
      if (at === other?.length) [other, at] = [others.next().value, 0];
      if (other === undefined) return false;
      const length = Math.min(piece.length - start, other.length - at);
      for (let index = 0; index < length; index += 1) if (piece[start + index] !== other[at + index]) return false;
      start += length;
      at += length;
    }
  }
  while (at === other?.length) [other, at] = [others.next().value, 0];
  return other === undefined;
}

/** The text between two offsets in bytes. */
export function textBetween(pieces: Pieces, from: number, to: number): string {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let [text, offset] = ['', 0];
  for (const piece of pieces) {
    if (offset >= to) break;
    text += decoder.decode(piece.subarray(Math.max(0, from - offset), to - offset), { stream: true });
    offset += piece.length;
  }
  return text + decoder.decode();
}

/** Splits bytes into runs of ASCII white space and runs of anything else. Each byte becomes one character. */
export class TokenReader {
  /** Counted from 0. */
  line = 0;
  private readonly pieces: Iterator<Uint8Array>;
  private text = '';
  private at = 0;
  private textOffset = 0;

  constructor(pieces: Pieces) {
    this.pieces = pieces[Symbol.iterator]();
  }

  get offset(): number {
    return this.textOffset + this.at;
  }

  /** The next run of this kind. It is empty if the other kind comes first. */
  take(kind: 'space' | 'token'): string {
    const wantsSpace = kind === 'space';
    for (let run = ''; ; ) {
      const { text, at: start } = this;
      for (; this.at < text.length; this.at += 1) {
        const code = text.charCodeAt(this.at);
        if ((code === 0x20 || (code >= 0x09 && code <= 0x0d)) !== wantsSpace) break;
        if (code === LF) this.line += 1;
      }
      run += text.slice(start, this.at);
      if (this.at < text.length || !this.refill()) return run;
    }
  }

  private refill(): boolean {
    const { done, value } = this.pieces.next();
    if (done) return false;
    this.textOffset += this.text.length;
    [this.text, this.at] = [isomorphicDecode(value), 0];
    return true;
  }
}

/** The lines of some UTF-8, each with its line end. */
export function* linesIn(pieces: Pieces): Generator<string, undefined> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let unfinished = '';
  for (const piece of pieces) {
    const lines = decoder.decode(piece, { stream: true }).split('\n');
    const rest = lines.pop() ?? '';
    for (const line of lines) {
      yield `${unfinished}${line}\n`;
      unfinished = '';
    }
    unfinished += rest;
  }
  unfinished += decoder.decode();
  if (unfinished !== '') yield unfinished;
}

/** Hands out the lines of some UTF-8, each with its line end. */
export class LineReader {
  private readonly lines: Generator<string, undefined>;
  private next: string | undefined;

  constructor(pieces: Pieces) {
    this.lines = linesIn(pieces);
    this.next = this.lines.next().value;
  }

  get isAtEnd(): boolean {
    return this.next === undefined;
  }

  /**
   * Takes lines until it has `leastLength` characters and `leastFilled` lines with text. It stops on a line with text.
   */
  take(leastLength: number, leastFilled = 0): { lines: string[]; filled: number } {
    const lines: string[] = [];
    let [length, filled] = [0, 0];
    while (this.next !== undefined) {
      const line = this.next;
      this.next = this.lines.next().value;
      lines.push(line);
      length += line.length;
      if (isBlank(line)) continue;
      filled += 1;
      if (length >= leastLength && filled >= leastFilled) break;
    }
    return { lines, filled };
  }
}
