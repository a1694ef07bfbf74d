import { openCriteria, summaryOf } from '../../../core/marking/open-criteria.js';
import type { MarkResult, SubmissionResult } from '../../../core/marking/result.js';
import { groupsOf } from '../../../core/text/group-by.js';
import { quote, visible } from '../../../core/text/words.js';
import { filledFeedback, unchangedFeedback } from '../hand-back/feedback-cell.js';
import { type Match, matchRows } from './match-rows.js';
import { readNumber, type Written, writeNumber } from './numbers.js';
import type { Gradebook } from './read-gradebook.js';
import { type Edit, editedBytes, isUnicode, type SheetRow, textAt } from './sheet.js';

/** Canvas's marks for a pupil who is excused, or was not set the work. */
const EXEMPT = /^(EX|N\/A)$/i;
const EPSILON = 1e-9;

/** A row that may be written to, and its work. */
interface OpenRow {
  readonly name: string;
  readonly submission: SubmissionResult;
  readonly isGraded: boolean;
}

interface FilledGradebook {
  readonly bytes: Uint8Array;
  /** The names in the rows for which there is no submission. */
  readonly unmatchedRows: string[];
  /** The names of the submissions for which there is no row. */
  readonly unmatchedPupils: string[];
  /** The pupils who have a row, but whose cell was left as it was. */
  readonly leftEmpty: { name: string; reason: string }[];
  /** The pupils whose grade was written, but deserves a look. */
  readonly toCheck: { name: string; reason: string }[];
  /** The pupils whose feedback cell already held other words of the teacher's, which was kept. */
  readonly keptFeedback: string[];
  /** Part marks went into a Canvas column that gives no sign of whether it is for points. */
  readonly assumesPoints: boolean;
  /** Why the school's system would refuse the sheet. */
  readonly refusal: string | undefined;
}

function whyUnmarked(result: MarkResult, submission: SubmissionResult): string | undefined {
  const { verdict, maxScore } = submission;
  const open = [...new Set(openCriteria(result, submission).map(({ id }) => summaryOf(result, id)?.task ?? id))];
  if (verdict === 'JE' && (open.length > 0 || maxScore === 0)) return 'the work was not judged';
  if (open.length > 1 && maxScore === 0) return 'no criterion was decided';
  if (open.length > 0) return `${open.join(', ')} ${open.length === 1 ? 'is' : 'are'} undecided`;
  return maxScore > 0 ? undefined : 'no criterion was decided';
}

/** Why a row must stay as it is, whatever the marks. */
function whyClosed({ column, moodle }: Gradebook, { pupil: { row }, doubt }: Match): string | undefined {
  if (EXEMPT.test(textAt(row, column))) return doubt ?? 'the pupil is excused';
  return doubt ?? (moodle?.isLocked(row) ? 'the grade is locked in Moodle' : undefined);
}

function hasPartMarks({ score, maxScore }: SubmissionResult): boolean {
  return score > 0 && score < maxScore - EPSILON;
}

function whyNoPartMarks({ grading }: Gradebook, submission: SubmissionResult): string | undefined {
  if (grading.kind !== 'unclear' || !hasPartMarks(submission)) return undefined;
  return 'the column looks like complete/incomplete, where Canvas would take part marks as complete (add --pass-mark PERCENT, or --part-marks if it is for points)';
}

function gradeText({ grading, decimalMark }: Gradebook, maximum: Written, work: SubmissionResult): string {
  const share = work.score / work.maxScore;
  if (grading.kind !== 'pass-fail') return writeNumber(maximum.value * share, decimalMark, maximum.places);
  const hasPassed = 100 * share >= grading.passMark - EPSILON;
  // Canvas reads the words only if the assignment has no points, and otherwise takes "complete" for 0.
  if (maximum.value === 0) return hasPassed ? 'complete' : 'incomplete';
  return writeNumber(hasPassed ? maximum.value : 0, decimalMark, maximum.places);
}

