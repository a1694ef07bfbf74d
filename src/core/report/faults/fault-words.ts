// What went wrong with one criterion, in a sentence for a pupil. Every report that a pupil reads uses these words.

import { CALL_PROMPT } from '../../calls/session.js';
import type { Failure } from '../../judge/result.js';
import type { CriterionResult } from '../../marking/result.js';
import { clip, isBlank, quote } from '../../text/words.js';

const MOST_TYPED = 5;
const LONGEST_LINE = 70;

/** All that is known of why a criterion was lost. A story's crash has this too, though it may cost no criterion. */
export type Evidence = Pick<CriterionResult, 'rule' | 'note' | 'failure' | 'mistake' | 'places' | 'warnings'>;

export interface FaultSummary {
  /** Two pupils who made the same mistake share it, whatever input or line shows it. */
  readonly key: string;
  readonly summary: string;
}

/** `When you type "45" and "10"`, or `For area(3)`. Undefined if nothing was typed. */
export function occasionOf({ before }: Failure): string | undefined {
  const lines = before.filter(({ typed }) => typed !== undefined);
  const call = lines.findLast(({ text }) => text === CALL_PROMPT)?.typed;
  if (call !== undefined) return `For ${clip(call, LONGEST_LINE)}`;
  const typed = lines.map(({ typed = '' }) => (typed === '' ? 'an empty line' : quote(typed)));
  if (typed.length > MOST_TYPED) return `When you type several lines and then ${typed.at(-1)}`;
  return typed.length > 0
    ? `When you type ${typed.join(', ').replace(/, (?=("[^"]*"|an empty line)$)/, ' and ')}`
    : undefined;
}

/** `it should say "Adult", but it said "Child"`. Undefined if the failure is not about a line. */
function contrastOf({ expected, actual, errors = [] }: Failure): string | undefined {
  const [wanted, said] = [expected, actual].map((line) => (isBlank(line ?? '') ? undefined : line?.trim()));
  if (errors.length > 0 || wanted === undefined || said === undefined || wanted === said) return undefined;
  return `it should say ${quote(wanted, LONGEST_LINE)}, but it said ${quote(said, LONGEST_LINE)}`;
}

function summaryIn({ note, failure }: Evidence): string {
  if (failure === undefined) return note ?? '';
  const [occasion, contrast] = [occasionOf(failure), contrastOf(failure)];
  return occasion && contrast ? `${occasion}, ${contrast}.` : failure.message;
}

/** A failed criterion's fault. It may quote a hidden case, so a pupil's reports take `criterionForPupil` first. */
export function faultOf(criterion: Evidence & Pick<CriterionResult, 'id'>): FaultSummary {
  return { key: criterion.mistake ?? criterion.id, summary: summaryIn(criterion) };
}
