// Finds all the lines in which two outputs differ. They may be huge, so only a window of each is held.
import { diffArrays } from 'diff';
import { clip } from '../text/words.js';
import type { Diff, DiffLine } from './result.js';

export const LONGEST_LINE = 160;
const MOST_DIFF_LINES = 40;
const CONTEXT_LINES = 2;
const WINDOW_LINES = 200;
const WINDOW_LENGTH = 2 ** 20;
/** How much is kept before the first difference in a long line. */
const LEAD_LENGTH = 40;

export type SameLine = (expected: string, actual: string) => boolean;
export type NumberedLine = Omit<DiffLine, 'kind'>;

/** A line of each side. One is missing where the other side has a line more. */
interface AlignedLines {
  readonly expected?: NumberedLine | undefined;
  readonly actual?: NumberedLine | undefined;
  readonly isSame: boolean;
}

/** A function that cuts either line to size, round the first place where the two differ. */
export function clipperFor(expected: string | undefined, actual: string | undefined): (text: string) => string {
  let same = 0;
  while (same < (expected?.length ?? 0) && expected?.[same] === actual?.[same]) same += 1;
  const start = same > LONGEST_LINE - LEAD_LENGTH ? same - LEAD_LENGTH : 0;
  return (text) => clip(start === 0 ? text : `…${text.slice(start).replace(/^\p{Cs}/u, '')}`, LONGEST_LINE);
}

function sideBySide(
  expected: readonly NumberedLine[],
  actual: readonly NumberedLine[],
  same: SameLine,
): AlignedLines[] {
  return Array.from({ length: Math.max(expected.length, actual.length) }, (_, index) => {
    const [one, other] = [expected[index], actual[index]];
    return { expected: one, actual: other, isSame: !!one && !!other && same(one.text, other.text) };
  });
}

/**
 * Lines stay in their places, unless a shift explains more. `YES NO` against `NO YES` is two wrong answers, but
 * `1 2 3` against `2 3` is one missing line.
 */
function aligned(expected: NumberedLine[], actual: NumberedLine[], same: SameLine): AlignedLines[] {
  const inPlace = sideBySide(expected, actual, same);
  const wrong = inPlace.filter(({ isSame }) => !isSame).length;
  const comparator = (one: NumberedLine, other: NumberedLine): boolean => same(one.text, other.text);
  const changes = wrong > 1 ? diffArrays(expected, actual, { comparator, maxEditLength: wrong - 1 }) : undefined;
  if (changes === undefined) return inPlace;
  const [wanted, given] = [[...expected], [...actual]];
  return changes.flatMap(({ added, removed, count }, index) => {
    if (added && changes[index - 1]?.removed) return [];
    const replacing = removed && changes[index + 1]?.added ? (changes[index + 1]?.count ?? 0) : 0;
    return sideBySide(wanted.splice(0, added ? 0 : count), given.splice(0, removed ? replacing : count), same);
  });
}

/** Adds lines to a window until it is full. Says whether there may be more. */
function fill(window: NumberedLine[], lines: Iterator<NumberedLine>): boolean {
  for (let length = 0; window.length < WINDOW_LINES && length < WINDOW_LENGTH; ) {
    const { done, value } = lines.next();
    if (done) return false;
    window.push(value);
    length += value.text.length;
  }
  return true;
}

function* alignAll(
  expected: Iterator<NumberedLine>,
  actual: Iterator<NumberedLine>,
  same: SameLine,
): Generator<AlignedLines> {
  let [wanted, given]: [NumberedLine[], NumberedLine[]] = [[], []];
  for (let hasMore = true; hasMore; ) {
    hasMore = [fill(wanted, expected), fill(given, actual)].includes(true);
    const all = aligned(wanted, given, same);
    // What follows the last common line may match lines that have not been read yet.
    const rest = hasMore ? all.splice(all.findLastIndex(({ isSame }) => isSame) + 1 || all.length) : [];
    yield* all;
    [wanted, given] = [rest.flatMap((each) => each.expected ?? []), rest.flatMap((each) => each.actual ?? [])];
  }
}

function shown({ expected, actual, isSame }: AlignedLines): DiffLine[] {
  if (isSame && expected) return [{ kind: 'same', line: expected.line, text: clip(expected.text, LONGEST_LINE) }];
  const cut = clipperFor(expected?.text, actual?.text);
  const side = (kind: DiffLine['kind'], own: NumberedLine | undefined): DiffLine[] =>
    own ? [{ kind, line: own.line, text: cut(own.text) }] : [];
  return [...side('expected', expected), ...side('actual', actual)];
}

export function lineDiff(expected: Iterator<NumberedLine>, actual: Iterator<NumberedLine>, same: SameLine): Diff {
  const hunks: DiffLine[][] = [];
  let lead: AlignedLines[] = [];
  let [count, sameInARow] = [0, Number.POSITIVE_INFINITY];
  for (const lines of alignAll(expected, actual, same)) {
    if (lines.isSame && (sameInARow >= CONTEXT_LINES || count === MOST_DIFF_LINES)) {
      lead = [...lead, lines].slice(-CONTEXT_LINES);
      sameInARow += 1;
      continue;
    }
    const added = [...lead, lines].flatMap(shown);
    count += added.length;
    if (count > MOST_DIFF_LINES) return { hunks, isCut: true };
    if (sameInARow > 2 * CONTEXT_LINES) hunks.push([]);
    hunks.at(-1)?.push(...added);
    [lead, sameInARow] = [[], lines.isSame ? sameInARow + 1 : 0];
  }
  return { hunks, isCut: false };
}
