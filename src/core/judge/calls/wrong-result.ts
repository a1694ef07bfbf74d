// Whether a call returned, raised and changed what it should, and if not, a sentence that names the mistake.
import { readCallLine } from '../../calls/call-line.js';
import { type Data, readData } from '../../calls/data.js';
import { type Closeness, isSameData, isSameLiteral } from '../../calls/same-data.js';
import { CALL_PROMPT, type Call, type RaisedError } from '../../calls/session.js';
import type { CalledCode, FunctionFacts } from '../../dialogue/program.js';
import { clip, counted } from '../../text/words.js';
import type { Difference } from '../difference.js';
import type { Failure } from '../result.js';

export type WrongResult = Pick<Difference, 'rule' | 'message' | 'cause' | 'expected' | 'actual'>;

/** The errors that a language raises by itself for a slip in the code. */
const SLIPS = /^(Name|UnboundLocal|Attribute|Type|Index|Key|ZeroDivision|Recursion|Reference|Syntax)Error$/;
const KIND_WORDS: Readonly<Record<Data['kind'], string>> = {
  number: 'a number',
  text: 'text',
  word: 'true, false or nothing',
  object: 'an object',
  entry: 'an entry',
  list: 'a list',
  tuple: 'a tuple',
  set: 'a set',
  iterator: 'an iterator',
  dictionary: 'a dictionary',
  map: 'a map',
};

/** A message never counts. Where the model answer raises a plain `Exception`, any error that was meant will do. */
export function isSameError(expected: Pick<RaisedError, 'type'>, { type, base }: RaisedError): boolean {
  return [type, base].includes(expected.type) || (/^(Exception|Error)$/.test(expected.type) && !SLIPS.test(type));
}

function shown({ value, error }: Call): string {
  return error ? `raises ${error.type}` : value === undefined ? 'returns nothing' : `returns ${value}`;
}

/** Whether a failure's two lines tell what a call returned, raised or changed, and not what it printed. */
export function isCallResult({ before, expected = '', actual = '' }: Omit<Failure, 'message'>): boolean {
  const isResult = (side: string): boolean =>
    /^((return|raise)s |[\p{L}\d_$ ]+ (becomes |stays as it is$))/u.test(side);
  return before.some(({ text }) => text === CALL_PROMPT) && isResult(expected) && isResult(actual);
}

/** The last of the program's own functions that a line calls. */
function calleeOf(line: string, called: CalledCode | undefined) {
  const { name = '', argumentCount = 0 } =
    readCallLine(line).names.findLast((each) => each.argumentCount !== undefined) ?? {};
  const own = called?.renamed[name] ?? name;
  const facts: FunctionFacts | undefined =
    called && Object.hasOwn(called.functions, own) ? called.functions[own] : undefined;
  return { name, argumentCount, facts };
}

function otherParameters(line: string, called: CalledCode | undefined): string | undefined {
  const { name, argumentCount, facts } = calleeOf(line, called);
  if (!facts || (argumentCount >= facts.leastArguments && argumentCount <= facts.mostArguments)) return undefined;
  const own = argumentCount < facts.leastArguments ? facts.leastArguments : facts.mostArguments;
  return `${name} has ${counted(own, 'parameter')}, but the task gives it ${counted(argumentCount, 'argument')}.`;
}

function errorMistake({ type, line, message }: RaisedError): [cause: string, sentence: string] {
  const missing = /^(?:name )?'?([\p{L}\d_$]+)'? is not defined/u.exec(message)?.[1];
  if (missing && line === undefined) return ['missing', `There is no function or class called ${missing}.`];
  return [type, `It raises ${type}${line ? ` at line ${line}` : ''}${message && `: ${clip(message, 120)}`}.`];
}

