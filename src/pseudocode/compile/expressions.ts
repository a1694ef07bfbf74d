import { quote } from '../../text/words.js';
import { itemOf, newList } from '../run/lists.js';
import { operate } from '../run/operators.js';
import type { State } from '../run/state.js';
import { spelt } from '../run/text.js';
import { List, toNumber, toTruth, type Value } from '../run/values.js';
import type { Binary, Element, Expression, Input, Logical, Target } from '../syntax.js';
import { rootOf } from '../walk.js';
import { callBuiltIn, callForValue } from './calls.js';
import { type Emitter, type Evaluate, newLabel, take, WAITING } from './code.js';
import { operation } from './shortcuts.js';
import { put, reader } from './variables.js';
import { consumed, isComparison, reportComparison } from './watching.js';

export type Decide = (state: State) => boolean;

/** Emits the instructions for any calls and INPUTs in an expression, and gives the closure that finishes it. */
export function evaluator(emitter: Emitter, expression: Expression): Evaluate {
  const module = emitter.moduleCalledBy(expression);
  if (module) return callForValue(emitter, module, expression.kind === 'call' ? expression.args : []);
  switch (expression.kind) {
    case 'literal': {
      const { value } = expression;
      return () => value;
    }
    case 'name':
      return reader(emitter, expression);
    case 'element':
      return element(emitter, expression);
    case 'call':
      return callBuiltIn(emitter, expression);
    case 'input':
      return ask(emitter, expression, false);
    case 'list': {
      const items = evaluators(emitter, expression.items);
      return (state) => newList(state, valuesOf(state, items));
    }
    case 'not': {
      const operand = decider(emitter, expression.operand);
      return (state) => !operand(state);
    }
    case 'negate': {
      const operand = consumed(emitter, evaluator(emitter, expression.operand));
      return (state) => -toNumber(operand(state));
    }
    case 'binary':
      return binary(emitter, expression);
    case 'and':
    case 'or':
      return logical(emitter, expression);
  }
}

export function valuesOf(state: State, evaluators: readonly Evaluate[]): Value[] {
  return evaluators.map((evaluate) => evaluate(state));
}

/** Works a value out now, into a slot of the frame. */
export function hold(emitter: Emitter, evaluate: Evaluate, slot: number = emitter.reserve()): number {
  emitter.emit((next) => (state) => {
    put(state, state.slots, state.base + slot, evaluate(state));
    return next;
  });
  return slot;
}

/** An operand's closure, worked out at once if a later operand's call could change its value. */
export function evaluatorBefore(emitter: Emitter, expression: Expression, isInterrupted: boolean): Evaluate {
  const evaluate = evaluator(emitter, expression);
  const isSettled = expression.kind === 'literal' || emitter.moduleCalledBy(expression);
  return isInterrupted && !isSettled ? take(hold(emitter, evaluate)) : evaluate;
}

/** Closures for several operands, which are worked out from left to right. */
export function evaluators<const Operands extends readonly Expression[]>(
  emitter: Emitter,
  operands: Operands,
): { readonly [Index in keyof Operands]: Evaluate } {
  const last = operands.findLastIndex((operand) => emitter.interrupts(operand));
  const closures = operands.map((operand, index) => evaluatorBefore(emitter, operand, index < last));
  return closures as { [Index in keyof Operands]: Evaluate };
}

export function decider(emitter: Emitter, expression: Expression): Decide {
  const evaluate = evaluator(emitter, expression);
  const { kind } = expression;
  const isTruth =
    kind === 'not' || kind === 'and' || kind === 'or' || (kind === 'binary' && isComparison(expression.operator));
  if (isTruth) return evaluate as Decide;
  const used = consumed(emitter, evaluate);
  return (state) => toTruth(used(state));
}

/** How errors name the list that an item is in. */
export function listName(target: Target): string {
  const root = rootOf(target);
  if (root === undefined) return 'this list';
  return `${target.kind === 'element' && target.list !== root ? 'this row of ' : ''}${quote(root.spelling)}`;
}

function element(emitter: Emitter, expression: Element): Evaluate {
  const [whole, plainIndex] = evaluators(emitter, [expression.list, expression.index]);
  const index = consumed(emitter, plainIndex);
  const name = listName(expression);
  return (state) => {
    const list = whole(state);
    const at = index(state);
    const item = list instanceof List && typeof at === 'number' ? list.items[at - list.low] : undefined;
    return item ?? itemOf(state, list, at, name);
  };
}

function binary(emitter: Emitter, { operator, ...operands }: Binary): Evaluate {
  const [left, right] = evaluators(emitter, [operands.left, operands.right]);
  if (!isComparison(operator)) return operation(operator, consumed(emitter, left), consumed(emitter, right));
  if (!emitter.isObserved) return operation(operator, left, right);
  return (state) => {
    const [a, b] = [left(state), right(state)];
    reportComparison(state, operator, a, b);
    return operate(state, operator, a, b);
  };
}

function logical(emitter: Emitter, expression: Logical): Evaluate {
  const left = decider(emitter, expression.left);
  const isOr = expression.kind === 'or';
  if (!emitter.interrupts(expression.right)) {
    const right = decider(emitter, expression.right);
    return isOr ? (state) => left(state) || right(state) : (state) => left(state) && right(state);
  }
  const slot = hold(emitter, left);
  const settled = newLabel();
  emitter.emit((next) => (state) => (state.slots[state.base + slot] === isOr ? settled.address : next));
  hold(emitter, decider(emitter, expression.right), slot);
  emitter.place(settled);
  return take(slot);
}

export function ask(emitter: Emitter, node: Input, isText: boolean): Evaluate {
  const prompt = node.prompt ? evaluator(emitter, node.prompt) : () => '';
  const result = emitter.reserve();
  emitter.emit(
    () => (state) => {
      state.prompt = spelt(state, prompt(state));
      return WAITING;
    },
    { result, input: { node, isText } },
  );
  return take(result);
}
