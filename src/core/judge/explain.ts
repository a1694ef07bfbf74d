import { type Dialogue, END_OF_INPUT, type End, hasPrompts, outputsOf, promptOf } from '../dialogue/dialogue.js';
import type { Limits } from '../dialogue/program.js';
import { clip, isBlank } from '../text/words.js';
import type { Attempt } from './attempt.js';
import { chanceSentences } from './chance/describe.js';
import type { Comparison } from './comparison.js';
import type { Difference } from './difference.js';
import { clipperFor, LONGEST_LINE } from './line-diff.js';
import { oddLineMessage, WRONG_LINE } from './line-messages.js';
import type { Failure, ScreenLine } from './result.js';
import { wholeFailure } from './whole-failure.js';
import type { Slip } from './wording.js';

const MOST_LINES_BEFORE = 60;
const MOST_ERROR_LINES = 8;

const SLIP_WORDS: Readonly<Record<Slip, string>> = {
  case: 'capital letters',
  spacing: 'spacing',
  'blank-lines': 'blank lines',
  punctuation: 'punctuation',
  spelling: 'spelling',
  'added-lines': 'added lines',
};

/** The dialogue as a terminal shows it, up to a line of one segment of output. Only its last lines are kept. */
export function screenOf(
  dialogue: Dialogue,
  turn: number = dialogue.turns.length,
  lineCount = MOST_LINES_BEFORE / 2,
): ScreenLine[] {
  const first = Math.max(0, turn - MOST_LINES_BEFORE);
  const screen = outputsOf(dialogue)
    .slice(first, turn + 1)
    .flatMap((output, offset): ScreenLine[] => {
      const isLast = first + offset === turn;
      const all = isLast ? output.split('\n', lineCount + 1).slice(0, -1) : output.split('\n');
      const lines = all
        .slice(-MOST_LINES_BEFORE)
        .map((text) => ({ text: clip(text.replace(/\r$/, ''), LONGEST_LINE) }));
      if (isLast) return lines;
      const input = dialogue.turns[first + offset]?.input ?? '';
      const typed = input === END_OF_INPUT ? 'Ctrl-D' : clip(input, LONGEST_LINE);
      return [...lines.slice(0, -1), { text: lines.at(-1)?.text ?? '', typed }];
    });
  return screen.slice(-MOST_LINES_BEFORE);
}

/** Two lines cut to size, round the first place where they differ. */
function clipped({ expected, actual }: Difference): Pick<Failure, 'expected' | 'actual'> {
  const cut = clipperFor(expected, actual);
  return {
    ...(expected !== undefined && { expected: cut(expected) }),
    ...(actual !== undefined && { actual: cut(actual) }),
  };
}

