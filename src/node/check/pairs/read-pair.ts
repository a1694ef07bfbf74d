// Reads a pair's files in pieces, so that their size makes no difference to memory.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { textBetween } from '../../../core/judge/checkers/pieces.js';
import type { LargeFile } from '../../../core/judge/test-case.js';
import { decodeInput, decodePieces } from '../../../core/text/decode.js';
import { InputError, type Warn } from '../../../core/text/errors.js';
import { isBlank } from '../../../core/text/words.js';
import { fileError } from '../../files/files.js';

export const MAX_PAIR_FILE_MIB = 1024;
const PIECE_BYTES = 64 * 1024;
const FIRST_LINE_BYTES = 4096;

/** The file is opened for each piece, so that a reader who stops early leaves nothing to close. */
function* piecesOf(path: string): Generator<Uint8Array> {
  const piece = Buffer.allocUnsafe(PIECE_BYTES);
  for (let offset = 0; ; ) {
    const descriptor = openSync(path, 'r');
    let length: number;
    try {
      length = readSync(descriptor, piece, 0, piece.length, offset);
    } finally {
      closeSync(descriptor);
    }
    if (length === 0) return;
    offset += length;
    yield piece.subarray(0, length);
  }
}

export function rawFile(path: string): LargeFile {
  return { path, pieces: () => piecesOf(path) };
}

/** A file as UTF-8 with LF line ends, however it was saved. It warns once, though it may be read again. */
export function textFile(path: string, warn: Warn): LargeFile {
  let hasWarned = false;
  const warnOnce: Warn = (message, place) => {
    if (!hasWarned) warn(message, place);
    hasWarned = true;
  };
  return { path, pieces: () => decodePieces(piecesOf(path), path, warnOnce) };
}

/** Like `textFile`, but adds no line end to a last line that lacks one. */
export function inputPieces(path: string, warn: Warn): Iterable<Uint8Array> {
  return decodeInput(piecesOf(path), path, warn, { allowsLongLines: true });
}

/** The first line with text, if there is one near the start. */
export function firstLineIn(file: LargeFile): string {
  const lines = textBetween(file.pieces(), 0, FIRST_LINE_BYTES).split(/\r?\n/);
  return lines.find((line) => !isBlank(line)) ?? '';
}

/** Whether a file holds some ASCII text, even where that lies across two pieces. */
export function holdsText(file: LargeFile, text: string): boolean {
  let tail: Uint8Array = new Uint8Array();
  for (const piece of file.pieces()) {
    const bytes = Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    if (bytes.includes(text) || Buffer.concat([tail, bytes.subarray(0, text.length)]).includes(text)) return true;
    tail = Buffer.from(bytes.subarray(-text.length));
  }
  return false;
}

/** The size in bytes of one of a pair's files. One that can't be read, or is past the limit, is refused. */
export function checkedSize(file: string): number {
  try {
    closeSync(openSync(file, 'r'));
    const { size } = statSync(file);
    if (size <= MAX_PAIR_FILE_MIB * 2 ** 20) return size;
  } catch (error) {
    throw fileError(error, file);
  }
  throw new InputError(`this file is larger than the limit of ${MAX_PAIR_FILE_MIB} MiB; use a smaller one`, { file });
}
