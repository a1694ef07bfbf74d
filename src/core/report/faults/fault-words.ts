// What went wrong, in a sentence for a pupil. Every report that a pupil reads uses these words.

import { CALL_PROMPT } from '../../calls/session.js';
import { isCallResult } from '../../judge/calls/wrong-result.js';
import type { Failure } from '../../judge/result.js';
import { SHOULD_ASK } from '../../marking/behaviour/pupil-failure.js';
import { MARKED_BY_TEACHER } from '../../marking/decisions/apply-decisions.js';
import type { CriterionResult, FaultDiagnosis, FaultEvidence } from '../../marking/result.js';
import { clip, isBlank, quote, together, typedLine } from '../../text/words.js';

const MOST_TYPED = 6;
const MOST_CALLS = 3;
const LONGEST_LINE = 70;
/** These rules are about how a run ended, so the lines that it then lacks are beside the point. */
const ENDINGS = ['crash', 'time-limit', 'memory-limit', 'output-limit', 'never-reached', 'never-draws'];
/** How the judge of calls shows what came of one. */
const CALL_RESULT = /^(return|raise)s /;
const CALL_CHANGE = /^(.+?) (?:becomes (.*)|stays as it is)$/s;
/** The sentences of the judge that say no more than the two lines do. */
const SAYS_ONLY_WRONG =
  /^(This (value|line) is wrong|This line (is in other words|may not belong here)|A (line|value) is missing|A number or word in this line is wrong|This is the wrong reply for this input|It returns the wrong value|It (changes|does not change) [^.]+)\.( |$)/;

export interface FaultSummary {
  /** Two pupils who made the same mistake share it, whatever input or line shows it. */
  readonly key: string;
  readonly summary: string;
}

/** The last call, after any that made or used its variables: `After jar = Jar(), jar.size should return 0.` */
function withCalls(calls: readonly string[], what: string): string {
  const [earlier, last = ''] = [calls.slice(0, -1), calls.at(-1)];
  const namesIn = (call: string): string[] => call.match(/[\p{L}\d_$]+/gu) ?? [];
  const variables = earlier
    .flatMap((call) => /^(?:(?:let|const) )?([\p{L}\d_$]+) *=/u.exec(call)?.[1] ?? [])
    .filter((name) => namesIn(last).includes(name));
  const leading = earlier.filter((call) => namesIn(call).some((name) => variables.includes(name)));
  if (leading.length === 0) return `For ${last}, ${what}`;
  const listed = leading.length > MOST_CALLS ? [`${leading.length - 1} other calls`, ...leading.slice(-1)] : leading;
  if (what.startsWith('it ')) return `After ${together(listed)}, ${last}${what.slice('it'.length)}`;
  return `After ${together([...listed, last])}, ${what}`;
}

/** A clause as a sentence, after `When you type "45" and "10"` or `For area(3)`. */
function withOccasion({ before, input }: Failure, what: string): string {
  const lines = before.filter(({ typed }) => typed !== undefined);
  const calls = lines.filter(({ text }) => text === CALL_PROMPT).map(({ typed = '' }) => clip(typed, LONGEST_LINE));
  if (calls.length > 0) return withCalls(calls, what);
  // A program that is given its input all at once has no typed lines on its screen.
  const given = lines.length === 0 && input && !input.isCut ? input.lines : lines.map(({ typed = '' }) => typed);
  const typed = given.map((line) => typedLine(line));
  if (typed.length > MOST_TYPED) return `When you type several lines and then ${typed.at(-1)}, ${what}`;
  return typed.length > 0
    ? `When you type ${together(typed)}, ${what}`
    : what.replace(/^./, (first) => first.toUpperCase());
}

/** A message as it reads after a comma. One that starts with a name keeps its capital. */
function inSentence(message: string): string {
  return message.replace(/^(The|This|There|It|A|Your) /, (word) => word.toLowerCase());
}

/** `it should return 2, but it returns 0`, or `it should change a to [2], but a stays as it is`. */
function callContrast(expected: string, actual: string): string {
  const short = (text: string): string => clip(text, LONGEST_LINE);
  if (CALL_RESULT.test(expected))
    return `it should ${short(expected.replace(CALL_RESULT, '$1 '))}, but it ${short(actual)}`;
  const [[, name, wanted] = [], [, , given] = []] = [expected, actual].map((side) => CALL_CHANGE.exec(side) ?? []);
  const should = wanted === undefined ? `leave ${name} as it is` : `change ${name} to ${short(wanted)}`;
  return `it should ${should}, but ${name} ${given === undefined ? 'stays as it is' : `becomes ${short(given)}`}`;
}