/** Whether a text holds the report with which Python, Java, Go or Node crashes. */
export function reportsCrash(text: string): boolean {
  return /Traceback \(most recent call last\)|Exception in thread |^goroutine \d+ \[|^Node\.js v\d/m.test(text);
}

export function errorLines(end: End): string[] {
  if (!('errors' in end)) return [];
  const lines = end.errors.split(/\r?\n/).filter((line) => !isBlank(line));
  // A compiler's first error is the one to mend. Node and Go put a crash's reason before a long trace of their own.
  const own = lines.filter((line) => !/^\s+at .*\bnode:|^Node\.js v\d/.test(line));
  const kept = end.kind === 'not-compiled' ? lines.slice(0, MOST_ERROR_LINES) : own.slice(-MOST_ERROR_LINES);
  const reason = own.find((line) => /^(panic: |fatal error: |Exception in thread |\w*Error\b)/.test(line));
  const shown =
    end.kind === 'not-compiled' || reason === undefined || kept.includes(reason) ? kept : [reason, ...kept.slice(1)];
  return shown.map((line) => clip(line, LONGEST_LINE));
}

/** Why a run stopped, if it was for a bad reason. */
export function endMessage(end: End, limits: Limits): string {
  switch (end.kind) {
    case 'waiting':
      return 'The program should have ended here, but it waits for more input.';
    case 'exited':
      return `The program crashed, with exit code ${end.code}.`;
    case 'killed':
      return `The program crashed, with the signal ${end.signal}.`;
    case 'not-compiled':
      return 'The program did not compile.';
    case 'not-judged':
      return `The program could not be judged: ${end.reason}`;
    case 'over-limit':
      return {
        time: `The program ran for more than ${limits.seconds} s. Look for a loop that never ends.`,
        memory: `The program used more than ${limits.memoryMib} MiB of memory.`,
        output: `The program printed more than ${limits.outputMib} MiB. Look for a loop that never ends.`,
      }[end.limit];
  }
}

function differenceMessage({ part, isWording, expected, actual, slips = [], message }: Difference): string {
  if (message !== undefined) return message;
  if (part === 'prompt') {
    if (!isWording) return 'The program asked the wrong question.';
    if (actual?.endsWith('\n') && !expected?.endsWith('\n'))
      return 'The prompt should be on the same line as its answer.';
    return actual === '' ? 'The prompt is missing.' : 'The prompt is worded differently.';
  }
  if (expected === undefined) return oddLineMessage({ kind: 'actual', text: actual ?? '' });
  if (actual === undefined) return oddLineMessage({ kind: 'expected', text: expected });
  if (expected !== actual && expected.normalize() === actual.normalize())
    return 'This line looks the same, but an accent is stored apart from its letter on one side.';
  return slips.length === 0
    ? WRONG_LINE
    : `This line differs in its ${slips.map((slip) => SLIP_WORDS[slip]).join(' and ')}.`;
}

/** For a program that ended with exit code 0 where it should not have. */
function wrongExitMessage(expected: End): string {
  if (expected.kind !== 'exited') return 'The program should wait for more input here, but it ended.';
  return expected.isAnyNonzero
    ? 'The program ended with exit code 0, but it should end with another.'
    : `The program ended with exit code 0, not ${expected.code}.`;
}

function wrongLine(run: Dialogue, found: Difference, message: string): Failure {
  const difference = found.extraLine ? { ...found, expected: undefined, ...found.extraLine } : found;
  const before = screenOf(run, difference.turn, difference.actualIndex);
  const prompt = promptOf(run.closing);
  // If the program printed the expected prompt before it stopped, don't show that prompt as missing.
  if (difference.part === 'end' && prompt === difference.expected)
    return { message, before: [...before, { text: clip(prompt, LONGEST_LINE) }] };
  return { message, before, ...clipped(difference), ...(difference.file && { file: difference.file }) };
}

/** Explains a slip in wording, whatever else went wrong. */
export function explainSlip(run: Dialogue, slip: Difference): Failure {
  return wrongLine(run, slip, differenceMessage(slip));
}

function failureOf(
  run: Dialogue,
  expected: Dialogue,
  { verdict, slip, fault }: Comparison,
  ending: string,
): Failure | undefined {
  if (fault === undefined) return slip && explainSlip(run, slip);
  const isLast = fault.turn === run.turns.length;
  if (verdict !== 'WA') {
    const message = ending;
    const errors = errorLines(run.end);
    if (verdict === 'JE' || verdict === 'CE') return { message, before: [], ...(errors.length > 0 && { errors }) };
    const shown = { ...fault, actualIndex: Math.min(fault.actualIndex, fault.index + 3) };
    const failure = wrongLine(run, shown, isLast ? message : `${differenceMessage(fault)} Later: ${message}`);
    return { ...failure, ...(errors.length > 0 && { errors }) };
  }
  if (
    isLast &&
    fault.message === undefined &&
    run.end.kind === 'exited' &&
    (run.turns.length < expected.turns.length ||
      (fault.part === 'reply' && fault.actual === undefined && expected.turns.length > 0))
  ) {
    return wrongLine(run, fault, 'The program ended too soon.');
  }
  if (fault.part !== 'end') return wrongLine(run, fault, differenceMessage(fault));
  return wrongLine(run, fault, run.end.kind === 'exited' ? wrongExitMessage(expected.end) : ending);
}

/** Explains a verdict other than `AC`. With no prompts, the screen says little, so the whole failure is given. */
export function explain(
  attempt: Attempt,
  limits: Limits,
  endWords: typeof endMessage = endMessage,
): Failure | undefined {
  const [{ expected }, { judged }] = [attempt.testCase, attempt];
  const first = failureOf(judged.run, expected, judged, endWords(judged.run.end, limits));
  const failure = first && !hasPrompts(expected) ? wholeFailure(first, attempt) : first;
  if (failure === undefined || judged.fault === undefined) return failure;
  return { ...failure, message: [failure.message, ...chanceSentences(judged.run, expected)].join(' ') };
}
