// What a pupil sees of an input that the task may not cover, while the teacher has yet to say.

import { inputLinesOf } from '../../dialogue/dialogue.js';
import { typedKey } from '../../exercise/inputs.js';
import type { Failure } from '../../judge/result.js';
import type { TestCase } from '../../judge/test-case.js';
import type { InputDifference } from '../scoring.js';

const DIFFERS = "It does something other than your teacher's program.";

/** No input is drawn from a hidden case, but the search may find the same one, or a line of it such as a password. */
function showsHiddenCase(typed: readonly string[], cases: readonly TestCase[]): boolean {
  const inputs = (isHidden: boolean): (readonly string[])[] =>
    cases.filter((each) => Boolean(each.isHidden) === isHidden).map(({ expected }) => inputLinesOf(expected));
  const known = new Set(inputs(false).flat());
  return inputs(true).some(
    (input) => typedKey(input) === typedKey(typed) || input.some((line) => typed.includes(line) && !known.has(line)),
  );
}

/** The first input that she may see, with her own program's dialogue. The model answer's reply is left out. */
export function inputInQuestion(
  differences: readonly InputDifference[],
  cases: readonly TestCase[],
): Failure | undefined {
  const shown = differences.find(({ typed }) => !showsHiddenCase(typed, cases));
  if (shown === undefined) return undefined;
  const { before, actual, input, errors } = shown.sample;
  return {
    message: DIFFERS,
    before: actual === undefined ? before : [...before, { text: actual }],
    ...(input && { input }),
    ...(errors && { errors }),
  };
}
