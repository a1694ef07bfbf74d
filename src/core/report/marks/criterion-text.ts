import { isCallResult } from '../../judge/calls/wrong-result.js';
import type { Failure } from '../../judge/result.js';
import type { CriterionResult, SubmissionResult } from '../../marking/result.js';
import { visible } from '../../text/words.js';
import { diffLines, inputLines } from '../failure-text.js';
import { diagnosisSentence } from '../faults/fault-words.js';

import { fileLines } from '../file-text.js';
import { inputAndScreen } from '../whole-failure.js';
import { points } from './scores.js';

/** `names: 1 (the tool: undecided)`, for each criterion that the teacher decided. */
export function teachersPoints({ criteria }: SubmissionResult): string[] {
  return criteria.flatMap(({ id, score, beforeTeacher: before }) =>
    before ? `${id}: ${points(score)} (the tool: ${toolsPoints(before)})` : [],
  );
}

export function toolsPoints({ status, score }: Pick<CriterionResult, 'status' | 'score'>): string {
  return status === 'undecided' ? status : String(points(score));
}

/** The sentences that say why, without repeats. */
export function reasonsOf({ note, failure, diagnosis, warnings = [] }: CriterionResult): string[] {
  const cause = diagnosis && diagnosisSentence(diagnosis);
  return [...new Set([note, failure?.message, cause, ...warnings])].filter((reason) => reason !== undefined);
}

function failureLines(failure: Failure): string[] {
  const { expected, actual, diff, file, errors = [] } = failure;
  const { input, screen } = inputAndScreen(failure);
  return [
    ...inputLines(input),
    ...screen.map(({ text, typed = '' }) => `  ${text}${typed}`),
    ...(expected === undefined ? [] : [`expected: ${expected}`]),
    ...(actual === undefined ? [] : [`${isCallResult(failure) ? 'got:     ' : 'printed: '} ${actual}`]),
    ...diffLines(diff),
    ...fileLines(file),
    ...errors,
  ];
}

/** All that is known of a criterion's result, as plain text. */
export function criterionText(criterion: CriterionResult): string {
  const { failure, places = [] } = criterion;
  const lines = [
    ...reasonsOf(criterion).flatMap((reason) => reason.split('\n')),
    ...(failure ? failureLines(failure) : []),
    ...places.map(({ file, line }) => `see ${file}:${line}`),
  ];
  return lines.map(visible).join('\n');
}
