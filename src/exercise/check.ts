import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Limits, Program } from '../dialogue/program.js';
import { DEFAULT_SEED } from '../dialogue/random.js';
import { engineProgram } from '../engines/engine-program.js';
import { engineFor } from '../engines/engines.js';
import type { BookName } from '../engines/feud/book.js';
import { type ReadOptions, warnerOf } from '../engines/library.js';
import { checkCase, validatePair } from '../judge/check-case.js';
import type { CaseResult, CheckResult } from '../judge/result.js';
import { CHECK_SLIPS, type Rules } from '../judge/standard.js';
import { parseValidatorFlags, type ValidatorFlags } from '../judge/validator.js';
import { InputError, QuestjudgeError, type Warn } from '../text/errors.js';
import { isBlank } from '../text/words.js';
import type { Case, CaseFile } from '../transcript/case.js';
import { findCases } from '../transcript/find-cases.js';
import { readCase } from '../transcript/read-case.js';
import { type CommandOptions, limitsOf, programOf } from './command-program.js';
import type { Exercise } from './exercise.js';
import { BUILT_INS, exerciseFolder, isExerciseFolder } from './locate.js';

/** Options for {@link check}. Each is the command's flag of the same name. */
export interface CheckOptions extends ReadOptions, CommandOptions {
  /** The program and its arguments. Without it, the cases are checked against the exercise's reference. */
  readonly command?: readonly string[] | undefined;
  /** A built-in's name, or an exercise's folder. */
  readonly exercise?: string | undefined;
  readonly book?: BookName | undefined;
  readonly acceptWording?: boolean | undefined;
  readonly validatorFlags?: string | undefined;
  readonly update?: boolean | undefined;
  readonly jobs?: number | undefined;
}

/** The right answer, with what is known of its exercise. */
interface Reference {
  readonly program: Program;
  readonly rules: Rules;
}

interface Session {
  readonly options: CheckOptions;
  readonly warn: Warn;
  readonly limits: Limits;
  readonly exercise: Exercise | undefined;
  readonly underTest: Program | undefined;
  readonly named: Reference | undefined;
  readonly validator: ValidatorFlags | undefined;
}

const NO_EXERCISE: Rules = { slips: CHECK_SLIPS, prompts: [], replies: [] };
const NO_REFERENCE = 'there is nothing to check this against; give a command after --, or name an --exercise';

function referenceFor(firstLine: string, { named, options }: Session): Reference | undefined {
  const engine = named ? undefined : engineFor(firstLine);
  return engine
    ? { program: engineProgram(engine, options), rules: { ...NO_EXERCISE, prompts: engine.prompts } }
    : named;
}

function firstLineOf(subject: Case): string {
  const [turn] = subject.dialogue.turns;
  const text = subject.form === 'pair' ? subject.input.slice(0, 1000) : `${turn?.output ?? ''}${turn?.input ?? ''}`;
  return text.split('\n').find((line) => !isBlank(line)) ?? '';
}

async function judge(where: CaseFile, session: Session): Promise<CaseResult> {
  const { options, limits, underTest, validator } = session;
  const { file, inputFile } = where;
  const chosen = (reference: Reference | undefined): Program => {
    const program = underTest ?? reference?.program;
    if (program === undefined) throw new InputError(NO_REFERENCE, { file });
    return program;
  };
  const read = (): Promise<Case> =>
    readCase(
      where,
      (firstLine) => {
        const reference = referenceFor(firstLine, session);
        return {
          program: reference?.program ?? chosen(undefined),
          limits,
          isUnderTest: !reference,
          prompts: reference?.rules.prompts ?? [],
        };
      },
      session.warn,
    );
  if (validator && inputFile !== undefined) {
    const program = underTest ?? chosen(referenceFor(firstLineOf(await read()), session));
    return validatePair({ ...where, inputFile }, validator, { program, limits });
  }
  const subject = await read();
  const reference = referenceFor(firstLineOf(subject), session);
  const [acceptsWording, updates] = [options.acceptWording === true, options.update === true];
  const rules = reference?.rules ?? NO_EXERCISE;
  const playTo = (program: Program): Promise<CaseResult> =>
    checkCase(subject, { program, limits, rules, acceptsWording, updates });
  const { seed = options.seed } = subject.dialogue;
  if (seed !== options.seed && options.command)
    return playTo(await programOf(options.command, { ...options, seed }, () => {}));
  if (seed !== options.seed && session.exercise) return withReference(session.exercise, { ...options, seed }, playTo);
  return playTo(chosen(reference));
}

