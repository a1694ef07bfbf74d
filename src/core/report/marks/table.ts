// The table of marks in a terminal.

import stringWidth from 'string-width';
import type { CriterionResult, MarkResult, SubmissionResult } from '../../marking/result.js';
import { resultsByTask } from '../../marking/tasks/split.js';
import { clip, visible } from '../../text/words.js';
import type { Colours } from '../failure-text.js';
import { byRubric, isNotHandedIn, markedRubric, percentOf, points, resultWords, shortScore } from './scores.js';

const LONGEST_NAME = 28;
const LONGEST_TASK = 12;

/** The part of the table between the names and the scores. Each has a line for every pupil. */
interface MarkColumns {
  readonly header: readonly string[];
  readonly rows: readonly string[];
  readonly key: string;
}

function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

function sign(criterion: CriterionResult | undefined, paint: Colours): string {
  if (criterion === undefined) return paint.dim('-');
  if (criterion.status === 'failed') return paint.red(criterion.score > 0 ? '~' : '✗');
  return criterion.status === 'met' ? paint.green('✓') : paint.yellow('?');
}

/** Each criterion's id has its own line, joined to its column, so that any number of them fit a terminal. */
function criteriaColumns(result: MarkResult, paint: Colours): MarkColumns {
  const rubric = markedRubric(result);
  const signsOf = (submission: SubmissionResult): string[] =>
    byRubric(rubric, submission).map((criterion) => sign(criterion, paint));
  return {
    header: rubric.map(({ id }, index) => `${paint.dim(`${'│ '.repeat(index)}┌`)} ${visible(id)}`),
    rows: result.submissions.map((submission) => signsOf(submission).join(' ')),
    key: '✓ met   ✗ failed   ~ part marks   ? undecided   - does not apply',
  };
}

function taskCell(part: MarkResult, submission: SubmissionResult, paint: Colours): string {
  const percent = percentOf(part, submission);
  if (percent === undefined) return paint.yellow('?');
  if (isNotHandedIn(submission)) return paint.red('-');
  return (percent === 100 ? paint.green : paint.red)(String(points(submission.score)));
}

function taskColumns(result: MarkResult, paint: Colours): MarkColumns {
  const columns = resultsByTask(result).map((part) => {
    const cells = [
      clip(visible(part.exercise), LONGEST_TASK),
      ...part.submissions.map((submission) => taskCell(part, submission, paint)),
    ];
    const width = Math.max(...cells.map((cell) => stringWidth(cell)));
    return cells.map((cell) => padded(cell, width));
  });
  const lineAt = (index: number): string => columns.map((cells) => cells[index]).join('  ');
  return {
    header: [lineAt(0).trimEnd()],
    rows: result.submissions.map((_, index) => lineAt(index + 1)),
    key: '? undecided   - not handed in',
  };
}

/** A row for each pupil, and a column for each criterion, or for each task if there are several. */
export function marksTable(result: MarkResult, paint: Colours): string[] {
  const { submissions } = result;
  const { header, rows, key } = (result.tasks ? taskColumns : criteriaColumns)(result, paint);
  const names = submissions.map(({ name }) => clip(visible(name), LONGEST_NAME));
  const nameWidth = Math.max(...names.map((name) => stringWidth(name))) + 2;
  const scoreWidth = Math.max(...submissions.map((each) => shortScore(result, each).length));
  const lines = submissions.map((submission, index) => {
    const score = shortScore(result, submission).padStart(scoreWidth);
    return `${padded(names[index] ?? '', nameWidth)}${rows[index]}  ${score}  ${resultWords(result, submission)}`;
  });
  return [...header.map((line) => ' '.repeat(nameWidth) + line), ...lines, '', paint.dim(key)];
}
