import type { SourceFile, SourcePlace } from '../../languages/submitted-file.js';

const PRINTS = /^(?!\s*(#|\/\/)).*?\b(print|println|printf|puts|cout|console\.log|output|send|display)\b/i;
const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
/** An escape, or the place for a value: `\n`, `{total}` or `%.2f`. */
const NOT_PRINTED = /\\.|\{[^{}]*\}|%[-\d.]*[a-z]+/g;
const WORD = /\p{L}+/gu;
const LONGEST_LINE = 300;

function wordsPrintedBy(line: string): string[] {
  return (line.match(STRING) ?? []).flatMap((text) => text.replace(NOT_PRINTED, ' ').match(WORD) ?? []);
}

/**
 * The line of source that printed some text, if just one has all of its words and no others, apart from any that were
 * typed. `print("Hello", name)` printed `Hello Ada`.
 */
export function printingLine(
  printed: string,
  typed: readonly string[],
  sources: readonly SourceFile[],
): SourcePlace | undefined {
  const echoed = new Set(typed.join(' ').match(WORD));
  const own = (words: readonly string[]): string => words.filter((word) => !echoed.has(word)).join(' ');
  const wanted = own(printed.match(WORD) ?? []);
  const [place, another] = sources.flatMap(({ path, text }) =>
    text.split(/\r\n|\r|\n/).flatMap((line, index) => {
      const isIt = line.length <= LONGEST_LINE && PRINTS.test(line) && own(wordsPrintedBy(line)) === wanted;
      return isIt ? { file: path, line: index + 1 } : [];
    }),
  );
  return wanted === '' || another ? undefined : place;
}
