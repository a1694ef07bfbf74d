// What a failure shows besides its first difference: the input, and all the lines that differ.
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { type Dialogue, END_OF_INPUT, hasPrompts, inputLinesOf, outputsOf } from '../dialogue/dialogue.js';
import { joinLines } from '../text/lines.js';
import { plainTypography } from '../text/prompt.js';
import { clip, isBlank } from '../text/words.js';
import type { Attempt } from './attempt.js';
import { linesIn, type Pieces, textBetween } from './checkers/pieces.js';
import { withPatternsKept } from './checkers/text/keep-patterns.js';
import { LONGEST_LINE, lineDiff, type NumberedLine, type SameLine } from './line-diff.js';
import { oddLineMessage, WRONG_LINE } from './line-messages.js';
import type { Diff, DiffLine, Failure, ShownInput } from './result.js';
import { withoutOpenPrompt } from './saved-form.js';
import { isCalls } from './test-case.js';

const MOST_INPUT_LINES = 20;
const MOST_INPUT_BYTES = 64 * 1024;

function piecesOf(text: string | Uint8Array): Pieces {
  return [typeof text === 'string' ? utf8fromStringLoose(text) : text];
}

/** Where there are prompts, only what had been typed when the run went wrong. */
function inputPieces({ testCase: { delivery, expected }, judged: { fault, slip } }: Attempt): Pieces {
  if (delivery.kind === 'redirected') return delivery.files.input?.pieces() ?? [];
  if (delivery.kind === 'file') return piecesOf(delivery.input);
  const typed = inputLinesOf(expected);
  return piecesOf(joinLines(hasPrompts(expected) ? typed.slice(0, (fault ?? slip)?.turn) : typed));
}

function shownInput(attempt: Attempt): ShownInput | undefined {
  const start = textBetween(inputPieces(attempt), 0, MOST_INPUT_BYTES);
  if (start === '') return undefined;
  const lines = start.replace(/\r?\n$/, '').split(/\r?\n/, MOST_INPUT_LINES + 1);
  const hasMore = textBetween(inputPieces(attempt), MOST_INPUT_BYTES, MOST_INPUT_BYTES + 1) !== '';
  return {
    lines: lines.slice(0, MOST_INPUT_LINES).map((line) => clip(line, LONGEST_LINE)),
    isCut: hasMore || lines.length > MOST_INPUT_LINES,
  };
}

/** The expected output and the run's. Where there are prompts, each has its typed lines as a transcript marks them. */
function outputPieces({ testCase, judged: { run } }: Attempt): [Pieces, Pieces] {
  const { delivery, expected } = testCase;
  if (delivery.kind === 'redirected') return [delivery.files.answer.pieces(), delivery.files.output.pieces()];
  const marked = (input: string | undefined): string =>
    input === undefined || !hasPrompts(expected) ? '' : `<<${input === END_OF_INPUT ? 'Ctrl-D' : input}>>\n`;
  const text = (dialogue: Dialogue): Pieces =>
    piecesOf(
      outputsOf(withoutOpenPrompt(dialogue))
        .map((output, turn) => output + marked(dialogue.turns[turn]?.input))
        .join(''),
    );
  return [text(expected), text(expected.patterns ? withPatternsKept(run, testCase) : run)];
}

function* numbered(pieces: Pieces, skipsBlanks: boolean): Generator<NumberedLine> {
  let line = 0;
  for (const text of linesIn(pieces)) {
    line += 1;
    if (!skipsBlanks || !isBlank(text)) yield { line, text: text.replace(/\r?\n$/, '') };
  }
}

function diffOf(attempt: Attempt): Diff {
  const { ignoresBlankLines = false, ignoresTypography } = attempt.testCase.policy;
  const { sameTokens } = attempt.judged;
  const plain = (line: string): string => (ignoresTypography ? plainTypography(line).trimEnd() : line);
  const same: SameLine = (one, other) => one === other || (sameTokens?.(one, other) ?? plain(one) === plain(other));
  const [expected, actual] = outputPieces(attempt);
  const skipsBlanks = ignoresBlankLines || sameTokens !== undefined;
  return lineDiff(numbered(expected, skipsBlanks), numbered(actual, skipsBlanks), same);
}

function hasSeveralLines({ hunks, isCut }: Diff): boolean {
  const changed = hunks.flat().filter(({ kind }) => kind !== 'same');
  const [first, second] = changed;
  return isCut || changed.length > 2 || (second !== undefined && (first?.kind === second.kind || hunks.length > 1));
}

/** For `1 2 3` against `1 3`, the first difference is `2` against `3`. Only the diff shows that `2` is missing. */
function shiftingLine({ hunks }: Diff, { expected, actual }: Failure): DiffLine | undefined {
  const [first, next] = hunks[0]?.slice(hunks[0].findIndex(({ kind }) => kind !== 'same')) ?? [];
  const own = first?.kind === 'expected' ? expected : actual;
  const isShown = expected !== undefined && actual !== undefined && own?.trimEnd() === first?.text.trimEnd();
  return isShown && next?.kind === 'same' ? first : undefined;
}

/** With no prompts, a program that ends before it reads has no one wrong line. Only a diff shows what was expected. */
function endedUnread({ testCase: { expected }, judged: { run } }: Attempt): boolean {
  return !hasPrompts(expected) && run.turns.length < expected.turns.length;
}

/** A run that crashed has no diff, as its output is unfinished. Nor has one that a user's checker rejected. */
export function wholeFailure(failure: Failure, attempt: Attempt): Failure {
  const { verdict } = attempt.judged;
  if (verdict === 'JE' || verdict === 'CE' || isCalls(attempt.testCase)) return failure;
  const input = shownInput(attempt);
  const hasWrongLine = (verdict === 'WA' || verdict === 'PE') && (failure.expected ?? failure.actual) !== undefined;
  const hasNoLine = verdict === 'WA' && !hasWrongLine && !failure.file && endedUnread(attempt);
  const diff = hasWrongLine || hasNoLine ? diffOf(attempt) : undefined;
  const shifting = diff && shiftingLine(diff, failure);
  const isReworded = shifting && failure.message === WRONG_LINE;
  return {
    ...failure,
    ...(isReworded && { message: oddLineMessage(shifting) }),
    ...(input && { input }),
    ...(diff && (hasNoLine ? diff.hunks.length > 0 : shifting || hasSeveralLines(diff)) && { diff }),
  };
}
