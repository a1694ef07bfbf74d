// What a Kattis or DOMjudge problem package says about how it is judged.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseDocument, type SchemaOptions } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../../../core/text/decode.js';
import { InputError, type Warn } from '../../../core/text/errors.js';
import { quote } from '../../../core/text/words.js';
import { isFolder, readBytes } from '../../files/files.js';
import type { CleanUps } from '../source-command.js';
import { CONSTANTS, type Constants, filledProgram, withConstants } from './constants.js';

/** The format's own defaults, in MiB. */
const MEMORY = 2048;
const OUTPUT = 8;
const KNOWN_WORDS = ['default', 'custom', 'interactive', 'pass-fail', 'scoring', 'score'];

const WORDS = z
  .union([z.string(), z.array(z.union([z.string(), z.number()]))])
  .nullish()
  .transform((value) => (typeof value === 'string' ? value.split(/\s+/).filter(Boolean) : value?.map(String)));
const LIMIT = z.number().positive().optional();
const PROBLEM = z.object({
  problem_format_version: z.string().default('legacy'),
  type: WORDS,
  validation: WORDS,
  validator_flags: WORDS,
  limits: z
    .object({
      time_limit: LIMIT,
      memory: LIMIT,
      output: LIMIT,
      time_multiplier: LIMIT,
      time_resolution: LIMIT,
      time_multipliers: z.object({ ac_to_time_limit: LIMIT }).nullish(),
    })
    .nullish(),
});
const WITH_CONSTANTS = z.object({
  constants: z.union([CONSTANTS, z.enum(['', '~', 'null']).transform(() => ({}))]).default({}),
});
const GROUP = z.object({ output_validator_flags: WORDS, output_validator_args: WORDS, args: WORDS });

export interface KattisPackage {
  readonly seconds: number | undefined;
  /** The time limit that the format works out from the slowest accepted run, if none is stated. */
  secondsFor(slowest: number): number;
  readonly memoryMib: number;
  readonly outputMib: number;
  readonly isInteractive: boolean;
  /** The path of its own output validator. It is looked for only when it is wanted, as a flag may replace it. */
  validator(): string | undefined;
  flagsFor(inputFile: string): string[];
  /** For the path of one of its own programs, that of a copy with its constants filled in. Any other is unchanged. */
  filled(path: string, cleanUps: CleanUps): string;
}

function readText(file: string, warn: Warn): string {
  return decodeText(readBytes(file), file, warn);
}

function parseYaml<Schema extends z.ZodType>(
  text: string,
  file: string,
  schema: Schema,
  options: SchemaOptions = {},
): z.output<Schema> {
  const document = parseDocument(text, options);
  const [error] = document.errors;
  if (error) throw new InputError('this is not valid YAML; mend it', { file, line: error.linePos?.[0].line });
  const parsed = schema.safeParse(document.toJS() ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(`${quote(issue?.path.join('.') || 'the file')} is not as the format has it; mend it`, { file });
}

export function visibleNames(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];
}

/** The legacy form has no time limit, so DOMjudge keeps it in one of these files. */
function domjudgeSeconds(root: string, warn: Warn): number | undefined {
  const textOf = (name: string): string => (existsSync(join(root, name)) ? readText(join(root, name), warn) : '');
  const fromIni = /^\s*timelimit\s*=\s*['"]?([\d.]+)/m.exec(textOf('domjudge-problem.ini'))?.[1];
  return [textOf('.timelimit'), fromIni].map(Number).find((seconds) => seconds > 0);
}

function validatorIn(root: string): string {
  const folder = ['output_validator', 'output_validators'].map((name) => join(root, name)).find(isFolder);
  const names = visibleNames(folder ?? '');
  const isOneProgram = basename(folder ?? '') === 'output_validator';
  if (folder === undefined || names.length === 0 || (names.length > 1 && !isOneProgram)) {
    const problem = 'this package needs exactly one output validator; name it with --checker or --interactor';
    throw new InputError(problem, { file: join(root, 'problem.yaml') });
  }
  const path = names.length === 1 ? join(folder, ...names) : folder;
  if (['build', 'run'].some((name) => basename(path) === name || existsSync(join(path, name)))) {
    const problem = 'this validator has scripts of its own; build it, and name it with --checker or --interactor';
    throw new InputError(problem, { file: path });
  }
  return path;
}

/** A case takes its flags from its own YAML file, or else from the nearest folder above it that states some. */
function groupFlags(root: string, inputFile: string, constants: Constants, warn: Warn): string[] {
  const files = [inputFile.replace(/\.in$/, '.yaml')];
  for (let folder = dirname(inputFile); resolve(folder).startsWith(resolve(root, 'data')); folder = join(folder, '..'))
    files.push(join(folder, 'test_group.yaml'), join(folder, 'testdata.yaml'));
  const groups = files
    .filter((file) => file.endsWith('.yaml') && existsSync(file))
    .map((file) => {
      const text = withConstants(readText(file, warn), basename(file) === 'test_group.yaml' ? constants : {});
      const { args = [], output_validator_args, output_validator_flags } = parseYaml(text, file, GROUP);
      if (args.length > 0) throw new InputError('"args" are not passed on; move them to NAME.args', { file });
      return output_validator_args ?? output_validator_flags;
    });
  return groups.find((flags) => flags !== undefined) ?? [];
}

export function readPackage(root: string, warn: Warn): KattisPackage {
  const file = join(root, 'problem.yaml');
  const text = readText(file, warn);
  const problem = parseYaml(text, file, PROBLEM);
  // Read as text, since a number would turn 2.0 into 2, and round 1000000000000000003.
  const { constants } = parseYaml(text, file, WITH_CONSTANTS, { schema: 'failsafe' });
  const words = [...(problem.type ?? []), ...(problem.validation ?? [])];
  const unknown = words.find((word) => !KNOWN_WORDS.includes(word));
  if (unknown !== undefined)
    throw new InputError(`a problem that is ${quote(unknown)} can't be judged here; use problemtools`, { file });
  if (visibleNames(join(root, 'include')).length > 0)
    throw new InputError("a problem that adds code to a submission can't be judged here; use problemtools", { file });
  if (words.some((word) => word.startsWith('scor')))
    warn('no score is worked out for this problem: each case passes or fails', { file });
  const isInteractive = words.includes('interactive');
  const isLegacy = problem.problem_format_version.startsWith('legacy');
  const { time_multiplier, time_multipliers, time_resolution: step = 1 } = problem.limits ?? {};
  const multiplier = time_multiplier ?? time_multipliers?.ac_to_time_limit ?? (isLegacy ? 5 : 2);
  const isCustom =
    words.includes('custom') ||
    isFolder(join(root, 'output_validator')) ||
    (!isLegacy && isFolder(join(root, 'output_validators')));
  return {
    seconds: problem.limits?.time_limit ?? domjudgeSeconds(root, warn),
    secondsFor: (slowest) => Math.max(1, Math.ceil((slowest * multiplier) / step)) * step,
    memoryMib: problem.limits?.memory ?? MEMORY,
    outputMib: problem.limits?.output ?? OUTPUT,
    isInteractive,
    validator: () => (isCustom || isInteractive ? validatorIn(root) : undefined),
    flagsFor: (inputFile) => [...(problem.validator_flags ?? []), ...groupFlags(root, inputFile, constants, warn)],
    filled: (path, cleanUps) => filledProgram(path, root, constants, cleanUps),
  };
}
