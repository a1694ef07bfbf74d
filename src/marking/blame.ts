import type { Topic } from '../engines/examiner.js';
import { actionsUpTo, firstActions } from '../exercise/trial.js';
import { outline } from '../judge/wording.js';
import type { Outcome, Sitting } from './sitting.js';

/** The criterion of the first wrong turn, if there was one. */
export function blameOf({ trial, judged: { fault, verdict } }: Outcome): string | undefined {
  const topic = fault && trial.topics[fault.turn];
  if (fault === undefined || topic === undefined) return undefined;
  // A flood of output is the reply going wrong, not the program failing to go on.
  if (fault.part !== 'reply' && verdict !== 'OLE') return topic.sequel ?? topic.criterion;
  const isStray = topic.stray !== undefined && outline(fault.actual ?? '') === outline(topic.stray.reply);
  return isStray ? topic.stray.criterion : topic.criterion;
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
