import { ProgramError } from '../../text/errors.js';
import { copied, itemOf, newArray, newList, positionIn, toList } from '../run/lists.js';
import { operate } from '../run/operators.js';
import type { State } from '../run/state.js';
import { isTextual, List, toWhole, type Value } from '../run/values.js';
import type { Assign, Call, Declare, Element, Expression, Name } from '../syntax.js';
import { rootOf } from '../walk.js';
import { callBuiltIn } from './calls.js';
import type { Emitter, Evaluate } from './code.js';
import { ask, evaluator, evaluatorBefore, evaluators, listName, valuesOf } from './expressions.js';
import type { Variable } from './names.js';
import { operation } from './shortcuts.js';
import { put, referenceTo, valueAt, writer } from './variables.js';
import { consumed } from './watching.js';

function assignedValue(emitter: Emitter, value: Expression, root: Name | undefined): Evaluate {
  const isText = root !== undefined && emitter.variable(root.key)?.isText === true;
  return value.kind === 'input' ? ask(emitter, value, isText) : evaluator(emitter, value);
}

function store(emitter: Emitter, name: Name, evaluate: Evaluate): void {
  const write = writer(emitter, name);
  emitter.emit((next) => (state) => {
    write(state, evaluate(state));
    return next;
  });
}

export function assign(emitter: Emitter, statement: Assign): void {
  const { target, value, operator } = statement;
  if (target.kind === 'element') assignItem(emitter, statement, target);
  else if (operator) {
    const [old, change] = evaluators(emitter, [target, value]);
    store(emitter, target, operation(operator, consumed(emitter, old), consumed(emitter, change)));
  } else {
    const evaluate = assignedValue(emitter, value, target);
    const variable = emitter.variable(target.key);
    store(emitter, target, variable?.isArray ? (state) => forArray(state, variable, evaluate(state)) : evaluate);
  }
}

/** An array is given a copy of another, as Cambridge's guide has it. Given a list, it keeps its own bounds. */
function forArray(state: State, variable: Variable, value: Value): Value {
  const array = valueAt(state, referenceTo(variable, state));
  const keepsBounds = array instanceof List && value instanceof List && !value.isArray;
  return keepsBounds ? filled(state, copied(state, array) as List, value) : copied(state, value);
}

function changeable(value: Value): List {
  if (!isTextual(value)) return toList(value, 'an index');
  throw new ProgramError("one character of a text can't be changed; build a new text, or use a list");
}

function assignItem(emitter: Emitter, { value, operator }: Assign, target: Element): void {
  const path: Element[] = [target];
  while (path[0]?.list.kind === 'element') path.unshift(path[0].list);
  const parts = [(path[0] as Element).list, ...path.map(({ index }) => index)];
  const last = [...parts, value].findLastIndex((part) => emitter.interrupts(part));
  const [whole, ...plainIndexes] = parts.map((part, at) => evaluatorBefore(emitter, part, at < last)) as [Evaluate];
  const indexes = plainIndexes.map((index) => consumed(emitter, index));
  const root = rootOf(target);
  const evaluate = operator ? consumed(emitter, evaluator(emitter, value)) : assignedValue(emitter, value, root);
  const names = path.map(listName);
  const name = listName(target);

  const change = (state: State, holder: Value, index: Value): Value => {
    const list = holder instanceof List ? holder : changeable(holder);
    const given = evaluate(state);
    const item = operator ? operate(state, operator, itemOf(state, list, index, name), given) : given;
    const guess = typeof index === 'number' ? index - list.low : -1;
    put(state, list.items, list.items[guess] === undefined ? positionIn(list, index, name) : guess, item);
    return item;
  };
  const [only] = indexes;
  if (only && indexes.length === 1 && !emitter.isObserved) {
    emitter.act((state) => change(state, whole(state), only(state)));
    return;
  }
  const variable = root && emitter.variable(root.key);
  emitter.act((state) => {
    let holder = whole(state);
    const at = valuesOf(state, indexes);
    for (let depth = 0; depth < at.length - 1; depth++)
      holder = itemOf(state, holder, at[depth] as Value, names[depth] ?? name);
    const item = change(state, holder, at.at(-1) as Value);
    if (variable) state.observer.set?.(variable, item, at);
  });
}

function arrayMaker(emitter: Emitter, { type }: Declare): Evaluate {
  const ends = evaluators(
    emitter,
    type.bounds.flatMap(({ low, high }) => [low ?? { kind: 'literal', at: high.at, value: 0 }, high]),
  ).map((end) => consumed(emitter, end));
  return (state) => {
    const numbers = ends.map((end) => toWhole(end(state), "an array's bound"));
    const dimensions = type.bounds.map(({ low }, index) => {
      const [first = 0, last = 0] = numbers.slice(2 * index);
      return [first, low ? last : last - 1] as const;
    });
    return newArray(state, dimensions);
  };
}

/** An array that is declared with its items keeps the bounds that it was declared with. */
function filled(state: State, array: List, value: Value): List {
  const { items } = toList(value, "an array's value");
  if (items.length > array.items.length) {
    throw new ProgramError(
      `the array has room for ${array.items.length} items, but is given ${items.length}; make it larger`,
    );
  }
  for (const [position, item] of items.entries()) {
    const row = array.items[position];
    if (item !== undefined) put(state, array.items, position, row instanceof List ? filled(state, row, item) : item);
  }
  return array;
}

export function declare(emitter: Emitter, statement: Declare): void {
  const { name, type, value } = statement;
  if (type.bounds.length > 0) {
    store(emitter, name, arrayMaker(emitter, statement));
    if (value === undefined) return;
    const [array, items] = evaluators(emitter, [name, value]);
    store(emitter, name, (state) => filled(state, array(state) as List, items(state)));
  } else if (value) store(emitter, name, assignedValue(emitter, value, name));
  else if (type.isList) store(emitter, name, (state) => newList(state, []));
}

/** APPEND or REMOVE. To an observer, it sets the variable that holds the list. */
export function changeList(emitter: Emitter, call: Call): void {
  emitter.act(callBuiltIn(emitter, call));
  const [list] = call.args;
  const root = list?.kind === 'name' || list?.kind === 'element' ? rootOf(list) : undefined;
  const variable = root && emitter.variable(root.key);
  if (!emitter.isObserved || !variable) return;
  emitter.act((state) => state.observer.set?.(variable, valueAt(state, referenceTo(variable, state)) as Value, []));
}
