import { LimitError, ProgramError } from '../../text/errors.js';
import { grouped, LIMITS } from '../limits.js';
import { bytesOf, ITEM_BYTES, LIST_BYTES, type State } from './state.js';
import { characters } from './text.js';
import { Answer, describe, isTextual, List, textOf, toWhole, type Value } from './values.js';

export function checkLength(length: number): void {
  if (length <= LIMITS.listItems) return;
  const limit = grouped(LIMITS.listItems);
  throw new LimitError('memory', `this list is longer than the limit of ${limit} items; check how it is made`);
}

export function newList(state: State, items: (Value | undefined)[], isArray = false, low = 0): List {
  state.work(items.length);
  state.allocate(items.reduce((bytes: number, item) => bytes + ITEM_BYTES + bytesOf(item), LIST_BYTES));
  return new List(items, isArray, low);
}

/** An array with no item set, given the lowest and highest index of each dimension. */
export function newArray(state: State, dimensions: readonly (readonly [number, number])[]): List {
  const [[low, high] = [0, -1], ...inner] = dimensions;
  if (high < low - 1) throw new ProgramError(`an array can't run from ${low} to ${high}; put the lower bound first`);
  checkLength(dimensions.reduce((count, [first, last]) => count * Math.max(1, last - first + 1), 1));
  if (inner.length > 0) checkLength((high - low + 1) * (LIST_BYTES / ITEM_BYTES));
  const items = Array.from({ length: high - low + 1 }, () => (inner.length > 0 ? newArray(state, inner) : undefined));
  return newList(state, items, true, low);
}

/** A copy of a list and, in two dimensions, of its rows. Any other value is its own copy. */
export function copied(state: State, value: Value, copiesRows = true): Value {
  if (!(value instanceof List)) return value;
  const rows = copiesRows ? value.items.filter((item) => item instanceof List) : [];
  checkLength(rows.reduce((count, row) => count + row.items.length, 0));
  const items = value.items.map((item) => (copiesRows && item instanceof List ? copied(state, item, false) : item));
  return newList(state, items, value.isArray, value.low);
}

export function toList(value: Value, action: string): List {
  if (value instanceof List) return value;
  throw new ProgramError(
    `${action} needs a list, but this is ${describe(value)}; start one with [] or DECLARE an ARRAY`,
  );
}

function position(length: number, low: number, index: Value, name: string): number {
  const whole = toWhole(index, 'an index');
  if (whole >= low && whole < low + length) return whole - low;
  const range =
    length === 0 ? 'it is empty, so APPEND to it first' : `its indexes run from ${low} to ${low + length - 1}`;
  throw new ProgramError(`index ${whole} is out of range for ${name}; ${range}`);
}

/** Where in its items a list keeps the one with this index. */
export function positionIn(list: List, index: Value, name: string): number {
  return position(list.items.length, list.low, index, name);
}

export function unsetItem(name: string, index: number): ProgramError {
  return new ProgramError(`item ${index} of ${name} has no value yet; give it one before this line`);
}

/** An item of a list, or a character of a text. */
export function itemOf(state: State, whole: Value, index: Value, name: string): Value {
  if (isTextual(whole)) {
    const all = characters(state, textOf(whole));
    const character = all[position(all.length, 0, index, name)] ?? '';
    return whole instanceof Answer ? new Answer(character, whole.source, whole.isText) : character;
  }
  const list = toList(whole, 'an index');
  const place = positionIn(list, index, name);
  const item = list.items[place];
  if (item === undefined) throw unsetItem(name, place + list.low);
  return item;
}

/** What FOR EACH goes through: the items or characters as they are when it begins. */
export function itemsOf(state: State, whole: Value): List {
  if (!isTextual(whole)) return copied(state, toList(whole, 'FOR EACH'), false) as List;
  const all = [...textOf(whole)];
  return newList(
    state,
    whole instanceof Answer ? all.map((text) => new Answer(text, whole.source, whole.isText)) : all,
  );
}

export function growable(value: Value, action: string): List {
  const list = toList(value, action);
  if (list.isArray)
    throw new ProgramError(`${action} can't change the length of an array; use a list, which starts as []`);
  return list;
}

export function append(state: State, list: List, item: Value): void {
  checkLength(list.items.length + 1);
  list.items.push(item);
  state.allocate(ITEM_BYTES + bytesOf(item));
}
