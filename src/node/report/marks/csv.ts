import type { CriterionResult, MarkResult, SubmissionResult } from '../../../core/marking/result.js';
import { teachersPoints } from '../../../core/report/marks/criterion-text.js';
import { flagsOf } from '../../../core/report/marks/flags.js';
import {
  byRubric,
  partialScore,
  percentOf,
  points,
  resultWords,
  UNSANDBOXED,
} from '../../../core/report/marks/scores.js';
import { type CsvValue, csvText } from '../csv.js';

function criterionCell(criterion: CriterionResult | undefined): CsvValue {
  if (criterion === undefined) return '';
  return criterion.status === 'undecided' ? 'undecided' : points(criterion.score);
}

function row(result: MarkResult, submission: SubmissionResult): CsvValue[] {
  const { name, id = '', score, maxScore, comment } = submission;
  const percent = percentOf(result, submission);
  const partial = partialScore(result, submission);
  const hers = teachersPoints(submission).join(', ');
  const notes = [
    partial && `${partial}.`,
    hers && `Marked by the teacher: ${hers}.`,
    comment && `Comment: ${comment.replace(/\s+/g, ' ')}`,
    ...flagsOf(result, submission).map(({ message }) => message),
    !result.sandboxed && UNSANDBOXED,
  ];
  return [
    name,
    id,
    ...(maxScore === 0 ? ['', ''] : [points(score), points(maxScore)]),
    percent === undefined ? '' : points(percent),
    resultWords(result, submission),
    ...byRubric(result.rubric, submission).map(criterionCell),
    notes.filter(Boolean).join(' '),
  ];
}

/** A row for each pupil and a column for each criterion. No text in it can become a spreadsheet's formula. */
export function marksCsv(result: MarkResult): string {
  const header = [
    'name',
    'id',
    'score',
    'maxScore',
    'percent',
    'verdict',
    ...result.rubric.map(({ id }) => id),
    'notes',
  ];
  const rows = result.submissions.map((submission) => row(result, submission));
  return csvText([header, ...rows]);
}
