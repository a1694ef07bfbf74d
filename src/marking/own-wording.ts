import { outputsOf, promptOf } from '../dialogue/dialogue.js';
import { standardOf } from '../exercise/trial.js';
import { type Rules, Standard } from '../judge/standard.js';
import { isBlank } from '../text/words.js';
import type { Outcome } from './sitting.js';

const MOST_LINES = 400;

function linesOf(output: string): string[] {
  return output
    .split('\n', MOST_LINES)
    .slice(0, -1)
    .filter((line) => !isBlank(line));
}

/** Whether a program kept going, and spoke in sentences that are not the exercise's. */
function speaksOtherwise({ trial, judged: { run, verdict, fault } }: Outcome, standard: Standard): boolean {
  // To ask one of the exercise's questions out of turn, as after "Not written yet", is wrong in any words.
  if (verdict !== 'WA' || fault?.part === 'prompt') return false;
  const foreign = (lines: readonly string[]): number =>
    lines.filter((line) => !standard.isReply(line) && !standard.isPrompt(line)).length;
  const due = linesOf(outputsOf(trial.expected).join('')).length;
  if (trial.isWhole) return 2 * foreign(linesOf(outputsOf(run).join(''))) >= due;
  if (run.turns.length < 2) return false;
  const later = outputsOf(run).slice(1);
  return (
    foreign(later.flatMap(linesOf)) > 0 ||
    later.every((output) => !isBlank(promptOf(output)) && !standard.isPrompt(promptOf(output)))
  );
}

/**
 * A dialogue that shows that a program's replies are in wording of its own, if they are: it answers in other words, and
 * most kinds of reply never appear. Such a program may well be right. This needs an exercise that lists its replies.
 */
export function ownWordingSample(outcomes: readonly Outcome[], rules: Rules): Outcome | undefined {
  const isMost = (count: number): boolean => 2 * count > outcomes.length;
  if (rules.replies.length === 0 || !isMost(outcomes.filter(({ judged }) => judged.fault).length)) return undefined;
  const samples = outcomes.filter((outcome) => speaksOtherwise(outcome, standardOf(outcome.trial, rules)));
  if (!isMost(samples.length)) return undefined;
  const isHeard = (reply: string): boolean =>
    outcomes.some(({ trial, judged }) => {
      const { turns, end } = trial.expected;
      const typedOnly = { turns: turns.map(({ input }) => ({ output: '', input })), closing: '', end };
      const standard = new Standard(typedOnly, { ...rules, replies: [reply], everyReply: undefined });
      return [...new Set(outputsOf(judged.run).flatMap(linesOf))].some((line) => standard.isReply(line));
    });
  return 2 * rules.replies.filter(isHeard).length < rules.replies.length ? samples[0] : undefined;
}
