import { editDistance } from '../text/near-miss.js';
import { clip, isBlank } from '../text/words.js';
import type { Latitude, Standard } from './standard.js';
import type { Slip } from './wording.js';

/** One place where a stretch of output is not as expected. */
export interface LineDifference {
  readonly isWording: boolean;
  /** The position in the expected and in the actual lines. */
  readonly index: number;
  readonly actualIndex: number;
  readonly expected?: string | undefined;
  readonly actual?: string | undefined;
  /** The slips that explain it, whether or not they count as wording here. */
  readonly slips?: readonly Slip[] | undefined;
}

/** The first slip in wording, and the first wrong line, after which nothing is compared. */
export interface LineComparison {
  slip?: LineDifference;
  fault?: LineDifference;
}

const MOST_CANDIDATES = 20;

function isSame(expected: string, actual: string, standard: Standard, latitude: Latitude): boolean {
  if (expected === actual) return true;
  // A space at the end of a pasted line may be the worksheet's own.
  return (
    (standard.rules.isPasted === true && expected.trimEnd() === actual) ||
    (latitude.optionalFullStop === true && expected === `${actual}.`)
  );
}

/** Of lines that were passed over as added, the one most like the line that never came. */
function likeliest(expected: string, lines: readonly string[], indexes: readonly number[]): number | undefined {
  const distance = (index: number): number => editDistance(clip(expected, 80), clip(lines[index] ?? '', 80));
  return indexes.slice(0, MOST_CANDIDATES).sort((a, b) => distance(a) - distance(b))[0];
}

export function compareLines(
  wanted: readonly string[],
  given: readonly string[],
  standard: Standard,
  latitude: Latitude,
): LineComparison {
  const result: LineComparison = {};
  let [index, actualIndex] = [0, 0];
  let added: number[] = [];
  const note = (slips: readonly Slip[] | undefined, expected?: string, actual?: string): void => {
    const isWording = standard.allows(slips);
    result[isWording ? 'slip' : 'fault'] ??= { isWording, index, actualIndex, expected, actual, slips };
  };

  while ((index < wanted.length || actualIndex < given.length) && result.fault === undefined) {
    const [expected, actual] = [wanted[index], given[actualIndex]];
    const isPair = expected !== undefined && actual !== undefined && isBlank(expected) === isBlank(actual);
    const isEqual = isPair && isSame(expected, actual, standard, latitude);
    const slips = isPair && !isEqual ? standard.slipsBetween(expected, actual) : undefined;
    if (isEqual || slips !== undefined) {
      if (!isEqual) note(slips, expected, actual);
      [index, actualIndex, added] = [index + 1, actualIndex + 1, []];
    } else if (actual !== undefined && isBlank(actual)) {
      if (!latitude.freeText && !standard.rules.isPasted) note(['blank-lines'], undefined, actual);
      actualIndex += 1;
    } else if (expected !== undefined && isBlank(expected)) {
      if (!standard.rules.isPasted) note(['blank-lines'], expected, undefined);
      index += 1;
    } else if (
      actual !== undefined &&
      (latitude.freeText || standard.allows(['added-lines'])) &&
      !standard.isReply(actual)
    ) {
      if (!latitude.freeText) note(['added-lines'], undefined, actual);
      added.push(actualIndex++);
    } else {
      if (expected !== undefined && actual === undefined)
        actualIndex = likeliest(expected, given, added) ?? actualIndex;
      // A line that stands in for the right one is that fault, and no slip beside it.
      if (result.slip?.actualIndex === actualIndex) delete result.slip;
      note(undefined, expected, given[actualIndex]);
    }
  }
  return result;
}
