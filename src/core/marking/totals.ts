// From the criteria's points to scores: `outOf`, the cost of slips, and the sum of the tasks.

import { openCriteria, summaryOf } from './open-criteria.js';
import type { CriterionResult, MarkResult, SubmissionResult } from './result.js';
import { toHundredths, totalOf } from './scoring.js';
import { resultsByTask } from './tasks/split.js';

type Totals = Pick<SubmissionResult, 'score' | 'maxScore'>;
type Scale = Pick<MarkResult, 'outOf' | 'rubric' | 'submissions'>;

/**
 * The criteria's points on the scale of `outOf`, not yet rounded. Open criteria keep their part of it: with `outOf: 10`
 * and four criteria, two met and one open give 5 of 7.5.
 */
function scaledTotals(scale: Scale, criteria: readonly CriterionResult[]): Totals {
  const [score, maxScore] = [totalOf(criteria, 'score'), totalOf(criteria, 'maxScore')];
  if (scale.outOf === undefined || maxScore === 0) return { score, maxScore };
  const open = openCriteria(scale, { criteria }).reduce((sum, { id }) => sum + (summaryOf(scale, id)?.points ?? 0), 0);
  const factor = scale.outOf / (maxScore + open);
  return { score: score * factor, maxScore: maxScore * factor };
}

/**
 * What `typoCost` takes off, which is at most what the mend gains: with 8 as handed in and 10 as mended, a cost of 3
 * takes off 2. It is nothing once the teacher has marked all of the program's behaviour herself.
 */
function chargeForSlips(scale: Scale, { criteria, mended }: SubmissionResult): number {
  const behaviour = criteria.filter(({ id }) => summaryOf(scale, id)?.kind === 'behaviour');
  if (mended?.cost === undefined || behaviour.every(({ beforeTeacher }) => beforeTeacher)) return 0;
  const asHandedIn = criteria.map((each) => {
    const { score } = mended.unmended?.find(({ id }) => id === each.id) ?? each;
    return { ...each, score };
  });
  const gain = scaledTotals(scale, criteria).score - scaledTotals(scale, asHandedIn).score;
  return Math.min(mended.cost, Math.max(0, gain));
}

function rounded({ score, maxScore }: Totals): Totals {
  return { score: toHundredths(score), maxScore: toHundredths(maxScore) };
}

function exactTotals(result: MarkResult, submission: SubmissionResult): Totals {
  const { score, maxScore } = scaledTotals(result, submission.criteria);
  return { score: score - chargeForSlips(result, submission), maxScore };
}

function scoresOf(result: MarkResult, submission: SubmissionResult): Totals & Pick<SubmissionResult, 'mended'> {
  const { mended } = submission;
  const charge = mended?.cost !== undefined && { charged: toHundredths(chargeForSlips(result, submission)) };
  return {
    ...rounded(exactTotals(result, submission)),
    ...(mended && { mended: { ...mended, ...rounded(scaledTotals(result, mended.criteria)), ...charge } }),
  };
}

/** Tasks are added before they are rounded, so that three thirds of 10 make 10, and not 9.99. */
function withSumOfTasks(submission: SubmissionResult, index: number, parts: readonly MarkResult[]): SubmissionResult {
  const own = parts.flatMap((part) => part.submissions.slice(index, index + 1).map((each) => [part, each] as const));
  const totals = own.map(([part, each]) => exactTotals(part, each));
  const sumOf = (key: keyof Totals): number => totals.reduce((sum, each) => sum + each[key], 0);
  const scores = own.map(([part, each]) => scoresOf(part, each));
  const tasks = submission.tasks?.map((task, place) => ({ ...task, ...scores[place] }));
  return { ...submission, ...rounded({ score: sumOf('score'), maxScore: sumOf('maxScore') }), tasks };
}

/** The same result, with every score worked out from its criteria. */
export function withTotals(result: MarkResult): MarkResult {
  const parts = resultsByTask(result);
  const submissions = result.submissions.map((submission, index) =>
    result.tasks ? withSumOfTasks(submission, index, parts) : { ...submission, ...scoresOf(result, submission) },
  );
  return { ...result, submissions };
}
