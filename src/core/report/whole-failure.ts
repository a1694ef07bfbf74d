// A failure's input and diff, made ready for text and for HTML alike.
import type { Diff, DiffLine, Failure, ScreenLine, ShownInput } from '../judge/result.js';
import { counted, visible } from '../text/words.js';
import { difference, type Piece } from './difference.js';

export const DIFF_SIGNS: Readonly<Record<DiffLine['kind'], string>> = { same: ' ', expected: '-', actual: '+' };

export interface MarkedDiffLine extends DiffLine {
  readonly pieces: readonly Piece[];
}

/** Each wrong line is marked against the one that should be in its place. */
export function markedHunk(hunk: readonly DiffLine[]): MarkedDiffLine[] {
  return hunk.map((own, index) => {
    const [expected, actual] = own.kind === 'expected' ? [own, hunk[index + 1]] : [hunk[index - 1], own];
    if (own.kind === 'same' || expected?.kind !== 'expected' || actual?.kind !== 'actual')
      return { ...own, pieces: [{ text: visible(own.text), differs: false }] };
    return { ...own, pieces: difference(expected.text, actual.text)[own.kind] };
  });
}

/** What stands under an input or a diff that has been cut. */
export function cutNote(shown: ShownInput | Diff): string[] {
  if (!shown.isCut) return [];
  const length = counted('lines' in shown ? shown.lines.length : shown.hunks.flat().length, 'line');
  return [`(cut to ${length}: ${'lines' in shown ? 'the input is longer' : 'more lines differ'})`];
}

/**
 * The input and the last lines of the screen, with nothing shown twice. If the screen has all of the input, that is
 * enough. If not, the input stands first, and the screen loses the lines that hold nothing else.
 */
export function inputAndScreen(
  { input, before }: Pick<Failure, 'input' | 'before'>,
  mostLines: number = before.length,
): { readonly input?: ShownInput; readonly screen: readonly ScreenLine[] } {
  const screen = before.slice(-mostLines);
  const typedCount = screen.filter(({ typed }) => typed !== undefined).length;
  if (input === undefined || (typedCount >= input.lines.length && !input.isCut)) return { screen };
  const isInInput = ({ text, typed }: ScreenLine): boolean => text === '' && typed !== undefined;
  return { input, screen: input.isCut ? screen : screen.filter((line) => !isInInput(line)) };
}
