// Places in a text whose lines end in `\n`.
import { together } from '../../text/words.js';

/** The number of the line that holds an index, from 1. */
export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

export function spliced(text: string, index: number, length: number, inserted: string): string {
  return text.slice(0, index) + inserted + text.slice(index + length);
}

/** `line 3`, or `lines 3 and 8`. */
export function linesAt(text: string, indexes: readonly number[]): string {
  const lines = [...new Set(indexes.map((index) => lineAt(text, index)))];
  return `${lines.length > 1 ? 'lines' : 'line'} ${together(lines.map(String))}`;
}
