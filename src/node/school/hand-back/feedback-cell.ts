// What goes in a pupil's cell of Moodle's feedback column.

import type { MarkResult, SubmissionResult } from '../../../core/marking/result.js';
import { adviceFor, earlierAdviceIn, oneLine } from './advice.js';
import { asMoodleText, fromMoodleText, isEscaped } from './moodle-text.js';

/** The teacher's comment, and then the advice: on the same line if the comment has only one. */
function withAdvice(comment: string, advice: string): string {
  if (comment === '' || advice === '') return comment + advice;
  return comment.includes('\n') ? `${comment}\n${advice}` : `${comment.replace(/(?<=[\p{L}\p{N}])$/u, '.')} ${advice}`;
}

/**
 * Whether the comment contains the teacher's words that are already in the cell, so that replacing the cell loses none.
 */
function isCoveredBy(comment: string, cell: string, result: MarkResult): boolean {
  // A comment may itself say `&lt;`, so a cell that looks escaped is tried as plain text too.
  return [fromMoodleText(cell), cell].some((text) =>
    oneLine(comment).includes(oneLine(text.replace(earlierAdviceIn(text, result) ?? '', '')).replace(/\.$/, '')),
  );
}

/** With no new advice, the space before the earlier advice goes too. */
function withOtherAdvice(text: string, earlier: string, advice: string): string {
  const at = text.indexOf(earlier);
  const [before, after] = [text.slice(0, at), text.slice(at + earlier.length)];
  if (advice !== '') return before + advice + after;
  return before.trim() === '' ? after.trimStart() : before.trimEnd() + after;
}

/** A cell to which we add nothing. Moodle imports it all the same, so it must be HTML that shows the same text. */
export function unchangedFeedback(cell: string, isAsciiOnly: boolean): string {
  return isEscaped(cell) && !cell.includes('\n') ? cell : asMoodleText(fromMoodleText(cell), isAsciiOnly);
}

interface FeedbackSource {
  readonly result: MarkResult;
  readonly submission: SubmissionResult;
  /** There is no advice while the grade waits. */
  readonly isGraded: boolean;
  readonly isAsciiOnly: boolean;
}

/**
 * The cell, with the teacher's comment and what to work on. If it already has other words of hers, they are kept, and
 * only an earlier run's advice is updated. While the grade waits that advice goes, as it may be about other work.
 */
export function filledFeedback(cell: string, source: FeedbackSource): { text: string; isKept: boolean } {
  const { result, submission, isGraded, isAsciiOnly } = source;
  const comment = submission.comment?.trimEnd() ?? '';
  const advice = isGraded ? adviceFor(result, submission) : '';
  if (isCoveredBy(comment, cell, result)) {
    return { text: asMoodleText(withAdvice(comment, advice), isAsciiOnly), isKept: false };
  }
  const plain = fromMoodleText(cell);
  const earlier = earlierAdviceIn(plain, result);
  const updated = earlier ? withOtherAdvice(plain, earlier, advice) : plain;
  const text = updated === plain ? unchangedFeedback(cell, isAsciiOnly) : asMoodleText(updated, isAsciiOnly);
  return { text, isKept: comment !== '' || advice !== '' };
}
