import colours from 'picocolors';
import stringWidth from 'string-width';
import type { Diff, Failure, ScreenLine, ShownInput } from '../judge/result.js';
import { clip, visible } from '../text/words.js';
import { difference, type Piece } from './difference.js';
import { fileLines } from './file-text.js';
import { cutNote, DIFF_SIGNS, inputAndScreen, type MarkedDiffLine, markedHunk } from './whole-failure.js';

export type Colours = ReturnType<typeof colours.createColors>;

export const PLAIN: Colours = colours.createColors(false);

const LINES_BEFORE = 6;
const LABEL_WIDTH = 10;
const WIDTH = 110;

function safe(text: string): string {
  return clip(visible(text), WIDTH);
}

function screenLine({ text, typed }: ScreenLine, paint: Colours): string {
  return paint.dim(`│ ${safe(text)}`) + (typed === undefined ? '' : paint.cyan(`<<${safe(typed)}>>`));
}

function markedLine(label: string, pieces: readonly Piece[], mark: (text: string) => string, paint: Colours): string[] {
  const text = pieces.map((piece) => (piece.differs ? paint.inverse(mark(piece.text)) : piece.text)).join('');
  const carets = pieces.map((piece) => (piece.differs ? '^' : ' ').repeat(stringWidth(piece.text))).join('');
  const isPartial = pieces.some((piece) => piece.differs) && pieces.some((piece) => !piece.differs);
  return [`${label}${text}`, ...(isPartial ? [' '.repeat(label.length) + carets.trimEnd()] : [])];
}

function comparedLines({ expected, actual }: Failure, paint: Colours): string[] {
  if (expected === undefined && actual === undefined) return [];
  const pieces = difference(expected?.replace(/\n$/, '') ?? '', actual?.replace(/\n$/, '') ?? '');
  const side = (
    label: string,
    line: string | undefined,
    all: readonly Piece[],
    mark: (text: string) => string,
  ): string[] =>
    line ? markedLine(label, all, mark, paint) : [label + paint.dim(line === undefined ? '(nothing)' : '(blank)')];
  return [
    ...side('expected  ', expected, pieces.expected, paint.green),
    ...side('actual    ', actual, pieces.actual, paint.red),
  ];
}

function underLabel(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + line);
}

export function inputLines(input: ShownInput | undefined, paint: Colours = PLAIN): string[] {
  return input ? underLabel('input', [...input.lines.map(visible), ...cutNote(input).map(paint.dim)]) : [];
}

export function diffLines(diff: Diff | undefined, paint: Colours = PLAIN): string[] {
  if (diff === undefined) return [];
  const paints = { same: paint.dim, expected: paint.green, actual: paint.red };
  const numbered = (number: string): string => `${paint.dim(number.padStart(LABEL_WIDTH - 3))} `;
  const lineOf = ({ kind, line, pieces }: MarkedDiffLine): string => {
    const text = pieces.map((piece) => (piece.differs ? paint.inverse(piece.text) : piece.text)).join('');
    return numbered(String(line)) + paints[kind](`${DIFF_SIGNS[kind]} ${text}`);
  };
  return [
    ...underLabel('diff', [`${paint.green('- expected')}, ${paint.red('+ actual')}`]),
    ...diff.hunks.flatMap((hunk, index) => [
      ...(index > 0 ? [numbered('⋮').trimEnd()] : []),
      ...markedHunk(hunk).map(lineOf),
    ]),
    ...underLabel('', cutNote(diff).map(paint.dim)),
  ];
}

/** A failure as text. Control characters are escaped, so they can't act on a terminal. */
export function failureLines(failure: Failure, paint: Colours = PLAIN): string[] {
  const { input, screen } = inputAndScreen(failure, LINES_BEFORE);
  return [
    visible(failure.message),
    ...inputLines(input, paint),
    ...screen.map((line) => screenLine(line, paint)),
    ...comparedLines(failure, paint),
    ...diffLines(failure.diff, paint),
    ...fileLines(failure.file).map(safe),
    ...(failure.errors ?? []).map((line) => `${paint.red('!')} ${safe(line.replaceAll('\t', '    '))}`),
    ...(failure.hint === undefined ? [] : [`${paint.yellow('hint')}      ${visible(failure.hint)}`]),
  ];
}
