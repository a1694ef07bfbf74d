// Takes out of a suite all that a pupil must not read. Fields are copied by name, so a new one stays out until it is added.
import { inputLinesOf } from '../dialogue/dialogue.js';
import { type InputAnswer, typedKey } from '../exercise/inputs.js';
import type { Criterion } from '../exercise/rubric.js';
import type { Suite, SuiteTest } from '../exercise/suite/suite.js';
import type { ModelWords } from '../judge/checkers/checker.js';
import { numbersOf } from '../judge/wording.js';
import { withoutKeptBack } from './keep-back.js';
import type { PracticeTask } from './practice.js';
import { filesOf, revealer, textIn } from './revealer.js';

function numbersIn(text: string): Set<number> {
  return new Set(text.split('\n').flatMap((line) => numbersOf(line).map((each) => Math.abs(Number(each)))));
}

/**
 * Only the words and numbers that the tests show anyway. A checker asks about no others.
 * A bound of 18 stays if a test has 17, unless only a hidden case has 18.
 */
function shownWords({ words, quoted, numbers, bounds }: ModelWords, text: string, hiddenText: string): ModelWords {
  const lowerCase = text.toLowerCase();
  const [shown, hidden] = [numbersIn(text), numbersIn(hiddenText)];
  return {
    words: words.filter((word) => lowerCase.includes(word)),
    quoted: quoted.filter((piece) => text.includes(piece)),
    numbers: numbers.filter((number) => shown.has(Math.abs(number))),
    bounds: bounds
      .filter((bound) =>
        (hidden.has(Math.abs(bound)) ? [0] : [-1, 0, 1]).some((step) => shown.has(Math.abs(bound + step))),
      )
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

/** `marking` holds the tests that `mark` would use. `published` is what pupils are told anyway, such as the statement. */
export function practiceSuite(
  suite: Suite,
  marking: readonly SuiteTest[],
  published: string,
  inputs: readonly InputAnswer[],
): Omit<PracticeTask, 'board'> {
  // A test that comes from `inputs` is not an example. It is left out by the same rules as a generated one.
  const answered = new Set(inputs.map(({ typed }) => typedKey(typed)));
  const examples = suite.tests.filter(
    ({ isHidden, isGenerated, expected }) =>
      !isHidden && !isGenerated && !answered.has(typedKey(inputLinesOf(expected))),
  );
  const reveals = revealer(suite, examples, published);
  const drawn = [...suite.tests, ...suite.openTests].filter(
    (test) => !examples.includes(test) && !test.isHidden && !reveals(test),
  );
  const shown = new Set([...examples, ...withoutKeptBack(drawn, examples, marking)]);
  const isShown = (test: SuiteTest): boolean => shown.has(test);
  const hidden = suite.tests.filter(({ isHidden }) => isHidden);
  const [tests, openTests] = [suite.tests.filter(isShown), suite.openTests.filter(isShown)];
  const used = new Set([...tests, ...openTests].flatMap(filesOf).map(({ content }) => content));
  const { modelWords, ...rules } = suite.rules;
  const { name, title, story, compare, engine, outOf, typoCost, queries, limits, starter, fitting } = suite;
  const hasHidden = ({ id }: Criterion): boolean => hidden.some(({ criterion }) => criterion === id);
  return {
    heldBack: suite.criteria.filter(hasHidden).map((criterion) => criterion.title),
    suite: {
      ...{ name, title, story, compare, engine, outOf, typoCost, queries, limits, starter, tests, openTests },
      criteria: suite.criteria.map((criterion) => practiceCriterion(criterion, suite, tests)),
      fitting: { callsLanguage: fitting.callsLanguage, hasOnlyCalls: fitting.hasOnlyCalls },
      rules: {
        ...rules,
        modelWords: modelWords && shownWords(modelWords, textIn([...shown], suite), textIn(hidden, suite)),
      },
      modelFiles: suite.modelFiles.filter(({ content }) => content !== undefined && used.has(content)),
      contents: suite.contents.map((content, index) => (used.has(index) ? content : '')),
      drawnFrom: [],
    },
  };
}
