import { type Dialogue, hasPrompts, outputsOf } from '../dialogue/dialogue.js';
import { type Limits, type Program, type Run, scriptOf } from '../dialogue/program.js';
import { isBlank } from '../text/words.js';
import { type Comparison, compare } from './compare.js';
import { inferTurns } from './infer-turns.js';
import type { Standard } from './standard.js';
import { outline } from './wording.js';

/** A run, and how it compares. */
export interface Judged extends Comparison {
  readonly run: Run;
  /** The program was judged on its whole output, so the turns of `run` are inferred. */
  readonly isInferred: boolean;
}

/** Gives a program all of a dialogue's input at once. `linesRead` is after how many lines it is known to end. */
export async function judgeWhole(
  program: Program,
  standard: Standard,
  limits: Limits,
  linesRead?: number,
): Promise<Judged> {
  const whole = await program.play(scriptOf(standard.expected, 'whole'), limits);
  const run = {
    ...inferTurns(whole, standard, linesRead),
    seconds: whole.seconds,
    isMostlyAsleep: whole.isMostlyAsleep,
  };
  return { ...compare(run, standard), run, isInferred: true };
}

/** A C library or a buffered writer passes its output on in blocks of at least this size. */
const SMALLEST_BUFFER = 4096;

/** Whether a program took all of its input without a word, unless a title, and wants more. */
function isStillReading(run: Run): boolean {
  return (
    run.end.kind === 'waiting' &&
    run.turns.length > 0 &&
    outputsOf(run).every((output, turn) => turn === 0 || output === '')
  );
}

/** Whether a failed run may only have printed late: it buffers its output, reads ahead, or reads in the background. */
function mayHideTurns({ run, fault }: Judged, expected: Dialogue): boolean {
  const isTimedOut = run.end.kind === 'over-limit' && run.end.limit === 'time';
  if (isTimedOut) return run.isConcurrent === true && run.turns.length === 0;
  if (run.end.kind !== 'waiting' && run.end.kind !== 'exited') return false;
  if (isStillReading(run)) return true;
  const whileReading = run.turns.map(({ output }) => output);
  const isBuffered = whileReading.every((output) => output === '' || Buffer.byteLength(output) >= SMALLEST_BUFFER);
  if (isBuffered && (run.end.kind === 'waiting' || run.closing !== '')) return true;
  if (hasPrompts(expected) && !run.isConcurrent) return false;
  // Every earlier reply was on time, and a line too many is not a late one.
  const wasOnTime = expected.turns.every(({ output }, turn) => isBlank(output) || !isBlank(whileReading[turn] ?? ''));
  if (wasOnTime && fault?.turn === expected.turns.length && fault.actual !== undefined) return false;
  const [said, wanted] = [outputsOf(run).join(''), outputsOf(expected).join('')];
  const [given, due] = [outline(said.slice(0, 2 * wanted.length + SMALLEST_BUFFER)), outline(wanted)];
  return due.startsWith(given) || given.startsWith(due);
}

/** Whether one way of playing the same dialogue got further than another. */
export function isBetter(one: Judged, other: Judged): boolean {
  if (one.fault === undefined) return other.fault !== undefined || one.verdict === 'AC';
  return other.fault !== undefined && one.fault.turn > other.fault.turn && one.verdict === 'WA';
}

/** Plays a dialogue turn by turn, and takes the turns as they come. */
export async function judgeSeenTurns(program: Program, standard: Standard, limits: Limits): Promise<Judged> {
  const run = await program.play(scriptOf(standard.expected, 'turns'), limits);
  return { ...compare(run, standard), run, isInferred: false };
}

/** Plays a dialogue turn by turn. A program that hides its turns is judged on its whole output instead. */
export async function judgeTurns(program: Program, standard: Standard, limits: Limits): Promise<Judged> {
  if (!program.showsTurns) return judgeWhole(program, standard, limits);
  const byTurns = await judgeSeenTurns(program, standard, limits);
  if (byTurns.verdict === 'AC' || !mayHideTurns(byTurns, standard.expected)) return byTurns;
  // Buffering can hide when a program printed, but not how much it had read when it ended.
  const linesRead = byTurns.run.end.kind === 'exited' ? byTurns.run.turns.length : undefined;
  const whole = await judgeWhole(program, standard, limits, linesRead);
  // Of a program that speaks only once its input has ended, that run alone shows what is wrong.
  const hasSpoken = whole.run.turns.some(({ output }, turn) => turn > 0 && output !== '');
  return isBetter(whole, byTurns) || (isStillReading(byTurns.run) && hasSpoken) ? whole : byTurns;
}
