// Plays an exercise's test cases to a submission, and decides what its dialogues can decide.

import type { Program } from '../../dialogue/program.js';
import type { SourceConstants } from '../../exercise/model/source-facts.js';
import type { Criterion } from '../../exercise/rubric.js';
import { isRun } from '../../exercise/rubric.js';
import { withoutMessages } from '../../exercise/search/changes/constants.js';
import type { OpenSuite } from '../../exercise/suite/open-suite.js';
import { type PlayedTests, SubmissionRun } from '../../exercise/suite/submission-run.js';
import type { Answer } from '../../judge/answers.js';
import type { Attempt } from '../../judge/attempt.js';
import { review as reviewOf } from '../../judge/review.js';
import type { CriterionResult } from '../result.js';
import { type Findings, undecided, unmarked, worst } from '../scoring.js';
import { blameOf, evidenceOf, located, withOneBadEnding } from './blame.js';
import { behaviourResult, wordingResult } from './criteria.js';
import { withExcuses } from './excuses.js';
import { cutShortFlags, forgivableFlags, partlySeenFlags, remarkFlags } from './flags.js';
import { counted, differencesBeyond } from './further.js';
import { inputInQuestion } from './input-in-question.js';
import { questionAbout, questionsOf } from './questions.js';
import { allReviewed, dialoguesOf, excusedAmong, excusedFlags, excusedResult, withSample } from './reviews.js';

/** To answer more questions than this about one program would take longer than to mark it. */
const MOST_QUESTIONS = 10;

/** The attempts, with each criterion's first fault traced to the action that causes it. */
async function withFaultsPlaced(
  played: readonly Attempt[],
  criteria: readonly Criterion[],
  submission: SubmissionRun,
): Promise<Attempt[]> {
  // If the program ends badly whatever is typed, every shorter input fails too, so none can locate the fault.
  const ending = withOneBadEnding(played, criteria.find(({ kind }) => kind !== 'wording')?.id);
  if (ending) return ending;
  const attempts: Attempt[] = [];
  for (const attempt of played) {
    const isKnown = attempts.some((earlier) => blameOf(earlier) === blameOf(attempt));
    attempts.push(isKnown ? attempt : await located(attempt, submission));
  }
  return attempts;
}

/** A pupil's program, ready to be played. */
export interface Examined {
  readonly program: Program;
  readonly source: string;
  constants(): Promise<SourceConstants>;
}

const UNLIKE_EXAMPLES = reviewOf(
  'unlike-examples',
  'It differs from your model answer only on input that is unlike the examples. Say whether the task covers that.',
);

/**
 * Plays the suite. A program with no fault on the generated tests gets more like them, and if it then meets their
 * criterion, some that are unlike the examples. Differing on those fails nobody: the criterion waits for the teacher.
 */
export async function examine(examined: Examined, opened: OpenSuite, answers: readonly Answer[]): Promise<Findings> {
  const { suite, cases, checker } = opened;
  const submission = new SubmissionRun(examined.program, suite.limits, checker);
  const generated = suite.criteria.filter((criterion) => criterion.generated);
  const isGenerated = (id: string | undefined): boolean => generated.some((criterion) => criterion.id === id);
  const first = await submission.playAll(cases, answers);
  const hasFault = first.attempts.some(({ testCase, judged }) => judged.fault && isGenerated(testCase.criterion));
  if (generated.length === 0 || first.review || hasFault) return findingsFrom(first, submission, examined, opened);

  const runs = first.attempts.map(({ judged }) => judged.run);
  const own = await opened.ownTests(withoutMessages(await examined.constants(), runs));
  const further = counted([...opened.further, ...own.filter(({ departures }) => !departures)], opened);
  const played = further.length > 0 ? await submission.playAll(further, answers) : first;
  const findings = await findingsFrom(played, submission, examined, opened);
  const isMet = ({ id, status }: CriterionResult): boolean => isGenerated(id) && status === 'met';
  if (!findings.criteria.some(isMet)) return findings;

  const beyond = own.filter(({ departures }) => departures);
  const { differences, review } = await differencesBeyond(submission, beyond, opened, answers);
  if (review) return unmarked(suite.criteria.filter(isRun), review);
  const failure = inputInQuestion(differences, cases);
  const waiting = (result: CriterionResult): CriterionResult => {
    const criterion = generated.find(({ id }) => id === result.id);
    const isWaiting = criterion && isMet(result) && differences.length > 0;
    return isWaiting ? undecided(criterion, UNLIKE_EXAMPLES, failure && { failure }) : result;
  };
  return { ...findings, criteria: findings.criteria.map(waiting), differences };
}

async function findingsFrom(
  { review, ...all }: PlayedTests,
  submission: SubmissionRun,
  { source }: Examined,
  opened: OpenSuite,
): Promise<Findings> {
  const [criteria, { limits }] = [opened.suite.criteria.filter(isRun), opened.suite];
  if (review?.rule === 'not-judged') return unmarked(criteria, review);
  if (review?.rule === 'long-pauses') return allReviewed(criteria, all.attempts, review, limits);
  const played = withExcuses(all.attempts, source, opened);
  const excused = excusedAmong(played);
  const sure = played.filter((each) => !excused.some(({ attempt }) => attempt === each));
  // If every fault has an excuse, such as a file under another name, that is also why it seemed to read or draw differently.
  const isExplained = excused.length > 0 && sure.every(({ judged }) => !judged.fault);
  if (review && !isExplained) return allReviewed(criteria, played, review, limits);

  const attempts = [...(await withFaultsPlaced(sure, criteria, submission)), ...dialoguesOf(excused)];
  const observations = { submission, attempts, seen: attempts.flatMap(evidenceOf) };
  const results: CriterionResult[] = [];
  // A slip before anything is typed can't come of other keys or other input.
  const withEarlySlip = excused.flatMap(({ attempt }) => (attempt.judged.slip?.turn === 0 ? attempt : []));
  for (const criterion of criteria) {
    const resultOf = criterion.kind === 'wording' ? wordingResult : behaviourResult;
    const own = criterion.kind === 'wording' ? [...attempts, ...withEarlySlip] : attempts;
    const result =
      excusedResult(criterion, excused, own, limits) ?? (await resultOf(criterion, { ...observations, attempts: own }));
    const excuse = isExplained && result.rule === 'never-reached' ? excused[0]?.review : undefined;
    results.push(excuse ? undecided(criterion, excuse) : result);
  }

  // A question is worth asking only if its answer can change a mark.
  const open = results.filter(({ status }) => status === 'undecided').map(({ id }) => id);
  const canChange = (attempt: Attempt): boolean => open.some((id) => questionAbout(id, attempt));
  const questions = questionsOf(attempts.filter(canChange));
  const sample = attempts.find((attempt) => canChange(attempt) && !attempt.testCase.isHidden);
  const isWordy = questions.length > MOST_QUESTIONS;
  const hasFault = attempts.some(({ judged }) => judged.fault);
  return {
    verdict: worst(sure.map(({ judged }) => judged.verdict)),
    criteria: results,
    questions: isWordy ? [] : questions,
    flags: [
      ...(isWordy
        ? [withSample({ message: 'Too many of its replies are in other words to ask about each.' }, sample)]
        : []),
      ...excusedFlags(excused, limits),
      ...cutShortFlags(sure),
      ...forgivableFlags(attempts, opened),
      ...(hasFault ? partlySeenFlags(results, opened, observations.seen) : []),
      ...remarkFlags(attempts),
    ],
  };
}
