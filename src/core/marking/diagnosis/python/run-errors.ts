// The commonest reasons that a Python program crashes.

import { counted } from '../../../text/words.js';
import { meantBy } from '../../mending/spelling.js';
import { type ErrorRule, linesThatSet, namesIn, type PythonError, reportedCode } from './python-error.js';
import { calculatesWithText } from './typed-text.js';

const BUILT_IN = 'print input int float str len range round list sum max min True False None'.split(' ');
const MODULES = ['math', 'random', 'time', 'sys', 'string', 'os', 'datetime'];
const TYPE_WORDS: ReadonlyMap<string, string> = new Map([
  ['int', 'a whole number'],
  ['float', 'a number'],
  ['str', 'text'],
  ['list', 'a list'],
  ['dict', 'a dictionary'],
  ['tuple', 'a tuple'],
  ['bool', 'True or False'],
]);
const TEXT_AND_NUMBER = new RegExp(
  `^TypeError: (?:${[
    "'[<>]=?' not supported between instances of ('str' and '(int|float)'|'(int|float)' and 'str')",
    "unsupported operand type\\(s\\) for .*: ('str' and '(int|float|str)'|'(int|float)' and 'str')",
    'can only concatenate str \\(not "(int|float)"\\)',
    "can't multiply sequence by non-int of type '(str|float)'",
    "'str' object cannot be interpreted as an integer",
    'must be real number, not str',
    "bad operand type for unary -: 'str'",
    'list indices must be integers or slices, not str',
    "type str doesn't define __round__",
    'not all arguments converted during string formatting',
  ].join('|')})`,
);

function unknownName(name: string, error: PythonError): string {
  const { code } = error;
  if (linesThatSet(name, code).length > 0)
    return `${name} has no value yet when this line runs. It must be given one first, and not inside another function.`;
  if (MODULES.includes(name) && reportedCode(error).includes(`${name}.`))
    return `To use ${name}, put "import ${name}" at the top of the program.`;
  if (name === 'raw_input') return 'raw_input is from an old version of Python. Write input.';
  const near = meantBy(name, [...BUILT_IN, ...namesIn(code.join('\n'))]).filter(
    (known) => BUILT_IN.includes(known) || linesThatSet(known, code).length > 0,
  );
  const advice =
    near.length === 1 ? `Did you mean ${near[0]}?` : 'Check its spelling, and that it is given a value first.';
  return `Python does not know the name ${name}. ${advice}`;
}

function forType(type: string | undefined, sentence: (words: string) => string): string | undefined {
  const words = TYPE_WORDS.get(type ?? '');
  return words && sentence(words);
}

/** The first rule that gives an explanation is used. */
export const RUN_RULES: readonly ErrorRule[] = [
  {
    id: 'unknown-name',
    pattern: /^NameError: name '([\p{L}\d_]+)' is not defined/u,
    explain: ([name = ''], error) => unknownName(name, error),
  },
  {
    id: 'no-value-yet',
    pattern: /^UnboundLocalError: .*?variable '(.+?)'/,
    explain: ([name]) => `This function uses ${name} before it has given ${name} a value.`,
  },
  { id: 'forgotten-int', pattern: TEXT_AND_NUMBER, explain: (_, error) => calculatesWithText(error) },
  {
    id: 'text-plus-number',
    pattern: /^TypeError: (can only concatenate str \(not "(int|float)"|unsupported .* \+=?: '(int|float)' and 'str')/,
    explain: () =>
      "+ can't put text and a number together. Use str() on the number to join them, or int() on the text to add them.",
  },
  {
    id: 'text-as-number',
    pattern: TEXT_AND_NUMBER,
    // A list times 1.5, and a format with too many values, give two of these errors as well.
    explain: (_, { text }) =>
      /type 'float'|formatting/.test(text)
        ? undefined
        : 'This line uses text where it needs a number. int() or float() turns text into a number.',
  },
  {
    id: 'decimal-to-int',
    pattern: /^ValueError: invalid literal for int\(\) with base 10: '(-?\d*\.\d+)'/,
    explain: ([text]) => `int() can't read "${text}", as it has a decimal point. float() can.`,
  },
  {
    id: 'not-a-number',
    pattern: /^ValueError: (?:invalid literal for (int)\(\) with base 10|could not convert string to (float)): '(.*)'$/,
    explain: ([int, float, text]) =>
      `${int ?? float}() was given ${text ? `"${text}"` : 'empty text'}, which it can't turn into a number.`,
  },
  {
    id: 'unpacking',
    pattern: /^ValueError: (?:not enough|too many) values to unpack \(expected (\d+)(?:, got (\d+))?\)/,
    explain: ([wanted, got]) =>
      `This line needs ${counted(Number(wanted), 'value')}, one for each variable, but it got ${got ?? 'more'}.`,
  },
  {
    id: 'past-the-end',
    pattern: /^IndexError: (list|string|tuple) (?:assignment )?index out of range/,
    explain: ([type]) =>
      `This line asks for a position that the ${type} does not have. Positions start at 0, so the last is one less than the length.`,
  },
  {
    id: 'format-values',
    pattern: /^IndexError: Replacement index \d+ out of range/,
    explain: () => 'The text on this line has a {} that .format() has no value for. Give it one value for each {}.',
  },
  {
    id: 'no-such-key',
    pattern: /^KeyError: (.+)/,
    explain: ([key], error) =>
      reportedCode(error).includes('[')
        ? `This line looks up ${key} in a dictionary that does not have it.`
        : undefined,
  },
  {
    id: 'divides-by-zero',
    pattern: /^ZeroDivisionError: .*by zero/,
    explain: () => 'This line divides by zero. Check what it divides by first.',
  },
  {
    id: 'none',
    pattern: /^(TypeError|AttributeError): .*\bNoneType\b/,
    explain: () => 'A value on this line is None, which is what a function gives back when it returns nothing.',
  },
  {
    id: 'no-such-method',
    pattern: /^AttributeError: '(\w+)' object has no attribute '(\w+)'/,
    explain: ([type, name]) =>
      forType(type, (words) => `This line uses .${name} on ${words}, which has nothing of that name.`),
  },
  {
    id: 'no-items',
    pattern: /^TypeError: '(\w+)' object is not (?:subscriptable|iterable)/,
    explain: ([type]) => forType(type, (words) => `This line treats ${words} as if it were a list or text.`),
  },
  {
    id: 'argument-count',
    pattern:
      /^TypeError: ([\w.]+)(?:\(\))? (?:takes .*given|missing \d+ required positional|expected at \w+ \d+ argument)/,
    explain: ([name]) => `${name}() is given the wrong number of values between its brackets.`,
  },
];
