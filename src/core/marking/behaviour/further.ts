// What a program is given once it has passed the suite: more inputs like the examples, and then some that are not.

import type { Host } from '../../backends/host.js';
import { inputLinesOf } from '../../dialogue/dialogue.js';
import type { Limits } from '../../dialogue/program.js';
import { type SourceConstants, sourceFactsOf } from '../../exercise/model/source-facts.js';
import { byMildness, goesBeyond, isOnlyLarger, kindOfDeparture } from '../../exercise/search/scope.js';
import { countedFor, type OpenSuite } from '../../exercise/suite/open-suite.js';
import type { PlayedTests, SubmissionRun } from '../../exercise/suite/submission-run.js';
import type { Answer } from '../../judge/answers.js';
import type { Attempt } from '../../judge/attempt.js';
import { hasFailed } from '../../judge/comparison.js';
import { errorLines, explainSlip } from '../../judge/explain.js';
import { outcomeOf } from '../../judge/outcome.js';
import type { Review } from '../../judge/review.js';
import { isCalls, type TestCase } from '../../judge/test-case.js';
import type { SourceFile } from '../../languages/submitted-file.js';
import { codeTokensOf } from '../../syntax/code-tokens.js';
import { BeyondLimits } from '../../syntax/limits.js';
import { groupsOf } from '../../text/group-by.js';
import { refusesInput } from '../../text/refusal.js';
import type { InputDifference } from '../scoring.js';
import { pupilEnding, pupilFailure } from './pupil-failure.js';

/** A source that is too large to examine suggests nothing. */
export async function constantsOf(
  host: Host,
  language: string,
  sources: readonly SourceFile[],
): Promise<SourceConstants> {
  const tokens = await codeTokensOf(host, language, sources).catch((error: unknown) => {
    if (error instanceof BeyondLimits) return [];
    throw error;
  });
  return sourceFactsOf(tokens);
}

/** The same tests, once for each criterion that the generated tests count for. */
export function counted(cases: readonly TestCase[], { suite }: OpenSuite): TestCase[] {
  const ids = suite.criteria.filter(({ generated }) => generated).map(({ id }) => id);
  return cases.flatMap((testCase) => ids.map((id) => countedFor(id, testCase)));
}

/** Nobody is asked about a program that merely refuses an input, or is slow on a large one, as recursion is on `fib(100)`. */
function isHarmless(attempt: Attempt): boolean {
  const outcome = outcomeOf(attempt);
  const { run, fault, verdict } = attempt.judged;
  const reply = fault && (run.turns[fault.turn]?.output ?? run.closing);
  if (verdict === 'TLE') return isOnlyLarger(attempt.testCase.departures ?? []);
  // A call's "list index out of range" is a crash, and no refusal.
  return outcome.rule === 'stricter' || (verdict === 'WA' && !isCalls(attempt.testCase) && refusesInput(reply ?? ''));
}

function differenceOf(attempt: Attempt, limits: Limits): InputDifference {
  const { testCase, judged } = attempt;
  const { run, reviews = [] } = judged;
  const at = judged.fault ? undefined : reviews[0]?.at;
  const sample = (at ? explainSlip(run, at) : pupilFailure(attempt, limits)) ?? {
    message: '',
    before: [],
  };
  const crash = hasFailed(run) ? (errorLines(run.end).at(-1) ?? pupilEnding(run.end, limits)) : undefined;
  return {
    kind: 'input',
    typed: inputLinesOf(testCase.expected),
    printed: (sample.actual ?? crash ?? '').trimEnd(),
    expected: (sample.expected ?? '').trimEnd(),
    sample,
    departures: testCase.departures ?? [],
  };
}

/** Orders the differences of one kind: the mildest first, and of those the shortest. */
export function byMildestInput(a: InputDifference, b: InputDifference): number {
  return byMildness(a.departures, b.departures) || a.typed.join().length - b.typed.join().length;
}

/**
 * Plays the tests that are unlike the examples. For each kind of departure on which the program differs, it gives the
 * mildest input. A `review` means that the program could not be played.
 */
export async function differencesBeyond(
  submission: SubmissionRun,
  own: readonly TestCase[],
  opened: OpenSuite,
  answers: readonly Answer[],
): Promise<{ differences: InputDifference[]; review?: Review }> {
  const [criterion] = opened.suite.criteria.filter(({ generated }) => generated);
  const cases = [...opened.beyond, ...own].flatMap((each) => (criterion ? countedFor(criterion.id, each) : []));
  if (cases.length === 0) return { differences: [] };
  const played: PlayedTests = await submission.branch(opened.beyondChecker).playAll(cases, answers);
  if (played.review?.rule === 'not-judged') return { differences: [], review: played.review };
  // The suite's open tests reach a part of the model answer that nothing else does, so there a refusal counts too.
  const essential = new Set(cases.slice(0, opened.suite.openTests.length));
  // Words that were accepted on the suite are accepted here, although more tests may have made the checker less sure.
  const differs = (attempt: Attempt): boolean =>
    outcomeOf(attempt).kind !== 'pass' &&
    (attempt.judged.fault !== undefined || outcomeOf(submission.rejudged(attempt)).kind !== 'pass');
  const all = played.attempts
    .filter((attempt) => attempt.testCase.departures && differs(attempt))
    .filter((attempt) => essential.has(attempt.testCase) || !isHarmless(attempt))
    .map((attempt) => differenceOf(attempt, submission.limits))
    .sort(byMildestInput);
  const mildest = groupsOf(all, ({ departures }) => kindOfDeparture(departures)).map(([first]) => first);
  // Whatever she says of an age of 3, an age of 3 with a new name needs no question yet.
  const isImplied = (one: InputDifference): boolean =>
    mildest.some((other) => other !== one && goesBeyond(one.departures, other.departures));
  return { differences: mildest.filter((each) => !isImplied(each)) };
}
