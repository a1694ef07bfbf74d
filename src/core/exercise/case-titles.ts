// The title of a case that no criterion of the teacher's claims.

import { callsOf } from '../calls/session.js';
import { inputLinesOf } from '../dialogue/dialogue.js';
import { isCalls, type StoredCase } from '../judge/test-case.js';
import { clip, distinctNames, quote, together, typedLine } from '../text/words.js';

const MOST_LINES = 6;
const MOST_CALLS = 2;
const LONGEST_LINE = 24;
const LONGEST_CALL = 50;

/** `a, b and 3 more`. One item too many is listed, as "1 more" is no shorter. */
function firstOf(items: readonly string[], most: number): string {
  return together(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

function titleOf(testCase: StoredCase): string {
  const { expected, surroundings } = testCase;
  const calls = isCalls(testCase) ? callsOf(expected).map(({ line }) => clip(line, LONGEST_CALL)) : [];
  // `numbers = [1, 2]` is no call.
  const verb = calls.every((line) => /^[^=]+\(/.test(line)) ? 'Calling' : 'Running';
  if (calls.length > 0) return `${verb} ${firstOf(calls, MOST_CALLS)}`;
  const typed = inputLinesOf(expected).map((line) => typedLine(line, LONGEST_LINE));
  const args = surroundings?.args?.length ? quote(surroundings.args.join(' ')) : undefined;
  if (typed.length === 0) return args ? `Running it with ${args}` : 'Running the program';
  return `${args ? `Running it with ${args}, and typing` : 'Typing'} ${firstOf(typed, MOST_LINES)}`;
}

/** Gives each case in turn a title of its own: `Typing "45" and "10"`, `Calling area(3)`, or `Hidden test 1`. */
export function caseTitles(hidden: ReadonlySet<string>): (testCase: StoredCase) => string {
  const distinct = distinctNames();
  let hiddenCount = 0;
  return (testCase) =>
    hidden.has(testCase.source.name) ? `Hidden test ${++hiddenCount}` : distinct(titleOf(testCase));
}
