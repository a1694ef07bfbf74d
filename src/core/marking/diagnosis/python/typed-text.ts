// A forgotten `int()`: a number that was typed is still text. It is only blamed where the source and the run both show it.

import type { ScreenLine } from '../../../judge/result.js';
import { together } from '../../../text/words.js';
import { type Explanation, linesThatSet, namesIn, type PythonError, reportedCode } from './python-error.js';

type PlayedSource = Pick<PythonError, 'lines' | 'code' | 'before'>;

/** A variable whose only text is what `input` gave, when that was a number. */
interface TypedNumber {
  readonly name: string;
  readonly lines: readonly number[];
  /** What it may hold. */
  readonly typed: readonly string[];
}

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;
const BARE_INPUT = /^[\p{L}\d_]+ *= *input *\((?:[^()]|\([^()]*\))*\)(?:\.(?:strip|lower|upper)\(\))*$/u;
/** `count = 0` or `count -= 1`, which can't be where its text came from. */
const SETS_NUMBER = /^[\p{L}\d_]+ *[-+]?= *-?[\d.]+$/u;
const ARITHMETIC = '[-+*/%<>]';

/** The lines that were typed at a line's prompt. If the prompt is not plain text, they may be any of them. */
function typedAt(line: string, before: readonly ScreenLine[]): string[] {
  const prompt = /input *\((["'])([^\\]+?)\1\)/.exec(line)?.[2]?.trim() ?? '';
  return before.flatMap(({ text, typed }) => (typed !== undefined && text.trim().endsWith(prompt) ? typed : []));
}

function typedNumber(name: string, { lines, code, before }: PlayedSource): TypedNumber | undefined {
  const setters = linesThatSet(name, code).filter((line) => !SETS_NUMBER.test(code[line - 1] ?? ''));
  if (setters.length === 0 || !setters.every((line) => BARE_INPUT.test(code[line - 1] ?? ''))) return undefined;
  // With `age.isdigit()` or `len(age)`, turning it into a number at once would only cause another error.
  const asText = new RegExp(`(?<![\\w.])${name}[.[]|\\blen\\(${name}\\)`);
  if (code.some((line) => asText.test(line))) return undefined;
  const typed = setters.flatMap((line) => typedAt(lines[line - 1] ?? '', before));
  return typed.length > 0 && typed.every((each) => NUMBER.test(each)) ? { name, lines: setters, typed } : undefined;
}

function forgottenInt(numbers: readonly TypedNumber[], usedAt: number): Explanation | undefined {
  if (numbers.length === 0) return undefined;
  const convert = numbers.some(({ typed }) => typed.some((each) => each.includes('.')))
    ? 'float(input(...))'
    : 'int(input(...)), or float(input(...)) if it can have a decimal point';
  const names = together(numbers.map(({ name }) => name));
  return {
    message: `input() always gives text, but line ${usedAt} needs ${names} as ${numbers.length > 1 ? 'numbers' : 'a number'}. Write ${convert}.`,
    lines: numbers.flatMap(({ lines }) => lines),
  };
}

/** For a `TypeError` between text and a number: the typed numbers that the line calculates with, as in `age + 1`. */
export function calculatesWithText(error: PythonError): Explanation | undefined {
  const code = reportedCode(error);
  // In `"Room " + room + floor`, the text is meant to be text.
  if (/"" *[+%]|\+ *""/.test(code) && /concatenate|formatting|for \+/.test(error.text)) return undefined;
  const isOperand = (name: string): boolean =>
    new RegExp(
      `${ARITHMETIC}=? *${name}(?![\\w.[(])|(?<![\\w.])${name} *${ARITHMETIC}|\\b(range|round|sqrt) *\\(([^()]*, *)?${name} *[,)]`,
    ).test(code);
  const numbers = namesIn(code)
    .filter(isOperand)
    .flatMap((name) => typedNumber(name, error) ?? []);
  return forgottenInt(numbers, error.line);
}

/** For a wrong reply with no error: `a + b` printed `23` for 2 and 3, or `a * 2` printed `33` for 3. */
export function joinsText(played: PlayedSource, printed: string, expected: string): Explanation | undefined {
  const isShown = (text: string): boolean =>
    printed.match(/[\d.]*\d/g)?.includes(text) === true && !expected.includes(text);
  for (const [index, line] of played.code.entries()) {
    const [, left = '', sign, right = ''] = /(?<![\w.])([a-z_]\w*) *([+*]) *(\w+)(?![\w.[(])/i.exec(line) ?? [];
    const first = sign && typedNumber(left, played);
    if (!first) continue;
    const second = sign === '+' ? typedNumber(right, played) : undefined;
    if (second && first.typed.some((a) => second.typed.some((b) => isShown(a + b))))
      return forgottenInt(left === right ? [first] : [first, second], index + 1);
    if (sign === '*' && /^([2-9]|\d\d)$/.test(right) && first.typed.some((a) => isShown(a.repeat(Number(right)))))
      return forgottenInt([first], index + 1);
  }
  return undefined;
}
