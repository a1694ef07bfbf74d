// The `tokens` checker: the comparison that Kattis's default output validator makes, on raw bytes.

import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { type Dialogue, EXITED, outputsOf } from '../../dialogue/dialogue.js';
import type { Run } from '../../dialogue/program.js';
import { InputError } from '../../text/errors.js';
import { suggestion } from '../../text/near-miss.js';
import { quote } from '../../text/words.js';
import { endsWell, rejectsPlainExit, verdictOfEnd } from '../comparison.js';
import type { Difference } from '../difference.js';
import type { SameLine } from '../line-diff.js';
import { withoutOpenPrompt } from '../saved-form.js';
import type { LargeFile, PairFiles } from '../test-case.js';
import type { Checker, FileComparison, Rules, ValidatorFlags } from './checker.js';
import { isSameBytes, type Pieces, TokenReader, textBetween } from './pieces.js';

/** The lines, counted from 0, on which the two outputs first disagree. */
interface Mismatch {
  readonly expectedLine: number;
  readonly actualLine: number;
  /** Where the two tokens start, in bytes. */
  readonly expectedOffset: number;
  readonly actualOffset: number;
}

const MESSAGE = 'The validator does not accept this output.';
/** How much is read on each side of a mismatch, to show it. */
const CONTEXT_BYTES = 1024;
const LINE_START_LENGTH = 60;

const SWITCHES = ['case_sensitive', 'space_change_sensitive'];
const TOLERANCES = ['float_absolute_tolerance', 'float_relative_tolerance', 'float_tolerance'];
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** Only finite numbers have a tolerance: `inf` and `nan` are compared as words. */
function numberOf(token: string): number | undefined {
  return DECIMAL.test(token) && Number.isFinite(Number(token)) ? Number(token) : undefined;
}

export function parseValidatorFlags(text: string): ValidatorFlags {
  const words = text.split(/\s+/).filter((word) => word !== '');
  const given = new Map<string, number>();
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (![...SWITCHES, ...TOLERANCES].includes(word)) {
      const advice = suggestion(word, [...SWITCHES, ...TOLERANCES], `use ${[...SWITCHES, ...TOLERANCES].join(', ')}`);
      throw new InputError(`${quote(word)} is not a validator flag; ${advice}`);
    }
    const value = SWITCHES.includes(word) ? 1 : numberOf(words.shift() ?? '');
    if (value === undefined || value < 0)
      throw new InputError(`${word} needs a number of 0 or more; write "${word} 1e-6"`);
    given.set(word, value);
  }
  return {
    isCaseSensitive: given.has('case_sensitive'),
    isSpaceSensitive: given.has('space_change_sensitive'),
    absoluteTolerance: given.get('float_absolute_tolerance') ?? given.get('float_tolerance'),
    relativeTolerance: given.get('float_relative_tolerance') ?? given.get('float_tolerance'),
  };
}

function isSameToken(expected: string, actual: string, flags: ValidatorFlags): boolean {
  if (expected === actual) return true;
  const { absoluteTolerance: absolute, relativeTolerance: relative } = flags;
  const wanted = absolute === undefined && relative === undefined ? undefined : numberOf(expected);
  if (wanted !== undefined) {
    const error = Math.abs(wanted - (numberOf(actual) ?? Number.NaN));
    return (
      (absolute !== undefined && error <= absolute) || (relative !== undefined && error <= relative * Math.abs(wanted))
    );
  }
  const lower = (token: string): string => token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  return !flags.isCaseSensitive && lower(expected) === lower(actual);
}

export function validate(expected: Pieces, actual: Pieces, flags: ValidatorFlags): Mismatch | undefined {
  const [wanted, given] = [new TokenReader(expected), new TokenReader(actual)];
  for (;;) {
    const isSameSpace = wanted.take('space') === given.take('space') || !flags.isSpaceSensitive;
    const expectedOffset = wanted.offset;
    const actualOffset = given.offset;
    const token = wanted.take('token');
    if (!isSameSpace || !isSameToken(token, given.take('token'), flags))
      return { expectedLine: wanted.line, actualLine: given.line, expectedOffset, actualOffset };
    if (token === '') return undefined;
  }
}

