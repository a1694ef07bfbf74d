import type { Opcode, Run } from './formula.js';
import type { State } from './state.js';

export const ENDED = -1;
export const WAITING = -2;

/** An address that may be settled after the jumps to it are made. */
export interface Label {
  address: number;
}

/** Where a module's code begins, and the size of its frame: its own variables, and then values that wait to be used. */
export interface Entry extends Label {
  size: number;
}

/** The slot `(state.base & mask) + slot`: a mask of all ones is the frame, and one of zero the slots below all frames. */
export interface Operand {
  readonly slot: number;
  readonly mask: number;
  /** Its slot is emptied once it has been read. */
  readonly isSpent: boolean;
  /** Fails, for a variable that has no value. */
  readonly ifUnset: (() => never) | undefined;
}

/** Does a step, and gives the address of the next, or else `ENDED` or `WAITING`. */
export type Step = (state: State) => number;

/** Every instruction has all of the fields, in one order, which keeps V8's code for them fast. */
export interface Instruction {
  readonly opcode: Opcode;
  readonly a: Operand;
  readonly b: Operand;
  readonly c: Operand;
  /** Whether `a` or `b` is spent. */
  readonly spends: boolean;
  /** What the opcode means for any values, where its shortcut doesn't apply. */
  readonly run: Run;
  /** Where a value goes. Without a target, it is a condition. */
  readonly target: Operand | undefined;
  /** The value is a part of a larger one, so the step isn't over, and the machine must not pause. */
  readonly isPart: boolean;
  readonly ifTrue: Label;
  readonly ifFalse: Label;
  /** All of a `Step`, and the rare cases of a `Count`, `Call` or `Return`. */
  readonly step: Step;
  readonly args: readonly Operand[];
  readonly frame: Entry;
  readonly callee: Entry;
}
