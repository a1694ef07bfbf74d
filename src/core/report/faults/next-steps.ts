// What a pupil should do next, over all of the tasks, as plain sentences.

import type { MarkResult, Mended, SubmissionResult } from '../../marking/result.js';
import { partsOf, type TaskPart, withTaskTitle } from '../../marking/tasks/split.js';
import { mendedSentence } from '../mended-sentence.js';
import { faultsOf, type PupilFault } from './pupil-faults.js';

export const NEXT_HEADING = 'What to do next';
export const ALL_RIGHT = 'Everything that was marked is right.';

/** The faults that a near miss would still have with its slips mended. */
export function faultsOnceMended(result: MarkResult, submission: SubmissionResult): string[] {
  const { mended } = submission;
  // With a `cost` they are the submission's own faults.
  if (mended === undefined || mended.cost !== undefined) return [];
  const own = new Set(faultsOf(result, submission).map(({ summary }) => summary));
  return faultsOf(result, { ...submission, criteria: mended.criteria, flags: [] })
    .map(({ summary }) => summary)
    .filter((summary) => !own.has(summary));
}

/** Whether a near miss mends a fault: an error at a line that it changes, or one that kept the program from starting. */
export function isMendedBy({ cost, changes }: Mended, { shown: { diagnosis, rule } }: PupilFault): boolean {
  const isAtChange = changes.some(({ line }) => diagnosis?.places.some((place) => place.line === line));
  return cost === undefined && (rule === 'not-compiled' || isAtChange);
}

/** A sentence or two for each fault in one task. A near miss comes first. */
export function stepsInTask({ result, submission }: TaskPart): string[] {
  const { mended } = submission;
  const faults = faultsOf(result, submission);
  if (mended === undefined) return faults.map(({ summary }) => summary);
  const others = faults.filter((fault) => !isMendedBy(mended, fault)).map(({ summary }) => summary);
  return [mendedSentence(result, submission, mended), ...faultsOnceMended(result, submission), ...others];
}

/** The steps of all the tasks, each after its task's title if there are several. */
export function nextSteps(result: MarkResult, submission: SubmissionResult): string[] {
  return partsOf(result, submission).flatMap((part) =>
    stepsInTask(part).map((step) => (result.tasks ? withTaskTitle(part.result, step) : step)),
  );
}
