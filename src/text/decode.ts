import { InputError, type Place, type Warn } from './errors.js';

export const MAX_LINE_BYTES = 1024 * 1024;

const LF = 0x0a;
const CR = 0x0d;
const PIECE_BYTES = 64 * 1024;
const LINE_END = /\r\n|\r|\n/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what gives a binary file away
const NOT_TEXT = /[\x00-\x06\x0e-\x1a\x1c-\x1f]/;
// Bytes 0x80 to 0x9f. Some releases of Node decode "windows-1252" as Latin-1, which lacks these.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

function fromWindows1252(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}

function splitLines(text: string): string[] {
  const lines = text.includes('\r') ? text.split(LINE_END) : text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

type ToUtf8 = (bytes: Uint8Array, isLast: boolean) => Uint8Array;

/** Chooses by the byte order mark how to turn the file into UTF-8, and gives the length of the mark. */
function readMark(start: Buffer): [ToUtf8, number] {
  const mark = start.toString('hex', 0, 3);
  if (!/^(fffe|feff)/.test(mark)) return [(bytes) => bytes, mark === 'efbbbf' ? 3 : 0];
  const utf16 = new TextDecoder(mark.startsWith('fffe') ? 'utf-16le' : 'utf-16be');
  // Damage becomes a NUL, to be refused on its own line like any other.
  return [(bytes, isLast) => Buffer.from(utf16.decode(bytes, { stream: !isLast }).replaceAll('\ufffd', '\0')), 0];
}

/**
 * Turns bytes into lines, however they are encoded, ended or cut into chunks. Every choice is made line by line, so
 * the chunks make no difference, and the lines before a bad one are all delivered before the error.
 */
class LineDecoder {
  private toUtf8: ToUtf8 | undefined;
  private unfinished: Buffer = Buffer.alloc(0);
  private endedInCr = false;
  private hasGuessed = false;
  private linesRead = 0;

  constructor(
    private readonly file: string | undefined,
    private readonly warn: Warn,
  ) {}

  *push(chunk: Uint8Array): Generator<string[]> {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield* this.take(chunk.subarray(start, start + PIECE_BYTES), false);
    }
  }

  end(): Generator<string[]> {
    return this.take(new Uint8Array(), true);
  }

  private *take(piece: Uint8Array, isLast: boolean): Generator<string[]> {
    let bytes = this.withUnfinished(piece, isLast);
    if (bytes === undefined || bytes.length === 0) return;
    if (this.endedInCr && bytes[0] === LF) bytes = bytes.subarray(1);
    this.endedInCr = bytes.at(-1) === CR;

    // Only the first line can have grown over several pieces.
    if (bytes.length > MAX_LINE_BYTES && !bytes.subarray(0, MAX_LINE_BYTES + 1).some((b) => b === LF || b === CR)) {
      if (bytes.includes(0)) throw this.notText();
      throw new InputError('this line is longer than the limit of 1 MiB; shorten it', this.nextLine());
    }
    const end = isLast ? bytes.length : Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
    this.unfinished = bytes.subarray(end);
    if (end > 0) yield* this.decode(bytes.subarray(0, end));
  }

  /** The new bytes as UTF-8, after those left over. Nothing while a byte order mark may still be arriving. */
  private withUnfinished(piece: Uint8Array, isLast: boolean): Buffer | undefined {
    if (this.toUtf8) return Buffer.concat([this.unfinished, this.toUtf8(piece, isLast)]);
    const start = Buffer.concat([this.unfinished, piece]);
    if (!isLast && start.length < 3 && (start[0] ?? 0xff) >= 0xef) {
      this.unfinished = start;
      return undefined;
    }
    const [toUtf8, markLength] = readMark(start);
    this.toUtf8 = toUtf8;
    this.unfinished = Buffer.alloc(0);
    return Buffer.from(toUtf8(start.subarray(markLength), isLast));
  }

  private *decode(bytes: Buffer): Generator<string[]> {
    const text = fromUtf8(bytes);
    if (text !== undefined && !NOT_TEXT.test(text)) {
      const lines = splitLines(text);
      this.linesRead += lines.length;
      yield lines;
      return;
    }
    for (const raw of splitLines(bytes.toString('latin1'))) {
      if (NOT_TEXT.test(raw)) throw this.notText();
      const lineBytes = Buffer.from(raw, 'latin1');
      const line = fromUtf8(lineBytes) ?? this.guess(lineBytes);
      this.linesRead += 1;
      yield [line];
    }
  }

  private guess(bytes: Buffer): string {
    if (!this.hasGuessed) {
      this.warn('this is not UTF-8, so it was read as Windows-1252; save it as UTF-8 to be sure', this.nextLine());
    }
    this.hasGuessed = true;
    return fromWindows1252(bytes);
  }

  private notText(): InputError {
    return new InputError('expected text, but this is binary data; save it as plain text in UTF-8', this.nextLine());
  }

  private nextLine(): Place {
    return { file: this.file, line: this.linesRead + 1 };
  }
}

/** The lines of a stream, without their ends, in batches as they arrive. */
export async function* streamLines(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  file: string | undefined,
  warn: Warn,
): AsyncGenerator<string[]> {
  const decoder = new LineDecoder(file, warn);
  for await (const chunk of chunks) yield* decoder.push(chunk);
  yield* decoder.end();
}

/** The lines of a whole file, without their ends. */
export function decodeLines(content: Uint8Array | string, file: string | undefined, warn: Warn): string[] {
  const decoder = new LineDecoder(file, warn);
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return [...decoder.push(bytes), ...decoder.end()].flat();
}

/** A whole file as text in which every line ends in `\n`. */
export function decodeText(content: Uint8Array | string, file: string | undefined, warn: Warn): string {
  return joinLines(decodeLines(content, file, warn));
}

export function joinLines(lines: readonly string[]): string {
  return lines.length === 0 ? '' : `${lines.join('\n')}\n`;
}
