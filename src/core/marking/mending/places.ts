// Places in a text whose lines end in `\n`.

/** The number of the line that holds an index, from 1. */
export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

export function spliced(text: string, index: number, length: number, inserted: string): string {
  return text.slice(0, index) + inserted + text.slice(index + length);
}

/** `a`, `a and b`, or `a, b and c`. */
export function allOf(items: readonly (string | number)[]): string {
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ');
}

/** `line 3`, or `lines 3 and 8`. */
export function linesAt(text: string, indexes: readonly number[]): string {
  const lines = [...new Set(indexes.map((index) => lineAt(text, index)))];
  return `${lines.length > 1 ? 'lines' : 'line'} ${allOf(lines)}`;
}
