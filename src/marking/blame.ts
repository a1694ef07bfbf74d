import type { Topic } from '../engines/examiner.js';
import { actionsUpTo, firstActions } from '../exercise/trial.js';
import { outline } from '../judge/wording.js';
import type { Outcome, Sitting } from './sitting.js';

/** Whether time or output runs out first on an endless print is chance, so the two must cost the same. */
const FLOOD_CHARACTERS = 2048;

/** The criterion of the first wrong turn, if there was one. */
export function blameOf({ trial, judged: { fault, run } }: Outcome): string | undefined {
  const topic = fault && trial.topics[fault.turn];
  if (fault === undefined || topic === undefined) return undefined;
  // A flood of output is the reply going wrong, not the program failing to go on.
  const isFlood =
    run.end.kind === 'over-limit' && fault.turn === run.turns.length && run.closing.length > FLOOD_CHARACTERS;
  if (fault.part !== 'reply' && !isFlood) return topic.sequel ?? topic.criterion;
  const isStray = topic.stray !== undefined && outline(fault.actual ?? '') === outline(topic.stray.reply);
  return isStray ? topic.stray.criterion : topic.criterion;
}

function isAfterLastReply({ trial, judged: { fault } }: Outcome): boolean {
  if (!trial.isWhole || trial.topics[0]?.isWholeCase) return false;
  return fault?.turn === trial.expected.turns.length && fault.expected === undefined;
}

/**
 * A program that never ends well, whatever its last action, has one bug, such as a loop that reads a line too many.
 * If so, these are the outcomes in which that costs only one criterion.
 */
export function withOneBadEnding(outcomes: readonly Outcome[], id: string | undefined): Outcome[] | undefined {
  const charged = new Set(outcomes.filter(isAfterLastReply).map(blameOf));
  if (charged.size < 2 || !charged.has(id) || outcomes.some(({ judged }) => judged.fault === undefined))
    return undefined;
  return outcomes.map((outcome) =>
    isAfterLastReply(outcome) && blameOf(outcome) !== id
      ? { ...outcome, judged: { ...outcome.judged, fault: undefined } }
      : outcome,
  );
}

/** The topics that were seen to be right, and the criteria for going on that were. */
export function evidenceOf({ trial: { topics }, judged: { fault, run } }: Outcome): Topic[] {
  if (fault && topics[0]?.isWholeCase) return [];
  const hasRightReply = fault !== undefined && fault.part !== 'reply' && topics[fault.turn]?.sequel !== undefined;
  const right = new Set(topics.slice(0, fault && fault.turn + Number(hasRightReply)));
  const sequels = new Set(topics.slice(0, fault?.turn ?? run.turns.length).map(({ sequel }) => sequel));
  return [
    ...[...right].filter(({ isOpening }) => !isOpening),
    ...[...sequels].flatMap((criterion) => (criterion ? { criterion } : [])),
  ];
}

/**
 * Where turns are only inferred, an added or a lost line seems to belong to a neighbouring action. The shortest start
 * of the input that still fails ends in the action that is really wrong.
 */
export async function located(outcome: Outcome, sitting: Sitting): Promise<Outcome> {
  const { trial, judged } = outcome;
  if (!judged.isInferred || judged.fault === undefined || trial.topics[0]?.isWholeCase) return outcome;
  const guess = actionsUpTo(trial, judged.fault.turn);
  const guesses = [guess, guess - 1];
  let [passes, fails, shortest] = [0, trial.variations?.actions.length ?? 0, outcome];
  while (fails - passes > 1) {
    const count = guesses.find((each) => each > passes && each < fails) ?? (passes + fails) >> 1;
    const start = await firstActions(trial, count);
    const tried = start && (await sitting.retry(start, outcome));
    if (tried?.judged.fault) [fails, shortest] = [count, tried];
    else passes = count;
  }
  const { fault } = shortest.judged;
  if (fault === undefined || actionsUpTo(shortest.trial, fault.turn) === fails) return shortest;
  // All was right without the last action, so the fault is that action's, wherever its line seemed to fall.
  const last = shortest.trial.topics.at(-1);
  const topics = shortest.trial.topics.map((topic, turn) => (turn === fault.turn ? (last ?? topic) : topic));
  return { ...shortest, trial: { ...shortest.trial, topics } };
}