/** One bad case doesn't stop the others. */
function notJudged({ name, file }: CaseFile, error: unknown): CaseResult {
  if (!(error instanceof QuestjudgeError)) throw error;
  const place = { file: error.file ?? file, ...(error.line !== undefined && { line: error.line }) };
  const failure = { message: error.problem, before: [] };
  return {
    name,
    ...place,
    verdict: 'JE',
    passed: false,
    failure,
    ...(error instanceof InputError && { unreadable: true }),
  };
}

function enclosingExercise(path: string): string | undefined {
  const folder = resolve(path);
  if (isExerciseFolder(folder)) return folder;
  return dirname(folder) === folder ? undefined : enclosingExercise(dirname(folder));
}

/** An exercise stands for its cases. With no command, a case inside an exercise's folder belongs to that exercise. */
function targetsOf(paths: readonly string[], { exercise, command }: CheckOptions): [string[], string | undefined] {
  const isExercise = (path: string): boolean =>
    isExerciseFolder(path) || (BUILT_INS.includes(path) && !existsSync(path));
  const folderOf = (path: string): string => (isExerciseFolder(path) ? path : exerciseFolder(path));
  if (paths.length === 0 && exercise !== undefined) return [[join(exerciseFolder(exercise), 'cases')], exercise];
  const owners = new Set(
    paths.map((path) => (isExercise(path) ? resolve(folderOf(path)) : command ? undefined : enclosingExercise(path))),
  );
  const casePaths = paths.map((path) => (isExercise(path) ? join(folderOf(path), 'cases') : path));
  return [casePaths, exercise ?? (owners.size === 1 ? [...owners][0] : undefined)];
}

async function withReference<Result>(
  exercise: Exercise,
  options: CheckOptions,
  work: (reference: Program) => Promise<Result>,
): Promise<Result> {
  if (exercise.engine) return work(engineProgram(exercise.engine, options));
  const { openReference, using } = await import('./reference.js');
  return using(openReference(exercise, { sandbox: false, seed: options.seed ?? DEFAULT_SEED }), work);
}

/** Exercises need a YAML parser, a validator and the compilers, which a plain check should not wait for. */
async function withExercise<Result>(
  name: string | undefined,
  options: CheckOptions,
  work: (exercise?: Exercise, reference?: Program) => Promise<Result>,
): Promise<Result> {
  if (name === undefined) return work();
  const exercise = (await import('./exercise.js')).loadExercise(name, warnerOf(options));
  return withReference(exercise, options, (reference) => work(exercise, reference));
}

/** {@link check}, which also hands over each result in order as soon as it is known. */
export async function checkEach(
  paths: readonly string[],
  options: CheckOptions,
  onCase: (result: CaseResult) => unknown,
): Promise<CheckResult> {
  const warn = warnerOf(options);
  const validator = options.validatorFlags === undefined ? undefined : parseValidatorFlags(options.validatorFlags);
  if (validator && options.update) throw new InputError('--update writes exact lines; leave out --validator-flags');
  const [casePaths, exerciseName] = targetsOf(paths, options);
  const found = findCases(casePaths, warn);
  if (validator && found.some(({ inputFile }) => inputFile === undefined)) {
    warn('--validator-flags applies only to pairs, so transcripts are compared as usual', {});
  }
  const underTest = options.command && (await programOf(options.command, options, warn));

  return withExercise(exerciseName, options, async (exercise, program) => {
    const limits = limitsOf(options, exercise?.data.limits);
    // Only marking forgives an added line.
    const rules = exercise && {
      ...exercise.rules,
      slips: exercise.rules.slips.filter((slip) => slip !== 'added-lines'),
    };
    const session = {
      options,
      warn,
      limits,
      exercise,
      underTest,
      named: rules && program && { program, rules },
      validator,
    };
    const limit = pLimit(options.jobs ?? 2 * availableParallelism());
    const pending = found.map((where) =>
      limit(() => judge(where, session).catch((error: unknown) => notJudged(where, error))),
    );
    const settled = Promise.allSettled(pending);
    const cases: CaseResult[] = [];
    try {
      for (const result of pending) {
        cases.push(await result);
        await onCase(await result);
      }
    } finally {
      await settled;
    }
    return { version: 1, passed: cases.every(({ passed }) => passed), cases };
  });
}

/**
 * Checks a program against case files, or folders of them, as `questjudge check` does.
 * A case that fails, or can't be read, is in the result and is never thrown.
 *
 * @example
 * const { cases } = await check('cases', { command: ['python3', 'feud.py'] });
 * expect(cases.filter(({ passed }) => !passed)).toEqual([]);
 * @throws {InputError} if there is no case, or an option makes no sense.
 */
export function check(paths: string | readonly string[], options: CheckOptions = {}): Promise<CheckResult> {
  return checkEach([paths].flat(), options, () => {});
}
