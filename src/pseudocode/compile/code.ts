import type { Compiled } from '../compile.js';
import type { State } from '../run/state.js';
import type { Value } from '../run/values.js';
import type { Expression, Input, Loop, Module, Position } from '../syntax.js';
import { operandsOf } from '../walk.js';
import { type Variable, variableNamed } from './names.js';

/** Does one step, and gives the address of the next, or else one of the two below. */
export type Instruction = (state: State) => number;
export const ENDED = -1;
export const WAITING = -2;

/** Works out an expression. It never calls a module or waits, since those are instructions that come before it. */
export type Evaluate = (state: State) => Value;

/** An address that may be settled after the jumps to it are made. */
export interface Label {
  address: number;
}

/** A module's code, and its frame: its own variables, and then values that wait to be used. */
export interface Frame extends Label {
  readonly module: Module;
  size: number;
}

/** What is known of the instruction at an address. */
export interface Site {
  readonly at: Position;
  readonly frame: Frame;
  /** Outermost first. Each has the address that it passes whenever it goes round. */
  readonly loops: readonly { readonly loop: Loop; readonly turn: Label }[];
  /** For a call whose value is used, or an INPUT: the slot of the frame that receives it. */
  readonly result?: number | undefined;
  readonly input?: { readonly node: Input; readonly isText: boolean };
}

export interface Code {
  readonly instructions: readonly Instruction[];
  readonly sites: readonly Site[];
  readonly main: Frame;
}

/** Gathers a program's instructions, module by module. */
export class Emitter implements Code {
  readonly instructions: Instruction[] = [];
  readonly sites: Site[] = [];
  readonly main: Frame;
  /** Where the next instruction comes from. */
  site: Site;
  /** Where a BREAK goes. */
  exits: { readonly loop?: Label; readonly case?: Label } = {};
  /** The first slot of the frame that holds neither a variable nor a waiting value. */
  freeSlot = 0;
  private readonly frames = new Map<Module, Frame>();

  constructor(
    readonly program: Compiled,
    readonly isObserved: boolean,
  ) {
    this.main = this.frameOf(program.tree.main);
    this.site = { at: program.tree.main.at, frame: this.main, loops: [] };
  }

  frameOf(module: Module): Frame {
    const frame = this.frames.get(module) ?? {
      module,
      address: 0,
      size: this.program.names.own.get(module)?.size ?? 0,
    };
    this.frames.set(module, frame);
    return frame;
  }

  begin(module: Module): void {
    const frame = this.frameOf(module);
    this.place(frame);
    this.site = { at: module.at, frame, loops: [] };
    this.freeSlot = frame.size;
  }

  /** Adds an instruction, which is made knowing the address after it. */
  emit(make: (next: number) => Instruction, details?: Partial<Site>): void {
    this.instructions.push(make(this.instructions.length + 1));
    this.sites.push(details ? { ...this.site, ...details } : this.site);
  }

  /** Adds an instruction that always goes on to the next. */
  act(action: (state: State) => void): void {
    this.emit((next) => (state) => {
      action(state);
      return next;
    });
  }

  jump(label: Label): void {
    this.emit(() => () => label.address);
  }

  place(label: Label): void {
    label.address = this.instructions.length;
  }

  /** A slot of the frame that is free until the end of the statement. */
  reserve(): number {
    this.freeSlot += 1;
    this.site.frame.size = Math.max(this.site.frame.size, this.freeSlot);
    return this.freeSlot - 1;
  }

  variable(key: string): Variable | undefined {
    return variableNamed(this.program.names, this.site.frame.module, key);
  }

  /** The module that this expression calls, with brackets or without. */
  moduleCalledBy(expression: Expression): Module | undefined {
    const { modules } = this.program.names;
    if (expression.kind === 'call') return modules.get(expression.name.key);
    return expression.kind === 'name' && !this.variable(expression.key) ? modules.get(expression.key) : undefined;
  }

  /** Whether working this out takes instructions of its own. */
  interrupts(expression: Expression): boolean {
    if (expression.kind === 'input' || this.moduleCalledBy(expression)) return true;
    return operandsOf(expression).some((operand) => this.interrupts(operand));
  }
}

export function newLabel(): Label {
  return { address: 0 };
}

/** Reads a waiting value and empties its slot, so that two states never differ by a value that is spent. */
export function take(slot: number): Evaluate {
  return ({ slots, base }) => {
    const value = slots[base + slot] as Value;
    slots[base + slot] = undefined;
    return value;
  };
}