/** The line at an offset, cut to size, and the whole lines just before it. Past the last line there is none. */
function contextAt(file: LargeFile, offset: number): { before: string[]; line: string | undefined } {
  const from = Math.max(0, offset - CONTEXT_BYTES);
  const before = textBetween(file.pieces(), from, offset).split('\n');
  const start = before.pop() ?? '';
  const rest = textBetween(file.pieces(), offset, offset + CONTEXT_BYTES);
  const shownStart = start.length > LINE_START_LENGTH ? `…${start.slice(-LINE_START_LENGTH)}` : start;
  const line = start + rest === '' ? undefined : shownStart + rest.split(/\r?\n/, 1)[0];
  return { before: from > 0 ? before.slice(1) : before, line };
}

function compareFiles(run: Run, { answer, output }: PairFiles, flags: ValidatorFlags): FileComparison {
  const ended = verdictOfEnd(run.end, EXITED);
  const isSame = isSameBytes(answer.pieces(), output.pieces());
  const mismatch = isSame ? undefined : validate(answer.pieces(), output.pieces(), flags);
  const place = { turn: 0, part: 'reply', isWording: false, index: 0, actualIndex: 0, message: MESSAGE } as const;
  if (mismatch === undefined) return { verdict: ended ?? 'AC', fault: ended && place, excerpt: '' };
  const [wanted, given] = [contextAt(answer, mismatch.expectedOffset), contextAt(output, mismatch.actualOffset)];
  const lines = { index: mismatch.expectedLine, actualIndex: given.before.length };
  const fault = { ...place, ...lines, expected: wanted.line, actual: given.line };
  return { verdict: ended ?? 'WA', fault, excerpt: given.before.map((line) => `${line}\n`).join('') };
}

function lineAt(text: string, index: number): string | undefined {
  const lines = text.split('\n', index + 2);
  return lines.length === index + 1 && lines[index] === '' ? undefined : lines[index];
}

/** The turn in which a line of a dialogue's whole output ends, and its place among that turn's lines. */
function placeOf(dialogue: Dialogue, line: number): { turn: number; index: number } {
  let index = line;
  for (const [turn, { output }] of dialogue.turns.entries()) {
    const count = output.split('\n').length - 1;
    if (index < count) return { turn, index };
    index -= count;
  }
  return { turn: dialogue.turns.length, index };
}

export function tokensChecker({ tolerance, validatorFlags }: Rules): Checker {
  const flags = validatorFlags ?? {
    ...parseValidatorFlags(''),
    absoluteTolerance: tolerance,
    relativeTolerance: tolerance,
  };
  const textOf = (dialogue: Dialogue): string => outputsOf(withoutOpenPrompt(dialogue)).join('');
  const bytesOf = (dialogue: Dialogue): Uint8Array => utf8fromStringLoose(textOf(dialogue));
  const sameTokens: SameLine = (one, other) =>
    validate([utf8fromStringLoose(one)], [utf8fromStringLoose(other)], flags) === undefined;
  return {
    inferTurns: (run) => run,
    compareFiles: (run, files) => ({ ...compareFiles(run, files, flags), sameTokens }),
    compare(run, { expected }) {
      const ended = verdictOfEnd(run.end, expected.end);
      const mismatch = validate([bytesOf(expected)], [run.bytes ?? bytesOf(run)], flags);
      if (ended === undefined && mismatch === undefined) {
        if (!rejectsPlainExit(expected) || endsWell(run.end, expected.end)) return { verdict: 'AC' };
        const index = run.closing.split('\n').length - 1;
        return {
          verdict: 'WA',
          fault: { turn: run.turns.length, part: 'end', isWording: false, index, actualIndex: index },
        };
      }
      const { expectedLine = 0, actualLine = 0 } = mismatch ?? {};
      const { turn, index: actualIndex } = placeOf(run, actualLine);
      const fault: Difference = {
        turn,
        part: 'reply',
        isWording: false,
        index: placeOf(expected, expectedLine).index,
        actualIndex,
        expected: mismatch && lineAt(textOf(expected), expectedLine),
        actual: mismatch && lineAt(textOf(run), actualLine),
        message: MESSAGE,
      };
      return { verdict: ended ?? 'WA', fault, sameTokens };
    },
  };
}