/** Every row is looked at, even one with no submission, since Moodle imports each row's feedback. */
function feedbackEdits(
  { sheet, rows, column: gradeColumn, moodle }: Gradebook,
  result: MarkResult,
  open: ReadonlyMap<SheetRow, OpenRow>,
): { edits: Edit[]; kept: string[] } {
  const [edits, kept]: [Edit[], string[]] = [[], []];
  const column = moodle?.feedback;
  if (column === undefined || column === gradeColumn) return { edits, kept };
  const isAsciiOnly = !isUnicode(sheet);
  for (const { row } of rows.filter(({ id }) => id !== undefined)) {
    const [cell, work] = [row.cells[column]?.lines ?? '', open.get(row)];
    const filled = work && filledFeedback(cell, { ...work, result, isAsciiOnly });
    const text = filled?.text ?? unchangedFeedback(cell, isAsciiOnly);
    if (text !== cell) edits.push({ row, column, text });
    if (work && filled?.isKept) kept.push(work.name);
  }
  return { edits, kept };
}

/** A copy of the sheet with each pupil's grade, scaled to the maximum, and for Moodle feedback. No other byte changes. */
export function fillGradebook(gradebook: Gradebook, result: MarkResult): FilledGradebook {
  const { sheet, column, moodle, grading } = gradebook;
  const matches = matchRows(gradebook, result.submissions);
  const leftEmpty: FilledGradebook['leftEmpty'] = [];
  const toCheck: FilledGradebook['toCheck'] = [];
  const open = new Map<SheetRow, OpenRow>();
  const edits: Edit[] = [];
  for (const match of matches) {
    const { pupil, submissions, oddity, isGroup } = match;
    const [{ row, maximum }, [submission]] = [pupil, submissions];
    if (submission === undefined || maximum === undefined) continue;
    const name = isGroup ? `${pupil.name} (${submission.name})` : submission.name;
    const earlier = textAt(row, column);
    const closed = whyClosed(gradebook, match);
    const reason = closed ?? whyUnmarked(result, submission) ?? whyNoPartMarks(gradebook, submission);
    if (closed === undefined) open.set(row, { name, submission, isGraded: reason === undefined });
    if (reason === undefined) {
      const text = gradeText(gradebook, maximum, submission);
      edits.push({ row, column, text });
      if (earlier !== '' && (readNumber(earlier)?.value ?? earlier) !== (readNumber(text)?.value ?? text)) {
        toCheck.push({ name, reason: `${text} replaced the earlier grade ${quote(earlier)}` });
      }
      if (oddity !== undefined) toCheck.push({ name, reason: oddity });
    } else {
      leftEmpty.push({ name, reason: earlier === '' ? reason : `${reason}; the cell still holds ${quote(earlier)}` });
    }
  }
  const feedback = feedbackEdits(gradebook, result, open);
  const matched = new Set(matches.flatMap(({ submissions }) => submissions));
  return {
    bytes: editedBytes(
      sheet,
      [...edits, ...feedback.edits].sort((a, b) => a.row.line - b.row.line || a.column - b.column),
    ),
    unmatchedRows: matches.filter(({ submissions }) => submissions.length === 0).map(({ pupil }) => pupil.name),
    unmatchedPupils: result.submissions.filter((each) => !matched.has(each)).map(({ name }) => name),
    leftEmpty,
    toCheck,
    keptFeedback: feedback.kept,
    assumesPoints:
      grading.kind === 'assumed-points' &&
      [...open.values()].some(({ submission, isGraded }) => isGraded && hasPartMarks(submission)),
    refusal: moodle?.refusal,
  };
}

/** What the teacher should know of a filled gradebook, a sentence to a line. */
export function gradebookRemarks(filled: FilledGradebook): string[] {
  const { unmatchedRows, unmatchedPupils, leftEmpty, toCheck, keptFeedback, assumesPoints, refusal } = filled;
  const listed = (what: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : [`${what}: ${names.join('; ')}.`];
  return [
    ...(refusal ? [`Moodle will refuse this sheet, because ${refusal}; use the worksheet as it was downloaded.`] : []),
    ...listed('In the gradebook, but with no submission', unmatchedRows),
    ...listed('Not matched by id to any row of the gradebook', unmatchedPupils),
    ...groupsOf(leftEmpty, ({ reason }) => reason).map(
      (same) => `No grade was written for ${same.map(({ name }) => name).join('; ')}: ${same[0].reason}.`,
    ),
    ...toCheck.map(({ name, reason }) => `Check the grade of ${name}: ${reason}.`),
    ...listed('The sheet already had a comment of yours, which was kept, for', keptFeedback),
    ...(assumesPoints
      ? [
          'The grades are points. If this is a complete/incomplete assignment, mark again with --pass-mark PERCENT before you import them: Canvas takes any grade above 0 as complete.',
        ]
      : []),
  ].map(visible);
}
