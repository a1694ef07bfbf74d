import { type Dialogue, type End, outputsOf } from '../dialogue/dialogue.js';
import { plainTypography } from '../text/prompt.js';
import { isBlank } from '../text/words.js';
import { compareLines, type LineComparison, type LineDifference } from './compare-lines.js';
import type { Verdict } from './result.js';
import type { Standard } from './standard.js';
import { afterOwnEnd, finished, type Stretch, stretchOf, withoutOpenPrompts, withPromptsFound } from './stretch.js';
import { outline } from './wording.js';

export interface Difference extends LineDifference {
  /** How many lines had been typed. */
  readonly turn: number;
  /** `end` is a run that stopped, or failed to stop, with every expected line right until then. */
  readonly part: 'reply' | 'prompt' | 'end';
}

export interface Comparison {
  readonly verdict: Verdict;
  /** The first difference in wording. */
  readonly slip?: Difference | undefined;
  /** The first wrong behaviour. Nothing after it is compared. */
  readonly fault?: Difference | undefined;
}

const MOST_REPLY_LINES = 20;
const LIMIT_VERDICTS = { time: 'TLE', memory: 'MLE', output: 'OLE' } as const;

/** The verdict that the way a run ended settles, whatever it printed. */
export function verdictOfEnd(end: End, expected: End): Verdict | undefined {
  switch (end.kind) {
    case 'waiting':
      return undefined;
    case 'exited':
      return end.code === 0 || (expected.kind === 'exited' && expected.code === end.code) ? undefined : 'RE';
    case 'killed':
      return 'RE';
    case 'over-limit':
      return LIMIT_VERDICTS[end.limit];
    case 'not-compiled':
      return 'CE';
    case 'not-judged':
      return 'JE';
  }
}

function endsWell(end: End, expected: End): boolean {
  if (expected.kind === 'exited') return end.kind === 'exited' && end.code === expected.code;
  return verdictOfEnd(end, expected) === undefined;
}

type Findings = { slip?: Omit<Difference, 'turn'> | undefined; fault?: Omit<Difference, 'turn'> | undefined };

function inReplies({ slip, fault }: LineComparison): Findings {
  return { slip: slip && { ...slip, part: 'reply' }, fault: fault && { ...fault, part: 'reply' } };
}

function compareTurn(wanted: Stretch, given: Stretch, turn: number, standard: Standard): Findings {
  const latitude = standard.rules.latitudes?.[turn] ?? {};
  const [expected, actual] = withPromptsFound(wanted, given, standard);
  const replies = inReplies(compareLines(expected.lines, actual.lines, standard, latitude));
  if (replies.fault || expected.prompt === actual.prompt) return replies;
  if (standard.rules.isPasted && expected.prompt.replace(/\s+\n/g, '\n') === actual.prompt.replace(/\s+\n/g, '\n'))
    return replies;

  const isAnother =
    !isBlank(actual.prompt) && !standard.isAlike(expected.prompt, actual.prompt) && standard.isPrompt(actual.prompt);
  const place = { part: 'prompt', index: expected.lines.length, actualIndex: actual.lines.length } as const;
  const difference = { ...place, isWording: !isAnother, expected: expected.prompt, actual: actual.prompt };
  if (isAnother) return { slip: replies.slip, fault: difference };
  return latitude.freeText ? replies : { slip: replies.slip ?? difference };
}

/** The last stretch of the run, which is also the case's last unless the program stopped early. */
function compareLast(wanted: Stretch, given: Stretch, run: Dialogue, standard: Standard): Findings {
  const { turns, end } = standard.expected;
  const isEarly = run.turns.length < turns.length;
  const isWell = !isEarly && endsWell(run.end, end);
  let [expected, actual] = [isEarly ? wanted : finished(wanted), finished(given)];
  if (isWell && end.kind === 'waiting') {
    [expected, actual] =
      run.end.kind === 'waiting'
        ? withoutOpenPrompts(wanted, given, run, standard)
        : afterOwnEnd(wanted, given, standard);
  }
  const latitude = standard.rules.latitudes?.[run.turns.length] ?? {};
  // A run that was stopped may have printed without end, and what follows the expected lines doesn't matter.
  const lines = isWell ? actual.lines : actual.lines.slice(0, expected.lines.length + 100);
  const replies = inReplies(compareLines(expected.lines, lines, standard, latitude));
  if (isWell || (replies.fault && replies.fault.index < expected.lines.length)) return replies;
  const place = { index: expected.lines.length, actualIndex: lines.length };
  const slip = replies.slip?.expected === undefined ? undefined : replies.slip;
  return { slip, fault: { ...place, part: 'end', isWording: false, expected: expected.prompt || undefined } };
}

/** Whether a stretch has a reply of the action that was due, right or wrong. */
function repliesInKind(wanted: Stretch, given: Stretch, turn: number, standard: Standard): boolean {
  const latitude = standard.rules.latitudes?.[turn] ?? {};
  const endings = (latitude.replyEndings ?? []).map(outline);
  const isOwn = (line: string): boolean => endings.some((ending) => outline(line).endsWith(ending));
  if (given.lines.slice(0, MOST_REPLY_LINES).some((line) => isOwn(line) && standard.isReply(line))) return true;
  const { fault } = compareLines(wanted.lines, given.lines, standard, latitude);
  return wanted.lines.some((line) => !isBlank(line)) && (fault?.index ?? Infinity) >= wanted.lines.length;
}

/** Compares a run with what was expected, turn by turn. */
export function compare(run: Dialogue, standard: Standard): Comparison {
  const tidy = (output: string): Stretch => {
    const text = output.replaceAll('\r\n', '\n');
    return stretchOf(standard.rules.isPasted ? plainTypography(text) : text);
  };
  const [wanted, outputs] = [outputsOf(standard.expected), outputsOf(run)];
  let slip: Difference | undefined;
  for (const [turn, given] of outputs.entries()) {
    const expected = wanted[turn] ?? '';
    const isLast = turn === run.turns.length;
    if (!isLast && given === expected) continue;
    const found = isLast
      ? compareLast(tidy(expected), tidy(given), run, standard)
      : compareTurn(tidy(expected), tidy(given), turn, standard);
    slip ??= found.slip && { ...found.slip, turn };
    // One question in the words of another is only wording, if its answer then gets a reply of the right action.
    if (
      found.fault?.part === 'prompt' &&
      standard.rules.everyReply !== undefined &&
      repliesInKind(tidy(wanted[turn + 1] ?? ''), tidy(outputs[turn + 1] ?? ''), turn + 1, standard)
    ) {
      slip ??= { ...found.fault, isWording: true, turn };
    } else if (found.fault) {
      return { verdict: verdictOfEnd(run.end, standard.expected.end) ?? 'WA', slip, fault: { ...found.fault, turn } };
    }
  }
  return { verdict: slip ? 'PE' : 'AC', slip };
}
