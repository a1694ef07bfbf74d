// Which undecided criteria keep a mark from being whole.

import type { CriterionResult, CriterionSummary, MarkResult, SubmissionResult } from './result.js';

type WithRubric = Pick<MarkResult, 'rubric'>;
type ClassMarks = Pick<MarkResult, 'rubric' | 'submissions'>;

export function summaryOf({ rubric }: WithRubric, id: string): CriterionSummary | undefined {
  return rubric.find((criterion) => criterion.id === id);
}

export function titleOf(result: WithRubric, id: string): string {
  return summaryOf(result, id)?.title ?? id;
}

/** The criteria that only the teacher marks, and that she has marked for someone. She must then mark everyone. */
export function begunCriteria({ rubric, submissions }: ClassMarks): string[] {
  const isBegun = (id: string): boolean =>
    submissions.some(({ criteria }) => criteria.some((each) => each.id === id && each.beforeTeacher));
  return rubric.filter(({ id, kind }) => kind === 'teacher' && isBegun(id)).map(({ id }) => id);
}

/** Every undecided criterion, but for those of the teacher's own that she has not begun. */
export function openCriteria(result: ClassMarks, { criteria }: Pick<SubmissionResult, 'criteria'>): CriterionResult[] {
  const counts = (id: string): boolean =>
    summaryOf(result, id)?.kind !== 'teacher' || begunCriteria(result).includes(id);
  return criteria.filter(({ id, status }) => status === 'undecided' && counts(id));
}
