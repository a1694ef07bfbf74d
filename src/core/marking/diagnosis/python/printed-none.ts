// A program that prints `None` has nearly always printed the result of a function that returned nothing.

import { CALL_PROMPT } from '../../../calls/session.js';
import type { Failure } from '../../../judge/result.js';
import type { Explanation, PythonError } from './python-error.js';

const NONE = /\bNone\b/;
const CAUSE = 'None is what a function gives back when it ends without returning a value.';

/** Undefined if the word may be the program's own, as in `print("None left")`, or was typed or expected. */
export function printsNone(
  { lines, code }: Pick<PythonError, 'lines' | 'code'>,
  { before, actual = '', expected = '', errors = [] }: Failure,
): Explanation | undefined {
  const isOwnWord = lines.some(
    (line, index) =>
      NONE.test(line.replace(/#.*/, '')) && !/(==|!=|\bis|\bnot|\breturn) +None\b/.test(code[index] ?? ''),
  );
  const isGiven =
    NONE.test(expected) || before.some(({ text, typed = '' }) => text === CALL_PROMPT || /none/i.test(typed));
  if (!NONE.test(actual) || errors.length > 0 || isOwnWord || isGiven) return undefined;
  // A bare `None` comes from a `print` with no text in it. If there is just one, that is the line.
  const [only, another] = code.flatMap((text, index) => (/\bprint *\((?!\)|.*"")/.test(text) ? index : []));
  const name = only === undefined ? undefined : /^print *\(([\p{L}\d_]+) *\(.*\)\)$/u.exec(code[only] ?? '')?.[1];
  const isOwnFunction = code.some((text) => text.startsWith(`def ${name}(`));
  if (only === undefined || another !== undefined || !isOwnFunction || actual.trim() !== 'None')
    return { message: `The program prints the result of a function that returned nothing. ${CAUSE}` };
  return {
    message: `This line prints the result of ${name}(), which returned nothing. ${CAUSE} Return a value, or don't print the result.`,
    lines: [only + 1],
  };
}
