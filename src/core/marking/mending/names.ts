// Corrects the names of a text that has no syntax error left.
import { lineAt } from './places.js';
import { followedBy, type Mend } from './search.js';
import { respelt, type UnknownName } from './spelling.js';

/** More names than this, all equally near, are no slip that can be told. */
const MAX_MEANINGS = 2;

/** The numbers of the lines that differ, apart from their indentation. */
function rewrittenLines(given: string, text: string): number[] {
  const before = given.split('\n');
  return text.split('\n').flatMap((line, index) => (line.trim() === before[index]?.trim() ? [] : index + 1));
}

/**
 * Each way to respell a draft's unknown names within `most` slips. A draft has none if it changed a line that still has
 * an unknown name: `print(Hello, world)` is not what `print(Hello world)` meant.
 */
export function withNamesMended(
  given: string,
  draft: Mend,
  unknownIn: (text: string) => readonly UnknownName[],
  most: number,
): Mend[] {
  const { text, slips } = draft;
  const unknown = unknownIn(text);
  const misspelt = unknown.filter(({ meant }) => meant.length > 0);
  const [first] = misspelt;
  if (first === undefined) {
    const lines = rewrittenLines(given, text);
    return unknown.some(({ indexes }) => indexes.some((index) => lines.includes(lineAt(text, index)))) ? [] : [draft];
  }
  if (slips.length + misspelt.length > most || first.meant.length > MAX_MEANINGS) return [];
  return first.meant.flatMap((meant) =>
    withNamesMended(given, followedBy(draft, respelt(text, first.indexes, first.name, meant)), unknownIn, most),
  );
}
