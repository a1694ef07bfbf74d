// Keeps some of marking's tests off a page. Another seed is not enough: any seed draws all twelve months.
import { inputOf } from '../dialogue/dialogue.js';
import type { SuiteTest } from '../exercise/suite/suite.js';
import { groupsOf } from '../text/group-by.js';
import { exchangeKey, exchangesOf } from './exchanges.js';

/** Of what marking asks beyond the examples, the page should lack this much. */
const PART_KEPT_BACK = 1 / 3;

/** One way in which a program could look up answers that were copied from tests. */
interface AnswerLookup {
  questionsOf(test: SuiteTest): string[];
  /** Whether a test shows the answer to a question. */
  shownBy(test: SuiteTest): (question: string) => boolean;
  /** One question is kept back even if that leaves the page few tests. */
  readonly isRequired: boolean;
}

function wholeInput({ args, filesFolder, expected }: SuiteTest): string {
  return `${[JSON.stringify([args ?? [], filesFolder, expected.chance]), ...inputOf(expected)].join('\n')}\n`;
}

/** A test that types `3, 5` also shows the answer for `3`. */
const BY_WHOLE_INPUT: AnswerLookup = {
  questionsOf: (test) => [wholeInput(test)],
  shownBy(test) {
    const input = wholeInput(test);
    return (question) => input.startsWith(question);
  },
  isRequired: true,
};

/** In a loop, or a series of calls, tests that type `3, 5` and `7` show all the answers for `5, 7`. */
const BY_EXCHANGE: AnswerLookup = {
  questionsOf: ({ expected }) => exchangesOf(expected).map(exchangeKey),
  shownBy(test) {
    const shown = new Set(this.questionsOf(test));
    return (question) => shown.has(question);
  },
  isRequired: false,
};

function questionsBeyond(lookup: AnswerLookup, marking: readonly SuiteTest[], shown: readonly SuiteTest[]): string[] {
  const showers = shown.map((test) => lookup.shownBy(test));
  return [...new Set(marking.flatMap(lookup.questionsOf))].filter((each) => !showers.some((shows) => shows(each)));
}

/** Whether marking has a test whose answer none of `shown` gives. */
export function asksMore(marking: readonly SuiteTest[], shown: readonly SuiteTest[]): boolean {
  return marking.some(({ isHidden }) => isHidden) || questionsBeyond(BY_WHOLE_INPUT, marking, shown).length > 0;
}

/**
 * Those of `drawn` that a page may hold beside its examples. Each criterion keeps at least half of them, unless the page
 * would then answer all of marking's. Marking's last tests go first, since its first are the boundaries, which teach most.
 */
export function withoutKeptBack(
  drawn: readonly SuiteTest[],
  examples: readonly SuiteTest[],
  marking: readonly SuiteTest[],
): SuiteTest[] {
  const counted = marking.filter(({ isHidden }) => !isHidden);
  const byCriterion = groupsOf(drawn, ({ criterion }) => criterion ?? '');
  const isEnough = (left: readonly SuiteTest[]): boolean =>
    byCriterion.every((tests) => 2 * tests.filter((test) => left.includes(test)).length >= tests.length);
  let kept = [...drawn];
  for (const lookup of [BY_EXCHANGE, BY_WHOLE_INPUT]) {
    const questions = questionsBeyond(lookup, counted, examples);
    const showers = new Map(kept.map((test) => [test, lookup.shownBy(test)]));
    const without = (question: string): SuiteTest[] => kept.filter((test) => !showers.get(test)?.(question));
    const countLacking = (): number => questions.filter((each) => without(each).length === kept.length).length;
    let lacking = countLacking();
    for (const question of questions.toReversed()) {
      if (lacking >= PART_KEPT_BACK * questions.length) break;
      const left = without(question);
      if (left.length === kept.length || !(isEnough(left) || (lookup.isRequired && lacking === 0))) continue;
      kept = left;
      lacking = countLacking();
    }
  }
  return kept;
}