/** `it should say "Adult", but it said "Child"`. Undefined if the two lines would not show the fault. */
function contrastOf(failure: Failure, rule: string): string | undefined {
  const { message, expected, actual, errors = [], before } = failure;
  if (
    ENDINGS.includes(rule) ||
    errors.length > 0 ||
    [expected, actual].some((line) => line !== undefined && isBlank(line))
  )
    return undefined;
  const [wanted, said] = [expected, actual].map((line) => line && quote(line.trim(), LONGEST_LINE));
  if (wanted === said) return undefined;
  if (expected && actual && isCallResult(failure)) return callContrast(expected, actual);
  if (message === SHOULD_ASK) return `it should ask ${wanted} next, but it said ${said}`;
  const [firstSentence = ''] = inSentence(message).split(/\.(?: |$)/);
  if (wanted === undefined)
    return message.startsWith(`It prints ${actual?.trim()},`) ? firstSentence : `${firstSentence}: ${said}`;
  if (said === undefined && rule === 'wrong-end') {
    const hasAsked = before.some(({ typed }) => typed !== undefined);
    return `${firstSentence}${hasAsked ? '' : ', before it had asked for anything'}. It should say ${wanted} next`;
  }
  return said === undefined
    ? `it should say ${wanted} next, but it did not`
    : `it should say ${wanted}, but it said ${said}`;
}

/** What was typed, what should have happened, and what did. */
export function whatHappened({ rule = '', note, failure }: FaultEvidence): string | undefined {
  // A story's criterion has one sentence for both, and it is whole as it stands.
  if (failure === undefined || note?.endsWith(failure.message)) return undefined;
  const contrast = contrastOf(failure, rule);
  return withOccasion(failure, contrast ? `${contrast}.` : inSentence(failure.message));
}

/** The same for what the teacher has yet to decide, so it does not say what should have happened. */
export function whatIsInQuestion(evidence: FaultEvidence): string | undefined {
  const { rule = '', failure } = evidence;
  if (!failure?.actual || contrastOf(failure, rule) === undefined) return whatHappened(evidence);
  const { expected, actual } = failure;
  if (isCallResult(failure))
    return withOccasion(failure, `${CALL_RESULT.test(actual) ? 'it ' : ''}${clip(actual, LONGEST_LINE)}.`);
  const task = expected === undefined ? '' : `, where the task has ${quote(expected.trim(), LONGEST_LINE)}`;
  return withOccasion(failure, `it says ${quote(actual.trim(), LONGEST_LINE)}${task}.`);
}

/** What a failure's message adds to the two lines, once a sentence has given them. */
export function furtherWords({ rule = '', failure }: FaultEvidence): string | undefined {
  if (failure === undefined || contrastOf(failure, rule) === undefined) return failure?.message;
  return failure.message.replace(SHOULD_ASK, '').replace(SAYS_ONLY_WRONG, '') || undefined;
}

/** `Line 3: This line divides by zero.` */
export function diagnosisSentence({ message, places }: FaultDiagnosis): string {
  const lines = places.map(({ line }) => String(line));
  return lines.length === 0 ? message : `${lines.length > 1 ? 'Lines' : 'Line'} ${together(lines)}: ${message}`;
}

/** A criterion's note, without the words that say who marked it. */
export function plainNote({ note }: Pick<FaultEvidence, 'note'>): string | undefined {
  return note?.replace(MARKED_BY_TEACHER, '').trim() || undefined;
}

/** Empty if the teacher took marks off where the tool had found nothing. */
export function summaryIn(evidence: FaultEvidence): string {
  const { diagnosis } = evidence;
  return diagnosis ? diagnosisSentence(diagnosis) : (whatHappened(evidence) ?? plainNote(evidence) ?? '');
}

/** A failed criterion's fault. It may quote a hidden case, so a pupil's reports take `criterionForPupil` first. */
export function faultOf(criterion: CriterionResult): FaultSummary {
  const { id, diagnosis, mistake } = criterion;
  return { key: diagnosis?.id ?? mistake ?? id, summary: summaryIn(criterion) };
}
