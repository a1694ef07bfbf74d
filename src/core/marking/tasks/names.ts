// Which task a file is named after.

import { groupsOf } from '../../text/group-by.js';

/** Words that name no task without their number: `task1` is not `task2`. */
const GENERIC = /^(task|exercise|ex|question|q|problem|p|part|program|challenge|activity|lab|homework|hw|week)*$/;

/** `Task01_wordCount.py` gives `task`, `1`, `word` and `count`. Accents are dropped. */
export function wordsOfName(name: string): string[] {
  const bare = name
    .replace(/(\.[a-z+]\w*)+$/i, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
  const words = bare.match(/\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+/gu) ?? [];
  return words.map((word) => word.toLowerCase().replace(/^0+(?=\d)/, ''));
}

/**
 * For each task's name, the text to look for. Its numbers are left out where the rest is enough, so `wages.py` is
 * found for `01-wages`. They stay for `task1`, and for `wages1` beside `wages2`.
 */
function keysOf(names: readonly string[]): string[] {
  const keys = names.map(wordsOfName).map((words) => ({
    whole: words.join(''),
    letters: words.filter((word) => !/\d/.test(word)).join(''),
  }));
  const shared = groupsOf(keys, ({ letters }) => letters).flatMap((same) => (same.length > 1 ? same[0].letters : []));
  return keys.map(({ whole, letters }) => (GENERIC.test(letters) || shared.includes(letters) ? whole : letters));
}

/** Whether some words in a row spell the key: `my_word_count2` has `wordcount`, but `swages` lacks `wages`. */
function spells(words: readonly string[], key: string): boolean {
  return words.some((_, from) => words.some((__, to) => to >= from && words.slice(from, to + 1).join('') === key));
}

/**
 * Gives the places in `names` of the tasks that a path is named after. The file's name decides, and failing that its
 * nearest folder's. Of `wages` and `wages-overtime`, the file `wages_overtime.py` is named after the second alone.
 */
export function taskFinder(names: readonly string[]): (path: string) => number[] {
  const keys = keysOf(names);
  const foundIn = (name: string): number[] => {
    const found = keys.filter((key) => spells(wordsOfName(name), key));
    const longest = found.filter((key) => !found.some((other) => other !== key && other.includes(key)));
    return keys.flatMap((key, index) => (longest.includes(key) ? index : []));
  };
  return (path) =>
    path
      .split('/')
      .map(foundIn)
      .findLast((found) => found.length > 0) ?? [];
}

/** The 2 of `task2.py`, `Q2.py` or `2.py`. */
export function numberInName(path: string): number | undefined {
  const [only, another] = wordsOfName(path.split('/').at(-1) ?? '').filter((word) => /\d/.test(word));
  return only !== undefined && another === undefined ? Number(only) : undefined;
}
