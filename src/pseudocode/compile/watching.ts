// What observed code has besides: the calls that tell the observer what becomes of the answers.
import type { State } from '../run/state.js';
import { Answer, List, type Value } from '../run/values.js';
import type { Comparison } from '../syntax.js';
import type { Emitter, Evaluate } from './code.js';

const MIRRORED = { '=': '=', '<>': '<>', '<': '>', '<=': '>=', '>': '<', '>=': '<=', in: 'contains' } as const;

export function isComparison(operator: string): operator is Comparison | 'in' {
  return Object.hasOwn(MIRRORED, operator);
}

export function reportComparison({ observer }: State, operator: Comparison | 'in', left: Value, right: Value): void {
  if (left instanceof Answer) observer.compared?.(left, operator, right);
  if (right instanceof Answer) observer.compared?.(right, MIRRORED[operator], left);
  if (operator !== 'in' || !(right instanceof List)) return;
  for (const item of right.items) if (item instanceof Answer) observer.compared?.(item, '=', left);
}

/** Marks a value as used up by something other than a comparison. */
export function consumed(emitter: Emitter, evaluate: Evaluate): Evaluate {
  if (!emitter.isObserved) return evaluate;
  return (state) => {
    const value = evaluate(state);
    if (value instanceof Answer) state.observer.consumed?.(value);
    return value;
  };
}
