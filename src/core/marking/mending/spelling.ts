// Which words are slips for which. It is stricter than a "did you mean", since a match here can earn marks.
import { linesAt, spliced } from './places.js';
import type { Mend } from './search.js';

/** The letter that tells one variable from another, in `sideA`, `side_a` or `a_side`. */
const LABEL = /(?<=\p{Ll})\p{Lu}$|_\p{L}$|^\p{L}_/u;

/** The same in `xpos` or `posx`. */
const AXIS = /^[xyz]|[xyz]$/g;

function folded(word: string): string {
  return word.replaceAll('_', '').toLowerCase();
}

/** Short words differ by a letter without being slips: `x` and `y`, `add` and `odd`. */
function isOneSlipApart(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  let same = 0;
  while (same < short.length && short[same] === long[same]) same += 1;
  if (short.length < long.length) return long.length >= 3 && short.slice(same) === long.slice(same + 1);
  const swapped = spliced(short, same, 2, short.charAt(same + 1) + short.charAt(same));
  return swapped === long || (long.length >= 4 && short.slice(same + 1) === long.slice(same + 1));
}

/** `num2` is no slip for `num1`, nor `sideB` for `sideA`: the pupil meant another variable. */
function areSiblings(a: string, b: string): boolean {
  if (a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return true;
  return a.replace(LABEL, '') === b.replace(LABEL, '') || a.replace(AXIS, '#') === b.replace(AXIS, '#');
}

/** The known words that differ only in case and underscores, or else those that are one letter or one swap away. */
export function meantBy(word: string, known: Iterable<string>): string[] {
  const others = [...new Set(known)].filter((each) => each !== word);
  const alike = others.filter((each) => folded(each) === folded(word));
  if (alike.length > 0) return alike;
  return others.filter((each) => isOneSlipApart(folded(word), folded(each)) && !areSiblings(word, each));
}

/**
 * The variables for which one that is never read may be a slip, as in `totl = total + 1`. A longer name or a plural is
 * another variable on purpose, as in `words = word.split()`.
 */
export function meantByUnread(target: string, read: readonly string[]): string[] {
  return meantBy(target, read).filter((name) => !target.includes(name) && name !== `${target}s`);
}

/** One slip, however often the word is written. `indexes` are its places, in order. */
export function respelt(text: string, indexes: readonly number[], written: string, meant: string): Mend {
  return {
    text: indexes.reduceRight((rest, index) => spliced(rest, index, written.length, meant), text),
    slips: [`"${meant}" for "${written}" in ${linesAt(text, indexes)}`],
    doubt: 0,
    isSure: true,
  };
}

/** A name that a program uses and never defines. */
export interface UnknownName {
  readonly name: string;
  readonly indexes: readonly number[];
  /** The names for which it may be a slip. */
  readonly meant: readonly string[];
}
