import { writeCalls } from '../../calls/session.js';
import { type Dialogue, inputLinesOf, inputOf } from '../../dialogue/dialogue.js';
import type { SubmissionRun } from '../../exercise/suite/submission-run.js';
import type { Attempt } from '../../judge/attempt.js';
import type { Difference } from '../../judge/difference.js';
import { errorLines } from '../../judge/explain.js';
import { outcomeOf } from '../../judge/outcome.js';
import { withoutOpenPrompt } from '../../judge/saved-form.js';
import { shrink } from '../../judge/shrink.js';
import { actionsUpTo, firstActions, isCalls } from '../../judge/test-case.js';
import { wordsOf } from '../../judge/wording.js';
import { writeMarked } from '../../transcript/marked.js';
import type { CriterionResult } from '../result.js';
import { blameOf, located } from './blame.js';
import { pupilFailure } from './pupil-failure.js';

/** Picks out the difference that a criterion is failed for, if an attempt has one. */
type Finder = (attempt: Attempt) => Difference | undefined;

type FailureEvidence = Pick<
  CriterionResult,
  'rule' | 'input' | 'failure' | 'transcript' | 'isCalls' | 'args' | 'filesFolder' | 'hidden' | 'mistake'
>;

/** How many typed lines it takes to show a difference. A wrong prompt, or an early end, needs one more than a reply. */
function turnsNeeded({ turn, part }: Difference): number {
  return part === 'reply' ? turn : turn + 1;
}

function cut(expected: Dialogue, turns: number): Dialogue {
  const { chance } = expected;
  const next = expected.turns[turns];
  return next
    ? withoutOpenPrompt({
        turns: expected.turns.slice(0, turns),
        closing: next.output,
        patterns: expected.patterns,
        end: { kind: 'waiting' },
        chance,
      })
    : expected;
}

/** A failure that the pupil may see comes before a shorter one that is hidden. */
function simplest(attempts: readonly Attempt[], find: Finder): Attempt | undefined {
  const cost = (attempt: Attempt): number => (attempt.testCase.isHidden ? 1e9 : 0) + (find(attempt)?.turn ?? 0);
  return attempts.filter(find).sort((a, b) => cost(a) - cost(b))[0];
}

async function shrunk(start: Attempt, find: Finder, submission: SubmissionRun): Promise<Attempt> {
  const { variations } = start.testCase;
  if (variations === undefined) return start;
  const showing = async (testCase: Attempt['testCase'] | undefined) => {
    const attempt = testCase && (await submission.retry(testCase, start));
    const evidence =
      attempt && find(attempt) === undefined && attempt.judged.fault ? await located(attempt, submission) : attempt;
    const isSameFault = evidence && find(evidence) && find(evidence)?.cause === find(start)?.cause;
    return evidence && isSameFault ? { parts: evidence.testCase.variations?.actions ?? [], evidence } : undefined;
  };
  const difference = find(start);
  const opening =
    difference &&
    (await showing(await firstActions(start.testCase, actionsUpTo(start.testCase, turnsNeeded(difference)))));
  const { evidence } = await shrink(opening ?? { parts: variations.actions, evidence: start }, async (parts) =>
    showing(await variations.with(parts)),
  );
  return evidence;
}

/**
 * A key for what went wrong, such as `RE: ValueError`. It leaves out the input, so that pupils can be grouped by it.
 */
function mistakeOf({ testCase, judged: { run, verdict } }: Attempt, difference: Difference): string {
  const { turn, part, cause, expected = '', isWording } = difference;
  if (isWording) return `wording: ${part}`;
  const error = errorLines(run.end)
    .at(-1)
    ?.match(/^[\w.]*(Error|Exception)\b/)?.[0];
  if (verdict !== 'WA' && turn === run.turns.length) return `${verdict}: ${error ?? ''}`;
  const typed = new Set(inputOf(testCase.expected).flatMap(wordsOf));
  const words = wordsOf(expected).filter((word) => !typed.has(word));
  return `${part}: ${testCase.topics?.[turn]?.rule ?? cause ?? words.join(' ')}`;
}

async function evidenceFor(
  attempts: readonly Attempt[],
  find: Finder,
  submission: SubmissionRun,
): Promise<FailureEvidence> {
  const start = simplest(attempts, find);
  const attempt = start && (await shrunk(start, find, submission));
  const difference = attempt && find(attempt);
  if (attempt === undefined || difference === undefined) return {};
  const { testCase, judged } = attempt;
  const expected =
    testCase.variations || testCase.delivery.kind !== 'turns'
      ? testCase.expected
      : cut(testCase.expected, turnsNeeded(difference));
  const failure = pupilFailure(
    difference === judged.slip ? { testCase, judged: { ...judged, fault: undefined } } : attempt,
    submission.limits,
  );
  return {
    rule: difference === judged.slip ? 'wording-only' : outcomeOf(attempt).rule,
    input: inputLinesOf(expected),
    failure,
    transcript: isCalls(testCase) ? writeCalls(expected) : writeMarked(expected),
    ...(isCalls(testCase) && { isCalls: true }),
    ...(testCase.surroundings?.args && { args: testCase.surroundings.args }),
    ...(testCase.filesFolder && { filesFolder: testCase.filesFolder }),
    mistake: mistakeOf(attempt, difference),
    ...(testCase.isHidden && { hidden: true }),
  };
}

/** The shortest dialogue that shows a behaviour criterion failing. */
export function shortestFault(
  id: string,
  attempts: readonly Attempt[],
  submission: SubmissionRun,
): Promise<FailureEvidence> {
  return evidenceFor(attempts, (attempt) => (blameOf(attempt) === id ? attempt.judged.fault : undefined), submission);
}

/** The shortest dialogue that shows a slip in wording. */
export function shortestSlip(
  attempts: readonly Attempt[],
  find: Finder,
  submission: SubmissionRun,
): Promise<FailureEvidence> {
  return evidenceFor(attempts, find, submission);
}