/** Reads the error and its line back from the sentence of `errorMistake`. */
export function raisedIn(sentence: string): { text: string; line: number } | undefined {
  const [, type, line, message = ''] = /^It raises ([\w.]+) at line (\d+)(: .*)?\.$/.exec(sentence) ?? [];
  return type === undefined ? undefined : { text: type + message, line: Number(line) };
}

function valueMistake(expected: Call, actual: Call, called: CalledCode | undefined): [cause: string, sentence: string] {
  const [wanted, given] = [expected.value, actual.value].map((value) =>
    value === undefined ? value : readData(value),
  );
  const answer = wanted && 'value' in wanted ? wanted.value : expected.value;
  if (actual.value === undefined && answer && actual.printed.includes(answer) && expected.printed === '')
    return ['prints', 'It prints the answer, but does not return it. Use return in place of printing.'];
  const asData = given?.kind === 'text' && wanted?.kind !== 'text' ? readData(given.value) : undefined;
  if (wanted && asData && isSameData(wanted, asData))
    return ['text', `It returns text, where it should return ${KIND_WORDS[wanted.kind]}.`];
  const line = calleeOf(expected.line, called).facts?.lineOfReturnInLoop;
  if (line) return ['loop', `The return at line ${line} is inside the loop, so the loop ends in its first round.`];
  if (actual.value === undefined)
    return ['nothing', 'It returns nothing. Check that every way through it ends in a return.'];
  if (wanted && given && wanted.kind !== given.kind && wanted.kind !== 'word' && given.kind !== 'word')
    return ['kind', `It returns ${KIND_WORDS[given.kind]}, where it should return ${KIND_WORDS[wanted.kind]}.`];
  return ['value', 'It returns the wrong value.'];
}

function wrongChange(expected: Call, actual: Call, closeness: Closeness): WrongResult | undefined {
  for (const name of new Set([...expected.changes.keys(), ...actual.changes.keys()])) {
    const [wanted, given] = [expected, actual].map(({ changes }) => changes.get(name));
    if (wanted !== undefined && given !== undefined && isSameLiteral(wanted, given, closeness)) continue;
    const should = wanted === undefined ? 'should leave it as it is' : 'should change it';
    const [cause, message] =
      wanted !== undefined && given !== undefined
        ? ['changes wrongly', `It changes ${name} wrongly.`]
        : [should, `It ${given === undefined ? 'does not change' : 'changes'} ${name}, but ${should}.`];
    const [before, after] = [wanted, given].map((value) => `${name} ${value ? `becomes ${value}` : 'stays as it is'}`);
    return { rule: 'wrong-change', cause, message, expected: before, actual: after };
  }
  return undefined;
}

export interface ResultRules {
  readonly closeness: Closeness;
  /** The model answer never returns a value from this call, so whatever a pupil's returns is unused. */
  readonly isProcedure: boolean;
  readonly called: CalledCode | undefined;
}

export function wrongResult(expected: Call, actual: Call, rules: ResultRules): WrongResult | undefined {
  const { closeness, isProcedure, called } = rules;
  const wrong = (rule: WrongResult['rule'], [cause, message]: readonly [string, string]): WrongResult => {
    const parameters = otherParameters(expected.line, called);
    const sides = { expected: shown(expected), actual: shown(actual) };
    return { rule, cause: parameters ? 'parameters' : cause, message: parameters ?? message, ...sides };
  };
  if (expected.error && actual.error && isSameError(expected.error, actual.error))
    return wrongChange(expected, actual, closeness);
  if (actual.error) return wrong('wrong-error', errorMistake(actual.error));
  if (expected.error) return wrong('wrong-error', ['no error', `It should raise ${expected.error.type} here.`]);
  const isSame =
    expected.value === undefined
      ? actual.value === undefined || isProcedure
      : actual.value !== undefined && isSameLiteral(expected.value, actual.value, closeness);
  return isSame
    ? wrongChange(expected, actual, closeness)
    : wrong('wrong-result', valueMistake(expected, actual, called));
}
