// Takes out of a suite all that a pupil must not read. Fields are copied by name, so a new one stays out until it is added.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { inputLinesOf, inputOf, outputsOf } from '../dialogue/dialogue.js';
import { type InputAnswer, typedKey } from '../exercise/inputs.js';
import type { Criterion } from '../exercise/rubric.js';
import type { Suite, SuiteFile, SuiteTest } from '../exercise/suite/suite.js';
import type { ModelWords } from '../judge/checkers/checker.js';
import { textOf } from '../judge/files/content.js';
import { numbersOf, wordsOf } from '../judge/wording.js';
import type { PracticeTask } from './practice.js';

/** A shorter word, such as the `n` of a menu, is no secret. */
const SHORTEST_SECRET = 3;

function filesOf({ files = [], expectedFiles }: SuiteTest): SuiteFile[] {
  return [...files, ...(expectedFiles?.changed ?? [])];
}

/** All that is typed, printed, read and written in some tests. */
function textIn(tests: readonly SuiteTest[], { contents }: Suite): string {
  const used = new Set(tests.flatMap(filesOf).flatMap(({ content }) => content ?? []));
  return [
    ...tests.flatMap(({ expected, args = [] }) => [...inputOf(expected), ...outputsOf(expected), ...args]),
    ...[...used].map((index) => textOf(fromBase64(contents[index] ?? '')) ?? ''),
  ].join('\n');
}

/**
 * Whether a generated test shows a hidden case: it begins with the same input, or it types a call or a word that only
 * hidden cases have. The search finds a hidden `swordfish` by itself, if the model answer compares with it.
 */
function revealer(suite: Suite, examples: readonly SuiteTest[], published: string): (test: SuiteTest) => boolean {
  const hidden = suite.tests.filter(({ isHidden }) => isHidden);
  const known = `${published}\n${textIn(examples, suite)}`;
  const knownWords = new Set(wordsOf(known));
  const inputs = hidden.map(({ expected }) => inputOf(expected)).filter(({ length }) => length > 0);
  const calls = hidden.flatMap(({ calls, expected }) => (calls ? inputOf(expected) : []));
  const secretCalls = new Set(calls.filter((call) => !known.includes(call)));
  const words = suite.engine ? [] : inputs.flat().flatMap(wordsOf);
  const secretWords = new Set(words.filter((word) => word.length >= SHORTEST_SECRET && !knownWords.has(word)));
  return ({ expected }) => {
    const typed = inputOf(expected);
    return (
      inputs.some((input) => input.every((line, index) => line === typed[index])) ||
      typed.some((line) => secretCalls.has(line) || wordsOf(line).some((word) => secretWords.has(word)))
    );
  };
}

/** Only the words and numbers that the tests show anyway. A checker asks about no others. */
function shownWords({ words, quoted, numbers, bounds }: ModelWords, text: string): ModelWords {
  const lowerCase = text.toLowerCase();
  const shown = new Set(text.split('\n').flatMap((line) => numbersOf(line).map((each) => Math.abs(Number(each)))));
  return {
    words: words.filter((word) => lowerCase.includes(word)),
    quoted: quoted.filter((piece) => text.includes(piece)),
    numbers: numbers.filter((number) => shown.has(Math.abs(number))),
    bounds: bounds
      .filter((bound) => [-1, 0, 1].some((step) => shown.has(Math.abs(bound + step))))
      .sort((a, b) => a - b),
  };
}

/** A criterion that has no test left is the teacher's. */
function practiceCriterion({ cases, ...criterion }: Criterion, all: Suite, kept: readonly SuiteTest[]): Criterion {
  const { id, title, points, hint } = criterion;
  const isFor = (test: SuiteTest): boolean =>
    test.criterion === id || (test.topics ?? []).some((topic) => topic.criterion === id);
  return all.tests.some(isFor) && !kept.some(isFor) ? { id, title, points, hint, kind: 'teacher' } : criterion;
}

/**
 * `published` is what pupils are told anyway, such as the statement. The test for one of the teacher's `inputs` is no
 * case of hers, so it may repeat a hidden one, as a generated test may.
 */
export function practiceSuite(
  suite: Suite,
  published: string,
  inputs: readonly InputAnswer[],
): Omit<PracticeTask, 'board'> {
  const answered = new Set(inputs.map(({ typed }) => typedKey(typed)));
  const examples = suite.tests.filter(
    ({ isHidden, isGenerated, expected }) =>
      !isHidden && !isGenerated && !answered.has(typedKey(inputLinesOf(expected))),
  );
  const reveals = revealer(suite, examples, published);
  const isShown = (test: SuiteTest): boolean => examples.includes(test) || !(test.isHidden || reveals(test));
  const [tests, openTests] = [suite.tests.filter(isShown), suite.openTests.filter(isShown)];
  const used = new Set([...tests, ...openTests].flatMap(filesOf).map(({ content }) => content));
  const { modelWords, ...rules } = suite.rules;
  const { name, title, story, compare, engine, outOf, typoCost, queries, limits, starter, fitting } = suite;
  const hasHidden = ({ id }: Criterion): boolean => suite.tests.some((test) => test.isHidden && test.criterion === id);
  return {
    heldBack: suite.criteria.filter(hasHidden).map((criterion) => criterion.title),
    suite: {
      ...{ name, title, story, compare, engine, outOf, typoCost, queries, limits, starter, tests, openTests },
      criteria: suite.criteria.map((criterion) => practiceCriterion(criterion, suite, tests)),
      fitting: { callsLanguage: fitting.callsLanguage, hasOnlyCalls: fitting.hasOnlyCalls },
      rules: { ...rules, modelWords: modelWords && shownWords(modelWords, textIn([...tests, ...openTests], suite)) },
      modelFiles: suite.modelFiles.filter(({ content }) => content !== undefined && used.has(content)),
      contents: suite.contents.map((content, index) => (used.has(index) ? content : '')),
      drawnFrom: [],
    },
  };
}
