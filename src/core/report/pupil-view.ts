// The one place that decides what a pupil may see. Every report that a pupil can read starts here.
// Fields are copied by name, so that a new one stays the teacher's until it is added.
import type {
  CriterionResult,
  Flag,
  MarkResult,
  Mended,
  Question,
  SubmissionResult,
  TaskResult,
} from '../marking/result.js';
import { groupsOf } from '../text/group-by.js';

const HIDDEN_FLAG = 'A hidden case needs your eye. The class page and the JSON say why.';

function hiddenNote({ status, beforeTeacher }: CriterionResult): string {
  const reason = status === 'failed' ? 'Your program did not pass a hidden test.' : 'This comes from a hidden test.';
  return beforeTeacher ? `Marked by the teacher. ${reason}` : reason;
}

/** `places` and `warnings` come from the pupil's source, and never from a run. */
export function criterionForPupil(criterion: CriterionResult): CriterionResult {
  const { id, status, score, maxScore, places, warnings, beforeTeacher: before, hidden } = criterion;
  const { rule, failure, mistake, diagnosis, printedAt } = criterion;
  // While a criterion is undecided, its `note` is the teacher's reason, which may come from any of the runs.
  const note = hidden ? hiddenNote(criterion) : status === 'undecided' ? criterion.pupilNote : criterion.note;
  return {
    id,
    status,
    score,
    maxScore,
    ...(note !== undefined && { note }),
    ...(hidden ? { hidden } : failure && { rule, failure, mistake, diagnosis, printedAt }),
    ...(places && { places }),
    ...(warnings && { warnings }),
    ...(before && { beforeTeacher: { status: before.status, score: before.score, maxScore: before.maxScore } }),
  };
}

function flagsForPupil(flags: readonly Flag[]): Flag[] {
  const shown = flags.map(({ message, hidden, task, fault }) => ({
    message: hidden ? HIDDEN_FLAG : message,
    ...(fault && !hidden && { fault }),
    ...(task !== undefined && { task }),
  }));
  return groupsOf(shown, ({ message }) => message).map(([first]) => first);
}

function mendedForPupil({ score, maxScore, file, changes, slips, criteria, cost, charged }: Mended): Mended {
  return { score, maxScore, file, changes, slips, criteria: criteria.map(criterionForPupil), cost, charged };
}

function taskForPupil(task: TaskResult): TaskResult {
  const { id, files, language, backend, python, board, verdict, score, maxScore } = task;
  const mended = task.mended && mendedForPupil(task.mended);
  return { id, files, language, backend, python, board, verdict, score, maxScore, mended };
}

export function submissionForPupil(submission: SubmissionResult): SubmissionResult {
  const { name, language, backend, python, board, verdict, score, maxScore, comment } = submission;
  const criteria = submission.criteria.map(criterionForPupil);
  const flags = flagsForPupil(submission.flags);
  const [mended, tasks] = [submission.mended && mendedForPupil(submission.mended), submission.tasks?.map(taskForPupil)];
  return { name, language, backend, python, board, verdict, score, maxScore, criteria, flags, comment, mended, tasks };
}

function questionForPupil(question: Question): Question {
  const { submissions, hidden } = question;
  return hidden
    ? { kind: 'words', printed: '', expected: '', submissions, sample: { message: '', before: [] }, hidden }
    : question;
}

/** For the formats that pupils read in their own CI. Tests are never drawn from a hidden case, so `drawnFrom` stays. */
export function resultForPupils(result: MarkResult): MarkResult {
  const { version, exercise, title, story, seed, sandboxed, outOf, tasks, rubric, drawnFrom } = result;
  const [questions, submissions] = [result.questions.map(questionForPupil), result.submissions.map(submissionForPupil)];
  return { version, exercise, title, story, seed, sandboxed, outOf, tasks, rubric, drawnFrom, questions, submissions };
}
