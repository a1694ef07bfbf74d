import { ProgramError } from '../../text/errors.js';
import { quote } from '../../text/words.js';
import { grouped, LIMITS } from '../limits.js';
import { BUILT_INS, type BuiltIn } from '../run/built-ins.js';
import { copied, positionIn, toList } from '../run/lists.js';
import { bytesOf, ITEM_BYTES, type State } from '../run/state.js';
import { Answer, Reference, type Slot, textOf, type Value } from '../run/values.js';
import type { Call, Expression, Module, Parameter } from '../syntax.js';
import { type Emitter, ENDED, type Evaluate, type Site, take } from './code.js';
import { evaluatorBefore, evaluators, listName, valuesOf } from './expressions.js';
import type { Variable } from './names.js';
import { referenceTo, valueAt } from './variables.js';
import { consumed, reportComparison } from './watching.js';

export function callBuiltIn(emitter: Emitter, call: Call): Evaluate {
  const { run, keepsAnswer, changesList } = BUILT_INS.get(call.name.key) as BuiltIn;
  const args = evaluators(emitter, call.args).map((arg, index) =>
    changesList || (keepsAnswer && index === 0) ? arg : consumed(emitter, arg),
  );
  const isSearchObserved = emitter.isObserved && call.name.key === 'remove';
  return (state) => {
    const values = valuesOf(state, args);
    const first = values[0];
    if (isSearchObserved) reportComparison(state, 'in', values[1] as Value, first as Value);
    const result = run(state, ...values);
    if (!keepsAnswer || !(first instanceof Answer)) return result;
    return new Answer(textOf(result), first.source, keepsAnswer === 'same' ? first.isText : keepsAnswer === 'text');
  };
}

function argument(
  emitter: Emitter,
  arg: Expression,
  { passing }: Parameter,
  isInterrupted: boolean,
): (state: State) => Slot {
  if (passing === 'byref' && arg.kind === 'name') {
    const variable = emitter.variable(arg.key) as Variable;
    return (state) => {
      state.observer.read?.(variable);
      return referenceTo(variable, state);
    };
  }
  if (passing === 'byref' && arg.kind === 'element') {
    const whole = evaluatorBefore(emitter, arg.list, isInterrupted || emitter.interrupts(arg.index));
    const index = consumed(emitter, evaluatorBefore(emitter, arg.index, isInterrupted));
    const name = listName(arg);
    return (state) => {
      const list = toList(whole(state), 'an index');
      return new Reference(list, positionIn(list, index(state), name));
    };
  }
  const evaluate = evaluatorBefore(emitter, arg, isInterrupted);
  return passing === 'byval' ? (state) => copied(state, evaluate(state)) : evaluate;
}

function tooDeep({ name }: Module): ProgramError {
  const problem = `calls are nested deeper than the limit of ${grouped(LIMITS.callDepth)}`;
  return new ProgramError(
    `${problem}; check that the recursion of ${quote(name?.spelling ?? '')} has a case that stops it`,
  );
}

/** Makes sure that the slots below this one exist. */
export function growSlots(state: State, top: number): void {
  state.allocate((top - state.slots.length) * ITEM_BYTES);
  while (state.slots.length < top) state.slots.push(undefined);
}

export function callModule(emitter: Emitter, module: Module, args: readonly Expression[], result?: number): void {
  const last = args.findLastIndex((arg) => emitter.interrupts(arg));
  const passed = args.map((arg, index) => argument(emitter, arg, module.parameters[index] as Parameter, index < last));
  const [caller, callee] = [emitter.site.frame, emitter.frameOf(module)];
  emitter.emit(
    (next) => (state) => {
      const { slots, calls } = state;
      const base = state.base + caller.size;
      if (calls.length >= LIMITS.callDepth) throw tooDeep(module);
      if (slots.length < base + callee.size) growSlots(state, base + callee.size);
      for (let index = 0; index < passed.length; index++) {
        const value = (passed[index] as Evaluate)(state);
        slots[base + index] = value;
        if (typeof value !== 'number') state.allocate(bytesOf(value));
      }
      calls.push(next - 1);
      state.base = base;
      return callee.address;
    },
    { result },
  );
}

export function callForValue(emitter: Emitter, module: Module, args: readonly Expression[]): Evaluate {
  const result = emitter.reserve();
  callModule(emitter, module, args, result);
  return take(result);
}

/** In observed code, the start of a module. */
export function reportEntry(emitter: Emitter, module: Module): void {
  const variables = module.parameters.map(({ name }) => emitter.variable(name.key) as Variable);
  emitter.act((state) => {
    state.observer.entered?.(module);
    for (const variable of variables) {
      const value = valueAt(state, referenceTo(variable, state));
      if (value !== undefined) state.observer.set?.(variable, value, []);
    }
  });
}

function noValue({ name }: Module, site: Site): ProgramError {
  const problem = `${quote(name?.spelling ?? '')} ended without a value, but one is needed here`;
  return new ProgramError(`${problem}; make every way through it reach a RETURN with a value`, { line: site.at.line });
}

/** Leaves a module, emptying its frame. Leaving the main program ends the run. */
export function emitReturn(emitter: Emitter, evaluate: Evaluate | undefined): void {
  const { sites } = emitter;
  const { frame } = emitter.site;
  emitter.emit(() => (state) => {
    const value = evaluate?.(state);
    const address = state.calls.pop();
    if (address === undefined) return ENDED;
    const { slots, base } = state;
    const site = sites[address] as Site;
    for (let slot = base + frame.size - 1; slot >= base; slot--) slots[slot] = undefined;
    state.base = base - site.frame.size;
    if (site.result !== undefined) {
      if (value === undefined) throw noValue(frame.module, site);
      slots[state.base + site.result] = value;
      if (typeof value !== 'number') state.allocate(bytesOf(value));
    }
    return address + 1;
  });
}
