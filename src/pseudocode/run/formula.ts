import type { State } from './state.js';
import type { Value } from './values.js';

/** What an instruction does. Those up to `Function` give a value, and those before it have a shortcut in `execute`. */
export enum Opcode {
  Add,
  Subtract,
  Multiply,
  Div,
  Mod,
  Equal,
  Unequal,
  Less,
  AtMost,
  More,
  AtLeast,
  Item,
  Copy,
  Function,
  SetItem,
  Count,
  Call,
  Return,
  Step,
}

/** Takes as many values as its formula has operands. */
export type Run = (state: State, a: Value, b: Value, c: Value) => Value;

/** An expression that neither calls a module nor waits, since those are instructions that come before it. */
export type Formula =
  | { readonly kind: 'constant'; readonly value: Value }
  | { readonly kind: 'variable'; readonly slot: number; readonly isShared: boolean; readonly ifUnset: () => never }
  /** A value that waits in the frame. Using it empties its slot, so that two states never differ by a spent value. */
  | { readonly kind: 'waiting'; readonly slot: number }
  | { readonly kind: 'operation'; readonly opcode: Opcode; readonly operands: readonly Formula[]; readonly run: Run };

/** Works a formula out the plain way, for the statements that have no instructions of their own. */
export function compute(state: State, formula: Formula): Value {
  switch (formula.kind) {
    case 'constant':
      return formula.value;
    case 'variable':
      return (state.slots[formula.isShared ? formula.slot : state.base + formula.slot] as Value) ?? formula.ifUnset();
    case 'waiting': {
      const value = state.slots[state.base + formula.slot] as Value;
      state.slots[state.base + formula.slot] = undefined;
      return value;
    }
    case 'operation': {
      const [a, b, c] = formula.operands;
      const computed = (operand: Formula | undefined): Value => (operand ? compute(state, operand) : false);
      return formula.run(state, computed(a), computed(b), computed(c));
    }
  }
}
