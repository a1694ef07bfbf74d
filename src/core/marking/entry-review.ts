// Holds back a mark when the entry, which is the file that was run, may not be the pupil's answer.

import type { Criterion } from '../exercise/rubric.js';
import { type Review, review } from '../judge/review.js';
import type { EntryChoice } from '../languages/entry-choice.js';
import type { SubmittedFile } from '../languages/submitted-file.js';
import { quote } from '../text/words.js';
import { isDocument, isSource } from './file-kinds.js';
import type { CriterionResult } from './result.js';
import { totalOf, undecided } from './scoring.js';

/** At most this many other possible entries are run. */
export const MAX_RIVALS = 5;
const LISTED_FILES = 5;

/** The marks that one file would get as the entry. */
export interface EntryMarks {
  readonly entry: string;
  readonly criteria: readonly CriterionResult[];
}

/** Why the teacher must decide, and the criteria as they stand until she does. */
export interface EntryReview {
  readonly review: Review;
  /** The other files that she must choose between. */
  readonly rivals?: readonly string[];
  readonly criteria: readonly CriterionResult[];
}

export function listedPaths(
  paths: readonly string[],
  join: (names: readonly string[]) => string = (names) => names.join(', '),
): string {
  const names = paths.slice(0, LISTED_FILES).map((path) => quote(path, 120));
  return join(names) + (paths.length > LISTED_FILES ? ' and more' : '');
}

function withReview(
  marks: EntryMarks,
  rubric: readonly Criterion[],
  message: string,
  ids?: readonly string[],
): EntryReview {
  const open = review('unclear-entry', message);
  const criteria = marks.criteria.map((result) => {
    const criterion = rubric.find(({ id }) => id === result.id && (ids?.includes(id) ?? true));
    return criterion ? undecided(criterion, open) : result;
  });
  return { review: open, criteria };
}

function earnsNoBehaviourMarks({ criteria }: EntryMarks, rubric: readonly Criterion[]): boolean {
  const results = criteria.filter(({ id }) => rubric.some((each) => each.id === id && each.kind === 'behaviour'));
  return results.length > 0 && results.every(({ status, score }) => status === 'failed' && score === 0);
}

/** A zero is left to the teacher if the entry was not really a program, or the work may be in a file that can't be run. */
export function reviewOfZero(
  marks: EntryMarks,
  { form }: EntryChoice,
  files: readonly SubmittedFile[],
  rubric: readonly Criterion[],
): EntryReview | undefined {
  if (!earnsNoBehaviourMarks(marks, rubric)) return undefined;
  const entry = quote(marks.entry, 120);
  const unmarked = (reason: string): EntryReview => withReview(marks, rubric, `Not marked: ${reason}.`);
  if (form === 'document') return unmarked(`${entry} is not plain text; it may be a document that was renamed`);
  if (form === 'converted') return unmarked(`${entry} was not handed in as a program, and does not work as one`);
  const isUnwritten = form === 'blank';
  const others = files
    .map(({ path }) => path)
    .filter((path) => path !== marks.entry && (isUnwritten ? !isSource(path) : isDocument(path)));
  if (others.length === 0 || !(isUnwritten || form === 'no-input')) return undefined;
  return unmarked(`${entry} holds no answer, and the work may be in ${listedPaths(others)}`);
}

/** If the possible entries would get different marks, the criteria on which they differ are left to the teacher. */
export function reviewOfEntry(
  first: EntryMarks,
  rivals: readonly (EntryMarks & { readonly isLikely: boolean })[],
  rubric: readonly Criterion[],
): EntryReview | undefined {
  const markOf = ({ criteria }: EntryMarks): string =>
    `${totalOf(criteria, 'score')} of ${totalOf(criteria, 'maxScore')}`;
  const doesBetter = (rival: EntryMarks): boolean =>
    !earnsNoBehaviourMarks(rival, rubric) && totalOf(rival.criteria, 'score') > totalOf(first.criteria, 'score');
  const differing = rivals.filter((rival) => (rival.isLikely ? markOf(rival) !== markOf(first) : doesBetter(rival)));
  if (differing.length === 0) return undefined;
  const differs = ({ id, score, maxScore }: CriterionResult): boolean =>
    differing.some(
      ({ criteria }) => !criteria.some((each) => each.id === id && each.score === score && each.maxScore === maxScore),
    );
  const ids = first.criteria.filter(differs).map(({ id }) => id);
  const marks = [first, ...differing].map((each) => `${quote(each.entry, 120)} would get ${markOf(each)}`);
  const message = `It is not clear which file is the answer: ${marks.join(', and ')}.`;
  const rivalPaths = differing.map(({ entry }) => entry);
  return { ...withReview(first, rubric, message, ids.length > 0 ? ids : undefined), rivals: rivalPaths };
}

/** For work with more possible entries than are run. */
export function tooManyEntries(
  first: EntryMarks,
  rivals: readonly string[],
  rubric: readonly Criterion[],
): EntryReview {
  const message = `It is not clear which file is the answer: ${listedPaths([first.entry, ...rivals])}.`;
  return { ...withReview(first, rubric, message), rivals };
}
