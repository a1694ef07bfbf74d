// How the pairs of one check are judged: by its flags, or else by the package that they are in.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Limits } from '../../../core/dialogue/program.js';
import { parseValidatorFlags } from '../../../core/judge/checkers/tokens.js';
import { errorLines } from '../../../core/judge/explain.js';
import { InputError, SetupError, type Warn } from '../../../core/text/errors.js';
import { isFolder } from '../../files/files.js';
import type { CheckOptions } from '../options.js';
import { builtCommand, type CleanUps } from '../source-command.js';
import type { JudgeCommands } from './judge-program.js';
import type { KattisPackage } from './kattis-package.js';

export interface PairRules {
  /** With anything but `text`, files are compared as raw bytes, and are not decoded. */
  readonly comparison: 'text' | 'tokens' | JudgeCommands;
  /** The flags of the default validator, or the last arguments of the user's own. */
  flagsFor(inputFile: string): readonly string[];
  /** The limits that the package sets. */
  readonly limits: Partial<Limits> | undefined;
  /** Warns, once, that an interactor wrote an output which no checker has read. */
  noteUnchecked(): void;
}

/** The first of the given flags that asks for a contest's comparison. */
export function contestFlag({
  checker,
  interactor,
  validatorFlags,
  tolerance,
  compare,
}: CheckOptions): string | undefined {
  if (checker !== undefined) return '--checker';
  if (interactor !== undefined) return '--interactor';
  if (validatorFlags !== undefined) return '--validator-flags';
  if (tolerance !== undefined) return '--tolerance';
  return compare === 'tokens' ? '--compare tokens' : undefined;
}

/** Refuses flags that contradict each other. */
export function checkContestFlags(options: CheckOptions): void {
  const { checker, interactor, compare, tolerance, validatorFlags, update, checkerStyle } = options;
  const flag = contestFlag(options);
  if (checker !== undefined && interactor !== undefined && checkerStyle !== 'testlib')
    throw new InputError(
      "Kattis's interactors give the verdict themselves; leave out --checker, or add --checker-style testlib",
    );
  const hasProgram = checker !== undefined || interactor !== undefined;
  if (checkerStyle === 'testlib' && !hasProgram)
    throw new InputError('--checker-style describes a program of yours; add --checker or --interactor');
  if (checkerStyle === 'testlib' && (validatorFlags ?? tolerance) !== undefined)
    throw new InputError('a program for testlib takes no flags; leave out --validator-flags and --tolerance');
  if (flag !== undefined && (compare === 'text' || (hasProgram && compare !== undefined)))
    throw new InputError(`${flag} has a comparison of its own; leave out --compare`);
  if (hasProgram && tolerance !== undefined)
    throw new InputError(`${flag} has a comparison of its own; give its tolerance in --validator-flags`);
  if (flag !== undefined && update) throw new InputError(`--update writes exact lines; leave out ${flag}`);
  if (!hasProgram && validatorFlags !== undefined) parseValidatorFlags(validatorFlags);
}

async function judgeCommand(
  file: string,
  role: string,
  { buildFlags, signal }: CheckOptions,
  problem: KattisPackage | undefined,
  cleanUps: CleanUps,
): Promise<readonly string[]> {
  if (!existsSync(file)) throw new InputError(`there is no such ${role}; name one program or source file`, { file });
  const built = await builtCommand(
    [resolve(problem?.filled(file, cleanUps) ?? file)],
    { buildFlags, signal },
    cleanUps,
  );
  if (built.kind === 'built') return built.command;
  if (built.kind === 'not-judged') throw new SetupError(built.reason, { file });
  const errors = errorLines(built).map((line) => line.trim());
  throw new InputError(`this ${role} does not compile (${errors.join(' ')}); mend it first`, { file });
}

async function comparisonOf(
  options: CheckOptions,
  problem: KattisPackage | undefined,
  cleanUps: CleanUps,
): Promise<PairRules['comparison']> {
  const { checker, interactor, compare, checkerStyle: style = 'kattis' } = options;
  const role = interactor !== undefined || problem?.isInteractive ? 'interactor' : 'checker';
  if (
    role === 'interactor' &&
    ((checker !== undefined && interactor === undefined) || compare !== undefined || options.update)
  )
    throw new InputError('this problem is interactive; leave out --checker, --compare and --update');
  if (role === 'interactor' && !isFolder('/proc/self/fd'))
    throw new SetupError('an interactor needs Linux; run it there');
  const own = (checker ?? interactor ?? compare) === undefined ? problem?.validator() : undefined;
  const files = { checker, interactor, ...(own !== undefined && { [role]: own }) };
  const built = async (name: typeof role): Promise<readonly string[] | undefined> =>
    files[name] === undefined ? undefined : judgeCommand(files[name], name, options, problem, cleanUps);
  if ((files.checker ?? files.interactor) !== undefined)
    return { style, checker: await built('checker'), interactor: await built('interactor') };
  return compare ?? (problem !== undefined || contestFlag(options) !== undefined ? 'tokens' : 'text');
}

export async function pairRulesOf(
  options: CheckOptions,
  problem: KattisPackage | undefined,
  warn: Warn,
  cleanUps: CleanUps,
): Promise<PairRules> {
  let hasWarned = false;
  const { validatorFlags, tolerance } = options;
  const given = validatorFlags?.split(/\s+/).filter(Boolean);
  const added = tolerance === undefined ? [] : ['float_absolute_tolerance', 'float_relative_tolerance'];
  const tolerances = added.flatMap((flag) => [flag, String(tolerance)]);
  const { seconds, memoryMib, outputMib } = problem ?? {};
  return {
    comparison: await comparisonOf(options, problem, cleanUps),
    flagsFor: (inputFile) => [...(given ?? problem?.flagsFor(inputFile) ?? []), ...tolerances],
    limits: problem && { memoryMib, outputMib, ...(seconds !== undefined && { seconds }) },
    noteUnchecked() {
      if (!hasWarned) warn('the interactor wrote an output file, which nothing has judged; add its --checker', {});
      hasWarned = true;
    },
  };
}
