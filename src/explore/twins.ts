// Plays two states side by side, with the same answers and the same rolls, to see whether they ever differ.
import type { Move, Scene, Trail } from './graph.js';
import type { Survey } from './survey.js';

export type Pair = readonly [Trail, Trail];

/** A `slight` difference is noted, and the search goes on for a `real` one. */
export type Difference = 'none' | 'slight' | 'real';

export type Likeness =
  | { readonly kind: 'same'; readonly leftToChance: boolean }
  | { readonly kind: 'unknown' }
  | { readonly kind: 'different'; readonly pair: Pair };

const MAX_PAIRS = 400;

/** Plays an answer on from each, the second with the rolls of the first. */
export async function playBoth({ graph }: Survey, [a, b]: Pair, answers: readonly [string, string]): Promise<Pair> {
  const first = await graph.play({ from: a, answer: answers[0] });
  const natural = await graph.play({ from: b, answer: answers[1] });
  const forced = first.rolls.map(([value]) => value);
  const isInStep = natural.rolls.every(([value], index) => value === (forced[index] ?? value));
  return [first, isInStep ? natural : await graph.play({ from: b, answer: answers[1], forced })];
}

/** Compares what follows the last moves of a pair, but not those moves themselves. */
export async function compareFutures(
  survey: Survey,
  start: Pair,
  differenceOf: (a: Move, b: Move) => Difference,
): Promise<Likeness> {
  const queue = [start];
  const seen = new Map<Scene, Set<Scene>>();
  let [isSure, leftToChance] = [true, false];
  for (const [index, pair] of queue.entries()) {
    const [a, b] = pair.map(({ move }) => move.to);
    if (a === undefined || b === undefined || a === b || seen.get(a)?.has(b)) continue;
    if (index > MAX_PAIRS) return { kind: 'unknown' };
    seen.set(a, (seen.get(a) ?? new Set<Scene>()).add(b));
    await survey.search.tryEach(a);
    const { validity, refused } = survey.read(a);
    const answers = [...validity.keys()].filter((answer) => validity.get(answer) !== 'invalid');
    const taken = answers.filter((answer) => !refused.has(answer));
    for (const answer of taken.length > 0 ? taken : answers) {
      const next = await playBoth(survey, pair, [answer, answer]);
      const difference = differenceOf(next[0].move, next[1].move);
      if (difference === 'real' && validity.get(answer) === 'valid') return { kind: 'different', pair: next };
      isSure &&= difference === 'none';
      leftToChance ||= next[0].rolls.length > 0;
      if (difference !== 'real') queue.push(next);
    }
  }
  return isSure ? { kind: 'same', leftToChance } : { kind: 'unknown' };
}
