// Finds syntax errors with tree-sitter.
import type { Grammar } from '../../syntax/grammars.js';
import { BeyondLimits, WorkBudget } from '../../syntax/limits.js';
import { parse } from '../../syntax/parse.js';
import { lineAt } from './places.js';
import { punctuationMends } from './punctuation.js';
import { MAX_CHARACTERS, type Mend, soundMends } from './search.js';

const MAX_CHECKS = 200;

/** A missing `;` may show only two lines later. */
const LINES_OF_CAUSE = 3;

function parsesCleanly(grammar: Grammar, text: string, budget: WorkBudget, log?: (step: string) => void): boolean {
  const tree = parse(grammar, text, budget, log);
  const { hasError } = tree.rootNode;
  tree.delete();
  return !hasError;
}

/**
 * The index at which the parser could first not go on, if there is one. An error's node may start long before its
 * cause, so only the parser's log tells where that is.
 */
export function stopIn(grammar: Grammar, text: string, budget: WorkBudget): number | undefined {
  let [position, isStuck] = ['', false];
  const hasParsed = parsesCleanly(grammar, text, budget, (step) => {
    isStuck ||= step.startsWith('resume');
    if (!isStuck && step.startsWith('process')) position = step;
  });
  if (hasParsed) return undefined;
  const [, row = 0, column = 0] = /row:(\d+), col:(\d+)/.exec(position) ?? [];
  const start = text.split('\n', Number(row)).reduce((sum, line) => sum + line.length + 1, 0);
  // The log counts columns in bytes of UTF-16.
  return Math.min(text.length, start + Number(column) / 2);
}

/** Code that is too much to examine has no mend. */
export function withinLimits(search: (budget: WorkBudget) => Mend[]): Mend[] {
  try {
    return search(new WorkBudget());
  } catch (error) {
    if (error instanceof BeyondLimits) return [];
    throw error;
  }
}

/** Every way to make a text parse by changing only its punctuation. */
export function punctuated(grammar: Grammar, given: string, slips: number): Mend[] {
  return withinLimits((budget) =>
    soundMends(
      given,
      (text) => {
        const stop = stopIn(grammar, text, budget);
        if (stop === undefined) return undefined;
        const reach = lineAt(text, stop) + stop / (2 * MAX_CHARACTERS);
        return { reach, mends: () => punctuationMends(text, stop, LINES_OF_CAUSE, grammar) };
      },
      { slips, checks: MAX_CHECKS },
    ),
  );
}
