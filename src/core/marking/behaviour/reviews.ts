// What the teacher and the pupil are told of behaviour that only the teacher can mark.

import type { Limits } from '../../dialogue/program.js';
import type { Criterion } from '../../exercise/rubric.js';
import type { Attempt } from '../../judge/attempt.js';
import { hasFailed } from '../../judge/comparison.js';
import { screenOf } from '../../judge/explain.js';
import { outcomeOf } from '../../judge/outcome.js';
import type { Review, ReviewRule } from '../../judge/review.js';
import { groupsOf } from '../../text/group-by.js';
import type { CriterionResult, Flag } from '../result.js';
import { type Findings, reviewFlag, undecided, worst } from '../scoring.js';
import { failureSummary } from '../zero-flags.js';
import { blameOf } from './blame.js';
import { pupilFailure } from './pupil-failure.js';

const SAMPLE_TURNS = 12;
const SHOWN_BY_DIALOGUE: readonly ReviewRule[] = ['other-keys', 'other-input', 'other-turns', 'stricter'];

/** A test whose fault is left to the teacher, for a reason that no question about words will settle. */
interface Excused {
  readonly attempt: Attempt;
  readonly review: Review;
}

export function excusedAmong(attempts: readonly Attempt[]): Excused[] {
  return attempts.flatMap((attempt) => {
    const outcome = outcomeOf(attempt);
    return outcome.kind === 'review' && outcome.question === undefined ? { attempt, review: outcome } : [];
  });
}

/** A flag with the start of a dialogue that shows it. */
export function withSample(flag: Flag, attempt: Attempt | undefined): Flag {
  if (attempt === undefined || attempt.testCase.isHidden) return flag;
  const { run } = attempt.judged;
  return { ...flag, sample: screenOf(run, Math.min(run.turns.length, SAMPLE_TURNS)) };
}

/** The findings when all of a program's behaviour is the teacher's to mark. A crash is still shown, to both readers. */
export function allReviewed(
  criteria: readonly Criterion[],
  attempts: readonly Attempt[],
  review: Review,
  limits: Limits,
): Findings {
  const shown = attempts.filter(({ testCase, judged }) => judged.fault && !testCase.isHidden);
  const crashed = review.rule === 'long-pauses' ? undefined : shown.find(({ judged }) => hasFailed(judged.run));
  const failure = crashed && pupilFailure(crashed, limits);
  const details = failure && { failure };
  return {
    verdict: worst(attempts.map(({ judged }) => judged.verdict)),
    criteria: criteria.map((each) => undecided(each, review, details)),
    flags: [
      withSample(reviewFlag(review, 'Its behaviour is yours to mark.'), shown[0]),
      ...(failure ? [withSample({ message: failureSummary(failure) }, crashed)] : []),
    ],
  };
}

/** An undecided result, if an excused fault counts against this criterion and none of the `others` has decided it. */
export function excusedResult(
  criterion: Criterion,
  excused: readonly Excused[],
  others: readonly Attempt[],
  limits: Limits,
): CriterionResult | undefined {
  const isWording = criterion.kind === 'wording';
  const own = excused.filter(({ attempt }) => isWording || blameOf(attempt) === criterion.id);
  const isDecided = others.some((attempt) =>
    isWording ? attempt.judged.slip || !attempt.judged.fault : blameOf(attempt) === criterion.id,
  );
  const first = own.find(({ review }) => !review.hidden) ?? own[0];
  if (first === undefined || isDecided) return undefined;
  const { attempt, review } = first;
  const { testCase } = attempt;
  return undecided(criterion, review, {
    ...(review.rule !== 'cut-short' && { failure: pupilFailure(attempt, limits) }),
    ...(testCase.isHidden && { hidden: true }),
  });
}

/** Where only a file is left to the teacher, the dialogue was right, and its wording can be marked. */
export function dialoguesOf(excused: readonly Excused[]): Attempt[] {
  return excused.flatMap(({ attempt: { testCase, judged } }) =>
    judged.files && !judged.files.screen.fault ? { testCase, judged: judged.files.screen } : [],
  );
}

/** One flag for each reason. It is hidden if only hidden tests give that reason. */
export function excusedFlags(excused: readonly Excused[], limits: Limits): Flag[] {
  return groupsOf(excused, ({ review }) => review.reason).flatMap((same) => {
    const { review, attempt } = same.find((each) => !each.review.hidden) ?? same[0];
    const flag = reviewFlag(review, 'What depends on that is yours to mark.');
    if (!SHOWN_BY_DIALOGUE.includes(review.rule)) return flag;
    const { testCase, judged } = attempt;
    const crash = hasFailed(judged.run) && !testCase.isHidden && pupilFailure(attempt, limits);
    return [flag, ...(crash ? [{ message: failureSummary(crash) }] : [])].map((each) => withSample(each, attempt));
  });
}
