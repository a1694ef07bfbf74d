// Finds the generated tests that would show a hidden case. The search comes on a hidden `swordfish` or `42` by itself,
// if the model answer compares with it.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { inputLinesOf, inputOf, outputsOf } from '../dialogue/dialogue.js';
import type { Suite, SuiteFile, SuiteTest } from '../exercise/suite/suite.js';
import { textOf } from '../judge/files/content.js';
import { shapeOf, wordsOf } from '../judge/wording.js';
import { exchangeKey, exchangesOf } from './exchanges.js';

type Reveals = (test: SuiteTest) => boolean;

/** Within a longer line, a shorter word is no secret. */
const SHORTEST_SECRET = 3;
const PLAIN_NUMBERS = /^[\s,.+-]*\d[\d\s,.+-]*$/;

export function filesOf({ files = [], expectedFiles }: SuiteTest): SuiteFile[] {
  return [...files, ...(expectedFiles?.changed ?? [])];
}

function textsOf(files: readonly SuiteFile[], { contents }: Suite): string[] {
  const used = new Set(files.flatMap(({ content }) => content ?? []));
  return [...used].map((index) => textOf(fromBase64(contents[index] ?? '')) ?? '');
}

/** All that is typed, printed, read and written in some tests. */
export function textIn(tests: readonly SuiteTest[], suite: Suite): string {
  return [
    ...tests.flatMap(({ expected, args = [] }) => [...inputOf(expected), ...outputsOf(expected), ...args]),
    ...textsOf(tests.flatMap(filesOf), suite),
  ].join('\n');
}

/** Whether a test has one of the pieces of the hidden cases that are not known otherwise. */
function sharing(
  hidden: readonly SuiteTest[],
  piecesOf: (test: SuiteTest) => string[],
  isKnown: (piece: string) => boolean,
): Reveals {
  const secrets = new Set([...new Set(hidden.flatMap(piecesOf))].filter((piece) => !isKnown(piece)));
  return (test) => secrets.size > 0 && piecesOf(test).some((piece) => secrets.has(piece));
}

/** `known` is all that pupils can read anyway. A plain number, such as a hidden `40`, is a secret only by its reply. */
function secretRules(suite: Suite, hidden: readonly SuiteTest[], known: string): Reveals[] {
  const [knownWords, lowerCase] = [new Set(wordsOf(known)), known.toLowerCase()];
  const knownShapes = known.split('\n').map(shapeOf).join('\n');
  const hasKnownWords = (text: string): boolean => wordsOf(text).every((word) => knownWords.has(word));
  const typed = ({ expected, args = [] }: SuiteTest): string[] =>
    [...inputLinesOf(expected), ...args].map((line) => line.trim().toLowerCase());
  const said = ({ expected, expectedFiles }: SuiteTest): string[] =>
    [...outputsOf(expected), ...textsOf(expectedFiles?.changed ?? [], suite)].flatMap((text) => text.split('\n'));
  const exchanges = ({ expected }: SuiteTest): string[] => exchangesOf(expected).map(exchangeKey);
  const knownLines = new Set(known.split('\n').map((line) => line.trim()));
  const ordinary = new Set(
    hidden
      .flatMap(({ expected }) => exchangesOf(expected))
      .filter(({ reply }) => reply.split('\n').every((line) => knownLines.has(line.trim())))
      .map(exchangeKey),
  );
  return [
    // A typed line, such as `x` or `adult(17)`.
    sharing(hidden, typed, (line) => PLAIN_NUMBERS.test(line) || (lowerCase.includes(line) && hasKnownWords(line))),
    // A word, as in `say swordfish` or `Welcome, admiral Ann`.
    sharing(
      hidden,
      (test) => [...typed(test), ...said(test)].flatMap(wordsOf),
      (word) => word.length < SHORTEST_SECRET || knownWords.has(word),
    ),
    // A reply, whatever its numbers: `Grade C`, or `Overtime: 12`.
    sharing(
      hidden,
      (test) =>
        said(test)
          .filter((line) => !hasKnownWords(line) || !knownShapes.includes(shapeOf(line)))
          .map(shapeOf),
      () => false,
    ),
    // The answer to the same lines, such as `Code: 7919` for `42`, unless an example has that very reply.
    sharing(hidden, exchanges, (key) => ordinary.has(key)),
  ];
}

/** `published` is what pupils are told anyway, such as the statement. All of a built-in's words are public. */
export function revealer(suite: Suite, examples: readonly SuiteTest[], published: string): Reveals {
  const hidden = suite.tests.filter(({ isHidden }) => isHidden);
  if (hidden.length === 0) return () => false;
  const inputs = hidden.map(({ expected }) => inputOf(expected)).filter(({ length }) => length > 0);
  const beginsAlike: Reveals = ({ expected: { turns } }) =>
    inputs.some((input) => input.every((line, index) => line === turns[index]?.input));
  const rules = suite.engine ? [] : secretRules(suite, hidden, `${published}\n${textIn(examples, suite)}`);
  return (test) => [beginsAlike, ...rules].some((reveals) => reveals(test));
}
