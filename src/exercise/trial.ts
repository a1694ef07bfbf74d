import { type Dialogue, EXITED, outputsOf, promptOf } from '../dialogue/dialogue.js';
import type { Limits, Program } from '../dialogue/program.js';
import type { Action, Topic } from '../engines/examiner.js';
import { compare } from '../judge/compare.js';
import { isBetter, type Judged, judgeSeenTurns, judgeTurns, judgeWhole } from '../judge/play.js';
import { type Rules, Standard } from '../judge/standard.js';
import { withoutOpenPrompt } from '../judge/stretch.js';
import type { Case } from '../transcript/case.js';
import { hasEscapes, plainProgram, trimmedProgram } from './plain-program.js';
import { asksAgain } from './questions.js';

/** How a trial can be made smaller. */
export interface Variations {
  /** They run to the end of its input. */
  readonly actions: readonly Action[];
  /** The trial that has these actions instead, if they make a fair one. */
  with(actions: readonly Action[]): Promise<Trial | undefined>;
}

/** One dialogue that every submission must go through. */
export interface Trial {
  readonly expected: Dialogue;
  /** The program gets all of the input at once, and must end. */
  readonly isWhole: boolean;
  /** One for the output before each typed line, and one for the closing. */
  readonly topics: readonly Topic[];
  readonly variations?: Variations | undefined;
  /** The case that it came from. */
  readonly source?: Case | undefined;
  readonly isPasted?: boolean | undefined;
  readonly isHidden?: boolean | undefined;
  /** Spaces at the ends of lines are not compared, and `expected` has none. */
  readonly isTrimmed?: boolean | undefined;
  /** The program is expected to end, but only going round again is a fault: it may pause before it closes. */
  readonly mayPause?: boolean | undefined;
  /** A pair as its files have it, where `expected` is the reference's dialogue. To print just that is right too. */
  readonly asWritten?: Dialogue | undefined;
}

/** What is asked of a pupil, given what the reference did. Whether it then ends or waits matters only with a whole input. */
export function expectationOf(reference: Dialogue, isWhole: boolean): Dialogue {
  const { turns, closing } = isWhole ? reference : withoutOpenPrompt(reference);
  return { turns, closing, end: isWhole ? EXITED : { kind: 'waiting' } };
}

/** A dialogue in which everything is typed first, for a reference whose turns can't be seen. */
export function flatDialogue(input: readonly string[], closing: string): Dialogue {
  return { turns: input.map((line) => ({ output: '', input: line })), closing, end: EXITED };
}

/** Topics for a dialogue that counts for one criterion throughout. */
export function topicsFor(criterion: string, { turns }: Dialogue): Topic[] {
  return Array<Topic>(turns.length + 1).fill({ criterion, isWholeCase: true });
}

const latestStandards = new WeakMap<Trial, { readonly rules: Rules; readonly standard: Standard }>();

/** A whole class shares one, and so what it has worked out about the expected lines. */
export function standardOf(trial: Trial, rules: Rules): Standard {
  const latest = latestStandards.get(trial);
  if (latest?.rules === rules) return latest.standard;
  const { expected, topics, isPasted } = trial;
  const standard = new Standard(expected, { ...rules, isPasted, latitudes: topics.map(({ latitude }) => latitude) });
  latestStandards.set(trial, { rules, standard });
  return standard;
}

async function judgeDialogue(program: Program, trial: Trial, rules: Rules, limits: Limits): Promise<Judged> {
  const open: Trial = trial.mayPause ? { ...trial, expected: { ...trial.expected, end: { kind: 'waiting' } } } : trial;
  const judged = await judgeTurns(program, standardOf(open, rules), limits);
  const goesOn = trial.mayPause && judged.fault === undefined && asksAgain(judged.run);
  return goesOn ? { ...judged, ...compare(judged.run, standardOf(trial, rules)) } : judged;
}

async function judgeBatch(program: Program, standard: Standard, limits: Limits): Promise<Judged> {
  const whole = await judgeWhole(program, standard, limits);
  if (whole.verdict !== 'WA' || !program.showsTurns) return whole;
  // Prompts that run into the replies can't always be told from them, but they can when the turns are seen.
  const byTurns = await judgeSeenTurns(program, standard, limits);
  const hasPrompts = byTurns.run.turns.some(({ output }) => promptOf(output) !== '');
  return hasPrompts && isBetter(byTurns, whole) ? byTurns : whole;
}

export async function playTrial(given: Program, trial: Trial, rules: Rules, limits: Limits): Promise<Judged> {
  const plain = outputsOf(trial.expected).some(hasEscapes) ? given : plainProgram(given);
  const program = trial.isTrimmed ? trimmedProgram(plain, trial.expected) : plain;
  if (trial.isWhole) return judgeBatch(program, standardOf(trial, rules), limits);
  const judged = await judgeDialogue(program, trial, rules, limits);
  if (trial.asWritten === undefined || (judged.verdict !== 'PE' && judged.verdict !== 'WA')) return judged;
  const written = await judgeWhole(program, standardOf({ ...trial, expected: trial.asWritten }, rules), limits);
  return written.verdict === 'AC' ? written : judged;
}

/** How many of a trial's actions had been started after this many typed lines. */
export function actionsUpTo(trial: Trial, turn: number): number {
  const actions = trial.variations?.actions ?? [];
  let start = trial.expected.turns.length;
  let count = actions.length;
  for (const action of actions.toReversed()) {
    start -= action.length;
    if (start >= turn) count -= 1;
  }
  return count;
}

/** The trial with only its first actions. */
export function firstActions({ variations }: Trial, count: number): Promise<Trial | undefined> | undefined {
  return variations?.with(variations.actions.slice(0, count));
}
