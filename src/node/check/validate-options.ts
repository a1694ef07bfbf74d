// The library's `check` is also called from plain JavaScript, where a misspelt option would otherwise do nothing.

import { fileURLToPath } from 'node:url';
import { MAX_SEED } from '../../core/dialogue/random.js';
import type { BoardOptions } from '../../core/languages/boards.js';
import { InputError } from '../../core/text/errors.js';
import { suggestion } from '../../core/text/near-miss.js';
import { alternatives, quote } from '../../core/text/words.js';
import { type CheckOptions, MAX_RUNS } from './options.js';

/** What a value must be, in words, and the test of it. */
type OptionRule = readonly [string, (value: unknown) => boolean];

const isText = (value: unknown): value is string => typeof value === 'string';
const isPath = (value: unknown): value is string | URL => isText(value) || value instanceof URL;

const SWITCH: OptionRule = ['true or false', (value) => typeof value === 'boolean'];
const TEXT: OptionRule = ['a string', isText];
const PATH: OptionRule = ['a string or a file URL', isPath];
const POSITIVE: OptionRule = ['a number above 0', (value) => typeof value === 'number' && value > 0];
const COMMAND: OptionRule = [
  "an array of the program and each of its arguments, as in ['python3', 'main.py'], since no shell splits it",
  (value) => Array.isArray(value) && value.every(isPath),
];

function oneOf(...choices: string[]): OptionRule {
  return [alternatives(choices.map((choice) => `'${choice}'`)), (value) => isText(value) && choices.includes(value)];
}

function wholeNumber(least: number, most: number): OptionRule {
  const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return [`a whole number from ${least} to ${most}`, fits];
}

const RULES: Readonly<Record<keyof LibraryCheckOptions, OptionRule>> = {
  acceptWording: SWITCH,
  against: PATH,
  book: oneOf('base', 'full'),
  buildFlags: TEXT,
  checker: PATH,
  checkerStyle: oneOf('kattis', 'testlib'),
  command: COMMAND,
  compare: oneOf('text', 'tokens'),
  cwd: PATH,
  env: [
    'an object of strings',
    (value) => typeof value === 'object' && Object.values(value ?? {}).every((each) => isText(each ?? '')),
  ],
  exercise: PATH,
  generate: PATH,
  ignoreColour: SWITCH,
  interactor: PATH,
  jobs: ['a whole number above 0', (value) => value === Infinity || (Number.isInteger(value) && Number(value) > 0)],
  memoryLimit: POSITIVE,
  onWarning: ['a function', (value) => typeof value === 'function'],
  outputLimit: POSITIVE,
  probe: SWITCH,
  pseudocode: SWITCH,
  runs: wholeNumber(1, MAX_RUNS),
  seed: wholeNumber(0, MAX_SEED),
  signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
  stderr: oneOf('merge'),
  terminal: SWITCH,
  timeLimit: POSITIVE,
  tolerance: ['a number of 0 or more', (value) => typeof value === 'number' && value >= 0],
  update: SWITCH,
  validatorFlags: TEXT,
};

/** Options for `check`. Each but `cwd`, `env`, `signal` and `onWarning` is the command's flag of the same name. */
export interface LibraryCheckOptions
  extends Omit<
    CheckOptions,
    'command' | 'cwd' | 'exercise' | 'checker' | 'interactor' | 'generate' | 'against' | 'onRun' | keyof BoardOptions
  > {
  /** The program and its arguments. Without it, the cases are checked against the exercise's reference. */
  readonly command?: readonly (string | URL)[] | undefined;
  /** The folder in which the command runs. The current one unless given. */
  readonly cwd?: string | URL | undefined;
  /** A built-in's name, or an exercise's folder. */
  readonly exercise?: string | URL | undefined;
  /** A program or a source file that judges a pair's output. */
  readonly checker?: string | URL | undefined;
  /** The same, for one that talks to the program. */
  readonly interactor?: string | URL | undefined;
  /** A program that prints an input for a seed. With it, generated inputs are played in place of the cases. */
  readonly generate?: string | URL | undefined;
  /** The program that gives their answers. */
  readonly against?: string | URL | undefined;
}

export function pathOf(path: string | URL): string {
  if (!isPath(path)) throw new InputError(`a path must be ${PATH[0]}`);
  if (isText(path)) return path;
  if (path.protocol !== 'file:')
    throw new InputError(`${quote(path.href, 80)} is not on this machine; give a file: URL`);
  return fileURLToPath(path);
}

/** The options with each URL as a path. An option that is unknown, or has a value of the wrong kind, is an error. */
export function validOptions(given: LibraryCheckOptions): CheckOptions {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError("the options must be an object, as in { command: ['python3', 'main.py'] }");
  const rules = new Map(Object.entries(RULES));
  for (const [name, value] of Object.entries(given)) {
    const [wanted, fits] = rules.get(name) ?? [];
    if (fits === undefined) {
      const advice = suggestion(name, rules.keys(), `use ${alternatives([...rules.keys()])}`);
      throw new InputError(`${quote(name)} is not an option of check; ${advice}`);
    }
    if (value !== undefined && value !== null && !fits(value))
      throw new InputError(`the option ${name} must be ${wanted}`);
  }
  const { command, cwd, exercise, checker, interactor, generate, against } = given;
  return {
    ...given,
    command: command?.map(pathOf),
    cwd: cwd && pathOf(cwd),
    exercise: exercise && pathOf(exercise),
    checker: checker && pathOf(checker),
    interactor: interactor && pathOf(interactor),
    generate: generate && pathOf(generate),
    against: against && pathOf(against),
  };
}
