// Puts the teacher's points and comments in place of the tool's marks. Her answers about words act earlier, in judging.

import { isRemark } from '../../exercise/rubric.js';
import { onceDecided } from '../../judge/review.js';
import { InputError } from '../../text/errors.js';
import { quote } from '../../text/words.js';
import { byMostWaiting } from '../class-questions.js';
import type { CriterionResult, MarkResult, Question, SubmissionResult } from '../result.js';
import { toHundredths, worst } from '../scoring.js';
import { resultsByTask, submissionInTask } from '../tasks/split.js';
import { withTotals } from '../totals.js';
import { verdictOf } from '../verdict.js';
import { checkDecisions } from './check-decisions.js';
import { type EntryMatch, matchEntries, type NamedPupil, quotedName } from './match-entries.js';
import { isEmptyDecision, splitByWork } from './outdated.js';
import type { Decisions, PupilDecision } from './read-decisions.js';

/** The tool's own marks, and a checksum of each pupil's work, in the order of the submissions. */
export interface ToolMarks {
  readonly result: MarkResult;
  readonly checksums: readonly string[];
  /** The pupil whom each name in decisions.yaml or in the report stands for. */
  readonly knownNames: readonly NamedPupil[];
}

export const MARKED_BY_TEACHER = 'Marked by the teacher.';

export function pupilsOf({ result, checksums }: Omit<ToolMarks, 'knownNames'>): NamedPupil[] {
  return result.submissions.map(({ name, id }, index) => ({ name, id, work: checksums[index] }));
}

/** Why she was asked, in the pupil's words. The teacher's own `note` is never used, as it may quote a hidden test. */
function whyAsked({ status, rule, hidden, pupilNote }: CriterionResult): string {
  return status === 'undecided' && rule !== 'teacher-marks' && !hidden ? onceDecided(pupilNote ?? '') : '';
}

/**
 * A criterion with the teacher's points. The reason that she was asked stays, but the tool's evidence is kept only if
 * it still explains why points were lost.
 */
function overruled(criterion: CriterionResult, given: number, maxScore: number): CriterionResult {
  const { id, ...beforeTeacher } = criterion;
  const score = toHundredths(given);
  const asked = whyAsked(criterion);
  if (score >= toHundredths(maxScore))
    return {
      id,
      status: 'met',
      score,
      maxScore,
      ...(asked && { note: `${MARKED_BY_TEACHER} ${asked}` }),
      beforeTeacher,
    };
  // If she marks a task that the tool could not find, it was handed in after all.
  const isExplained = criterion.status !== 'met' && criterion.rule !== 'not-handed-in';
  const evidence = isExplained ? beforeTeacher : {};
  const reason = isExplained && criterion.status === 'failed' && criterion.score === 0 ? criterion.note : asked;
  const note = reason ? `${MARKED_BY_TEACHER} ${reason}` : MARKED_BY_TEACHER;
  return { id, ...evidence, status: 'failed', score, maxScore, note, beforeTeacher };
}

function withEntry(submission: SubmissionResult, entry: PupilDecision, result: MarkResult): SubmissionResult {
  const { rubric, story } = result;
  const given = new Map(Object.entries(entry.criteria ?? {}));
  const criteria = submission.criteria.map((criterion) => {
    const [points, row] = [given.get(criterion.id), rubric.find(({ id }) => id === criterion.id)];
    return points === undefined || row === undefined || isRemark(row)
      ? criterion
      : overruled(criterion, points, row.points);
  });
  // Blank lines around it go, but not the first line's indent.
  const comment = entry.comment?.replace(/^\s*\n/, '').trimEnd();
  const decided = { ...submission, criteria, ...(comment && { comment }) };
  if (submission.tasks === undefined)
    return { ...decided, verdict: verdictOf(submission.verdict, criteria, { rubric, story }) };
  const tasks = submission.tasks.map((task) => {
    const part = submissionInTask(result, decided, task.id);
    const story = result.tasks?.find(({ id }) => id === task.id)?.story;
    return { ...task, verdict: verdictOf(task.verdict, part.criteria, { rubric, story }) };
  });
  return { ...decided, tasks, verdict: worst(tasks.map(({ verdict }) => verdict)) };
}

/** What an entry holds, such as `names: 1, a comment`. */
function contentsOf({ criteria = {}, comment }: PupilDecision): string {
  const points = Object.entries(criteria).map(([id, given]) => `${id}: ${given}`);
  return [...points, ...(comment ? ['a comment'] : [])].join(', ');
}

function withOutdatedFlag(submission: SubmissionResult, entry: PupilDecision): SubmissionResult {
  if (isEmptyDecision(entry)) return submission;
  const message = `The work has changed since your decision (${contentsOf(entry)}), which is not applied. Keep or discard it with "questjudge review".`;
  return { ...submission, flags: [{ message, isAboutDecision: true }, ...submission.flags] };
}

/** Tells her of each decision that may be about this pupil, and is not applied. */
function withUnmatchedFlags(submission: SubmissionResult, matches: readonly EntryMatch[]): SubmissionResult {
  const flags = matches
    .filter(({ candidates }) => candidates.some(({ name }) => name === submission.name))
    .map(({ name }) => ({
      message: `Your decision for ${quotedName(name)} may be about this pupil, and is not applied.`,
      isAboutDecision: true as const,
    }));
  return { ...submission, flags: [...flags, ...submission.flags] };
}

/**
 * The questions that are still needed. A pupil waits for none once the teacher has decided each behaviour criterion
 * that was not met.
 */
function stillAsked({ questions, rubric, submissions }: MarkResult): Question[] {
  const behaviour = new Set(rubric.filter(({ kind }) => kind === 'behaviour').map(({ id }) => id));
  const isSettled = ({ criteria }: SubmissionResult): boolean =>
    criteria.some(({ beforeTeacher }) => beforeTeacher) &&
    criteria.every(({ id, status, beforeTeacher }) => !behaviour.has(id) || status === 'met' || beforeTeacher);
  const settled = new Set(submissions.filter(isSettled).map(({ name }) => name));
  return questions
    .map((question) => ({ ...question, submissions: question.submissions.filter((name) => !settled.has(name)) }))
    .filter((question) => question.submissions.length > 0);
}

/** The final marks. */
export function applyDecisions(marks: ToolMarks, decisions: Decisions): MarkResult {
  const { result, checksums, knownNames } = marks;
  const pupils = pupilsOf(marks);
  checkDecisions(decisions, pupils, knownNames, result.rubric);
  const matches = matchEntries(decisions, pupils, knownNames);
  const submissions = result.submissions.map((submission, index) => {
    const own = matches.find(({ owner }) => owner === pupils[index]);
    if (own === undefined) return withUnmatchedFlags(submission, matches);
    const { name } = own;
    const { current: entry, outdated } = splitByWork(own.entry, submission, checksums[index]);
    const absent = Object.keys(entry.criteria ?? {}).find((id) => !submission.criteria.some((each) => each.id === id));
    if (absent !== undefined) {
      const problem = `${quote(absent)} does not apply to this pupil's language; remove it`;
      throw new InputError(problem, decisions.placeOf('submissions', name, 'criteria', absent));
    }
    return withOutdatedFlag(withEntry(submission, entry, result), outdated);
  });
  const questions = resultsByTask({ ...result, submissions }).flatMap(stillAsked);
  return withTotals({ ...result, questions: byMostWaiting(questions), submissions });
}
