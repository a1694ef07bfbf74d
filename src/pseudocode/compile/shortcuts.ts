// Each operator has a closure of its own, with a shortcut for plain numbers, so that V8 can make each one fast.
import { compareNumbers } from '../run/numbers.js';
import { operate } from '../run/operators.js';
import { join } from '../run/text.js';
import type { Operator } from '../syntax.js';
import type { Evaluate } from './code.js';

const SAFE = Number.MAX_SAFE_INTEGER;

function isSmallWhole(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

type Shortcut = (left: Evaluate, right: Evaluate) => Evaluate;

const SHORTCUTS: Partial<Record<Operator, Shortcut>> = {
  '+': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    if (typeof a === 'number' && typeof b === 'number' && Math.abs(a + b) <= SAFE) return a + b;
    return typeof a === 'string' && typeof b === 'string' ? join(state, a, b) : operate(state, '+', a, b);
  },
  '-': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= SAFE
      ? a - b
      : operate(state, '-', a, b);
  },
  '*': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' && Math.abs(a * b) <= SAFE
      ? a * b
      : operate(state, '*', a, b);
  },
  div: (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return isSmallWhole(a) && isSmallWhole(b) && a >= 0 && b > 0 ? (a / b) | 0 : operate(state, 'div', a, b);
  },
  mod: (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return isSmallWhole(a) && isSmallWhole(b) && a >= 0 && b > 0 ? a % b : operate(state, 'mod', a, b);
  },
  '=': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' ? compareNumbers(a, b) === 0 : operate(state, '=', a, b);
  },
  '<>': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' ? compareNumbers(a, b) !== 0 : operate(state, '<>', a, b);
  },
  '<': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' ? compareNumbers(a, b) < 0 : operate(state, '<', a, b);
  },
  '<=': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' ? compareNumbers(a, b) <= 0 : operate(state, '<=', a, b);
  },
  '>': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' ? compareNumbers(a, b) > 0 : operate(state, '>', a, b);
  },
  '>=': (left, right) => (state) => {
    const a = left(state);
    const b = right(state);
    return typeof a === 'number' && typeof b === 'number' ? compareNumbers(a, b) >= 0 : operate(state, '>=', a, b);
  },
};

export function operation(operator: Operator, left: Evaluate, right: Evaluate): Evaluate {
  return SHORTCUTS[operator]?.(left, right) ?? ((state) => operate(state, operator, left(state), right(state)));
}
