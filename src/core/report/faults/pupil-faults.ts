// One pupil's faults in one task, each once, with the criteria that it cost.

import { titleOf } from '../../marking/open-criteria.js';
import type { CriterionResult, FaultEvidence, MarkResult, SubmissionResult } from '../../marking/result.js';
import { groupsOf } from '../../text/group-by.js';
import { quote } from '../../text/words.js';
import { hintFor, markedCriteria } from '../marks/scores.js';
import { submissionForPupil } from '../pupil-view.js';
import { plainNote, summaryIn, whatHappened, whatIsInQuestion } from './fault-words.js';

/** These fail a criterion because of a fault that another criterion's test showed. */
const FOLLOW_FROM_ANOTHER = ['never-reached', 'same-reply'];
const LONGEST_TITLE = 120;

/** A criterion as the pupil sees it. */
export interface CriterionRow extends CriterionResult {
  readonly title: string;
  readonly hint: string | undefined;
}

export interface PupilFault {
  readonly summary: string;
  /** The run that shows it. */
  readonly shown: FaultEvidence;
  /** Empty for a story's crash that cost nothing. */
  readonly criteria: readonly CriterionRow[];
  /** A sentence for each other run that goes wrong in the same way. */
  readonly repeats: readonly string[];
}

export function criterionRows(result: MarkResult, submission: SubmissionResult): CriterionRow[] {
  return markedCriteria(result, submissionForPupil(submission)).map((each) => ({
    ...each,
    title: titleOf(result, each.id),
    hint: hintFor(result, each),
  }));
}

function isRow(evidence: FaultEvidence): evidence is CriterionRow {
  return 'id' in evidence;
}

/** One error at one line is one fault, whatever was typed. So is one `mistake`, however many values its line has. */
function ownKey(evidence: FaultEvidence): string {
  const { diagnosis, mistake, failure, note, places } = evidence;
  if (diagnosis) return JSON.stringify([diagnosis.id, diagnosis.places]);
  if (mistake) return mistake.replace(/\P{L}+/gu, ' ').trim();
  return summaryIn(evidence) === '' && isRow(evidence) ? evidence.id : JSON.stringify([failure ?? note, places]);
}

/** The first fault that this one is a case of. `Invalid` for breakfast and `Invalid` for lunch are one fault. */
function firstLike(evidence: FaultEvidence, all: readonly FaultEvidence[]): FaultEvidence {
  const { diagnosis, mistake, rule = '', failure } = evidence;
  if (diagnosis) return evidence;
  const causes = all.filter((each) => each.mistake !== undefined);
  if (FOLLOW_FROM_ANOTHER.includes(rule)) {
    const cause = causes.find((each) => each.failure?.message === failure?.message) ?? causes[0];
    return cause ? firstLike(cause, all) : evidence;
  }
  const isAlike = (each: FaultEvidence): boolean =>
    !each.diagnosis && each.rule === rule && each.failure?.actual === failure?.actual;
  return (mistake && failure?.actual && causes.find(isAlike)) || evidence;
}

function faultIn(group: readonly [FaultEvidence, ...FaultEvidence[]]): PupilFault {
  const own = group.filter(({ rule = '' }) => !FOLLOW_FROM_ANOTHER.includes(rule));
  const [shown = group[0], ...others] = own;
  const criteria = group.filter(isRow);
  const repeats = new Set(others.filter(isRow).flatMap((each) => whatHappened(each) ?? []));
  repeats.delete(whatHappened(shown) ?? '');
  const summary = summaryIn(shown) || `Ask your teacher about ${quote(criteria[0]?.title ?? '', LONGEST_TITLE)}.`;
  return { summary, shown, criteria, repeats: [...repeats] };
}

export function pointsLost({ criteria }: PupilFault): number {
  return criteria.reduce((sum, { score, maxScore }) => sum + maxScore - score, 0);
}

/** An error comes first, as it may hide the rest. A hidden test comes last, as it gives nothing to act on. */
function urgency({ shown, criteria }: PupilFault): number {
  return shown.diagnosis ? 2 : Number(!criteria[0]?.hidden);
}

/** What the pupil should mend, in the order in which to do it. Nothing comes from a hidden case. */
export function faultsOf(result: MarkResult, submission: SubmissionResult): PupilFault[] {
  const all: FaultEvidence[] = [
    ...criterionRows(result, submission).filter(({ status }) => status === 'failed'),
    ...submissionForPupil(submission).flags.flatMap(({ fault }) => fault ?? []),
  ];
  return groupsOf(all, (each) => ownKey(firstLike(each, all)))
    .map(faultIn)
    .sort((a, b) => urgency(b) - urgency(a) || pointsLost(b) - pointsLost(a));
}

/** Each reason that the teacher is asked, or was asked and then gave all of the points, with its criteria. */
export function reasonsAsked(
  result: MarkResult,
  submission: SubmissionResult,
  status: 'undecided' | 'met',
): PupilFault[] {
  const rows = criterionRows(result, submission).filter(
    (row) => row.status === status && (status === 'undecided' || row.beforeTeacher),
  );
  return groupsOf(rows, (row) => (row.diagnosis ? ownKey(row) : JSON.stringify([row.note, row.places]))).flatMap(
    (criteria) => {
      const shown = criteria.find(({ failure }) => failure) ?? criteria[0];
      const summary = plainNote(shown) ?? summaryIn(shown);
      // Tests that differ only in their numbers raise the same question.
      const wordsOf = ({ failure }: FaultEvidence): string => failure?.actual?.replace(/\P{L}+/gu, '') ?? '';
      const [, ...others] = groupsOf(
        criteria.filter(({ failure }) => failure),
        wordsOf,
      );
      const repeats = others.flatMap(([first]) => whatIsInQuestion(first) ?? []);
      return summary === '' ? [] : { summary, shown, criteria, repeats };
    },
  );
}
