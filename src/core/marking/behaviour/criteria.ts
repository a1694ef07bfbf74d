// From a submission's attempts to each of its behaviour and wording criteria.

import { outputsOf, promptOf } from '../../dialogue/dialogue.js';
import type { Topic } from '../../dialogue/topic.js';
import type { Criterion } from '../../exercise/rubric.js';
import type { SubmissionRun } from '../../exercise/suite/submission-run.js';
import type { Attempt } from '../../judge/attempt.js';
import type { FailRule } from '../../judge/difference.js';
import { review } from '../../judge/review.js';
import { withoutOpenPrompt } from '../../judge/saved-form.js';
import { shapeOf } from '../../judge/wording.js';
import { groupsOf } from '../../text/group-by.js';
import { isBlank } from '../../text/words.js';
import type { CriterionResult } from '../result.js';
import { scored, undecided } from '../scoring.js';
import { blameOf, unchargedSlips } from './blame.js';
import { pupilFailure } from './pupil-failure.js';
import { waitingResult } from './questions.js';
import { shortestFault, shortestSlip } from './shortest.js';

interface Observations {
  readonly submission: SubmissionRun;
  readonly attempts: readonly Attempt[];
  /** The topics that were seen to be right. */
  readonly seen: readonly Topic[];
}

/**
 * A criterion whose turns never came, shown with whatever stopped the program first. That bug has its own criterion, so
 * this one is the teacher's. But a program that gets nothing right, as when it crashes at once, has earned nothing.
 */
function neverReached(criterion: Criterion, { attempts, submission, seen }: Observations): CriterionResult {
  const stopped = attempts.find(({ testCase, judged }) => judged.fault && !testCase.isHidden);
  const failure = stopped && pupilFailure(stopped, submission.limits);
  const note = 'The program went wrong before this could be tested.';
  const failed = new Set(attempts.map(blameOf));
  return seen.some((topic) => !failed.has(topic.criterion))
    ? undecided(criterion, review('never-reached', note), { failure })
    : scored(criterion, 'failed', { rule: 'never-reached', note, failure });
}

/**
 * Counts the messages and values that are always right, for part marks. A program that says `Child` and `Adult`
 * rightly, but has no branch for `Senior`, gets 2 of 3. So does one with two of the three values in a reply right. One
 * that works out its only value wrongly, or gets a message right only at times, gets 0.
 */
function shareRight(own: readonly Attempt[]): { right: number; all: number } {
  const replies = own.flatMap(({ judged }) => judged.replies ?? []);
  const kinds = groupsOf(replies, ({ kind }) => kind).map((same) => new Set(same.map(({ outcome }) => outcome)));
  const isUnsure = own.some(({ judged }) => judged.reviews?.length);
  const hasBug = kinds.some((outcomes) => outcomes.has('wrong') || (outcomes.has('right') && outcomes.has('lacking')));
  const right = kinds.filter((outcomes) => outcomes.has('right') && !outcomes.has('missed'));
  return { right: hasBug || isUnsure ? 0 : right.length, all: kinds.length };
}

/** A program that says `Odd` whatever is typed earns nothing for the example 7. Another test shows its mistake. */
function unearnedResult(
  criterion: Criterion,
  own: readonly Attempt[],
  { attempts, submission }: Observations,
): CriterionResult | undefined {
  const isUnearned = own.some(({ judged }) => judged.replies?.some(({ outcome }) => outcome === 'unearned'));
  const failed = isUnearned ? attempts.filter(({ judged }) => judged.fault) : [];
  if (failed.length === 0) return undefined;
  const shown = failed.find(({ testCase }) => !testCase.isHidden);
  return scored(criterion, 'failed', {
    rule: 'same-reply' satisfies FailRule,
    note: 'The program gives the same reply whatever is typed, so it is right here only by chance.',
    failure: shown && pupilFailure(shown, submission.limits),
  });
}

export async function behaviourResult(criterion: Criterion, observations: Observations): Promise<CriterionResult> {
  const { id } = criterion;
  const { attempts, submission, seen } = observations;
  const own = attempts.filter(({ testCase }) => testCase.criterion === id);
  if (attempts.some((attempt) => blameOf(attempt) === id)) {
    const evidence = await shortestFault(id, attempts, submission);
    const { right, all } = shareRight(own);
    if (right === 0 || right === all) return scored(criterion, 'failed', evidence);
    const note = `Part marks: ${right} of the ${all} things that it must do here were always right.`;
    return scored(criterion, 'failed', { note, ...evidence }, right / all);
  }
  const unearned = unearnedResult(criterion, own, observations);
  if (unearned) return unearned;
  const waiting = waitingResult(criterion, attempts);
  if (waiting) return waiting;
  return seen.some((topic) => topic.criterion === id)
    ? scored(criterion, 'met')
    : neverReached(criterion, observations);
}

/**
 * Whether there is any wording to mark: the program gave a reply, not just a prompt, and matched some expected text.
 */
function hasReplied({ testCase, judged: { run, fault } }: Attempt): boolean {
  if (fault === undefined || fault.file) return true;
  const { turn, index, expected, actual } = fault;
  const earlier = outputsOf(testCase.expected).slice(0, turn);
  const isInSameWords = expected !== undefined && actual !== undefined && shapeOf(expected) === shapeOf(actual);
  const hasText = index > 0 || isInSameWords || earlier.some((output) => !isBlank(output));
  const { turns, closing } = withoutOpenPrompt(run);
  const replies = [...turns.map(({ output }) => output.slice(0, output.length - promptOf(output).length)), closing];
  return (
    hasText && replies.slice(Math.min(1, testCase.expected.turns.length), turn + 1).some((reply) => !isBlank(reply))
  );
}

export async function wordingResult(criterion: Criterion, observations: Observations): Promise<CriterionResult> {
  const { attempts, submission } = observations;
  const slipIn = unchargedSlips(attempts);
  if (attempts.some(slipIn)) return scored(criterion, 'failed', await shortestSlip(attempts, slipIn, submission));
  return attempts.some(hasReplied) ? scored(criterion, 'met') : neverReached(criterion, observations);
}
