// From the reviews of words in a submission's attempts to its questions for the teacher.

import type { Criterion } from '../../exercise/rubric.js';
import { phraseKey } from '../../judge/answers.js';
import type { Attempt } from '../../judge/attempt.js';
import { explainSlip } from '../../judge/explain.js';
import { hasQuestion, type WordsReview } from '../../judge/review.js';
import { groupsOf } from '../../text/group-by.js';
import type { CriterionResult, PhraseQuestion } from '../result.js';
import { undecided } from '../scoring.js';

/** The first question about words that an attempt raises for a criterion. */
export function questionAbout(id: string, { testCase, judged: { reviews = [] } }: Attempt): WordsReview | undefined {
  return reviews
    .filter(hasQuestion)
    .find(({ at }) => (testCase.criterion ?? testCase.topics?.[at.turn]?.criterion) === id);
}

/** An undecided result, if a criterion waits for a question about words. It shows the line, unless the test is hidden. */
export function waitingResult(criterion: Criterion, attempts: readonly Attempt[]): CriterionResult | undefined {
  const asking = attempts.filter((attempt) => questionAbout(criterion.id, attempt));
  const attempt = asking.find(({ testCase }) => !testCase.isHidden) ?? asking[0];
  const question = attempt && questionAbout(criterion.id, attempt);
  if (attempt === undefined || question === undefined) return undefined;
  const { testCase, judged } = attempt;
  return undecided(criterion, question, testCase.isHidden ? {} : { failure: explainSlip(judged.run, question.at) });
}

/** One for each distinct phrase, shown on its earliest turn that is not hidden. */
export function questionsOf(attempts: readonly Attempt[]): Omit<PhraseQuestion, 'submissions'>[] {
  const asked = attempts.flatMap(({ testCase, judged: { run, reviews = [] } }) =>
    reviews
      .filter(hasQuestion)
      .map(({ at, question }) => ({ ...question, at, run, isHidden: testCase.isHidden === true })),
  );
  asked.sort((a, b) => Number(a.isHidden) - Number(b.isHidden) || a.at.turn - b.at.turn);
  return groupsOf(asked, ({ printed, means }) => `${phraseKey(printed)}\n${phraseKey(means)}`).map(([first]) => ({
    kind: 'words',
    printed: first.printed,
    expected: first.means,
    sample: explainSlip(first.run, first.at),
    ...(first.isHidden && { hidden: true }),
  }));
}
