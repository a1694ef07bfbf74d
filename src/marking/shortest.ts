import { type Dialogue, inputOf } from '../dialogue/dialogue.js';
import { actionsUpTo, firstActions } from '../exercise/trial.js';
import type { Difference } from '../judge/compare.js';
import { explain, explainSlip } from '../judge/explain.js';
import { shrink } from '../judge/shrink.js';
import { withoutOpenPrompt } from '../judge/stretch.js';
import { writeMarked } from '../transcript/marked.js';
import { blameOf, located } from './blame.js';
import type { CriterionResult } from './result.js';
import type { Outcome, Sitting } from './sitting.js';

/** Picks out the difference that a criterion is failed for, if an outcome has one. */
type Finder = (outcome: Outcome) => Difference | undefined;

export type Evidence = Pick<CriterionResult, 'input' | 'failure' | 'transcript' | 'hidden'>;

/** A wrong prompt, or an early end, shows only if one more line is to be typed. */
function turnsNeeded({ turn, part }: Difference): number {
  return part === 'reply' ? turn : turn + 1;
}

function cut(expected: Dialogue, turns: number): Dialogue {
  const next = expected.turns[turns];
  return next
    ? withoutOpenPrompt({ turns: expected.turns.slice(0, turns), closing: next.output, end: { kind: 'waiting' } })
    : expected;
}

/** A failure that the pupil may see comes before a shorter one that is hidden. */
function simplest(outcomes: readonly Outcome[], find: Finder): Outcome | undefined {
  const cost = (outcome: Outcome): number => (outcome.trial.isHidden ? 1e9 : 0) + (find(outcome)?.turn ?? 0);
  return outcomes.filter(find).sort((a, b) => cost(a) - cost(b))[0];
}

async function shrunk(start: Outcome, find: Finder, sitting: Sitting): Promise<Outcome> {
  const { variations } = start.trial;
  if (variations === undefined) return start;
  const showing = async (trial: Outcome['trial'] | undefined) => {
    const outcome = trial && (await sitting.retry(trial, start));
    const evidence =
      outcome && find(outcome) === undefined && outcome.judged.fault ? await located(outcome, sitting) : outcome;
    return evidence && find(evidence) ? { parts: evidence.trial.variations?.actions ?? [], evidence } : undefined;
  };
  const difference = find(start);
  const opening =
    difference && (await showing(await firstActions(start.trial, actionsUpTo(start.trial, turnsNeeded(difference)))));
  const { evidence } = await shrink(opening ?? { parts: variations.actions, evidence: start }, async (parts) =>
    showing(await variations.with(parts)),
  );
  return evidence;
}

async function evidenceFor(outcomes: readonly Outcome[], find: Finder, sitting: Sitting): Promise<Evidence> {
  const start = simplest(outcomes, find);
  const outcome = start && (await shrunk(start, find, sitting));
  const difference = outcome && find(outcome);
  if (outcome === undefined || difference === undefined) return {};
  const { trial, judged } = outcome;
  const expected = trial.variations || trial.isWhole ? trial.expected : cut(trial.expected, turnsNeeded(difference));
  const failure =
    difference === judged.slip
      ? explainSlip(judged.run, difference)
      : explain(judged.run, trial.expected, judged, sitting.exercise.limits);
  return {
    input: inputOf(expected),
    failure,
    transcript: writeMarked(expected),
    ...(trial.isHidden && { hidden: true }),
  };
}

/** The shortest dialogue that shows a behaviour criterion failing. */
export function shortestFault(id: string, outcomes: readonly Outcome[], sitting: Sitting): Promise<Evidence> {
  return evidenceFor(outcomes, (outcome) => (blameOf(outcome) === id ? outcome.judged.fault : undefined), sitting);
}

/** The shortest dialogue that shows a slip in wording. */
export function shortestSlip(outcomes: readonly Outcome[], sitting: Sitting): Promise<Evidence> {
  return evidenceFor(outcomes, ({ judged }) => judged.slip, sitting);
}
