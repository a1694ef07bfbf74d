// The generator and the reference of a stress test. They are trusted, so a fault in one is an error, never a verdict.
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Limits, Run } from '../../../core/dialogue/program.js';
import { hasFailed } from '../../../core/judge/comparison.js';
import { endMessage, errorLines, reportsCrash } from '../../../core/judge/explain.js';
import { InputError, SetupError } from '../../../core/text/errors.js';
import { quote, visible } from '../../../core/text/words.js';
import { readBytes } from '../../files/files.js';
import { locate } from '../../toolchains/find-tools.js';
import { JUDGE_LIMITS } from '../pairs/judge-program.js';
import { redirecting } from '../pairs/redirecting.js';
import type { Setting } from '../setting.js';
import { builtProgram, type CleanUps } from '../source-command.js';
import { splitWords } from '../split-words.js';

const SHOWN_INPUT_LENGTH = 200;
const GENERATED_MIB = 64;

/** The file that a helper reads, and the one that it prints to. */
export interface HelperFiles {
  readonly input: string;
  readonly output: string;
}

export interface HelperOutput {
  readonly bytes: Uint8Array;
  /** If it printed nothing, the error that says so. */
  readonly silence?: InputError;
}

/** Runs the helper on `files.input`. The generator also gets the seed as its last argument. */
export type HelperProgram = (files: HelperFiles, seed: number) => Promise<HelperOutput>;

/** A checker's limits, since a reference is usually slow. Where the solution is allowed more, so is a helper. */
function helperLimits({ limits, options }: Setting): Limits {
  return {
    seconds: Math.max(JUDGE_LIMITS.seconds, limits.seconds),
    memoryMib: Math.max(JUDGE_LIMITS.memoryMib, limits.memoryMib),
    outputMib: Math.max(GENERATED_MIB, options.outputLimit ?? limits.outputMib),
  };
}

function errorsOf({ end }: Run): string {
  const lines = errorLines(end).map((line) => visible(line.trim().replace(/\s+/g, ' ')));
  return lines.length === 0 ? '' : ` It said: ${lines.join(' / ')}`;
}

/** A crash in one of Python's or Java's threads leaves the exit code at 0. */
function whyFailed(run: Run, limits: Limits): string | undefined {
  if (hasFailed(run)) return endMessage(run.end, limits);
  return 'errors' in run.end && reportsCrash(run.end.errors) ? 'It reported a crash.' : undefined;
}

function quotedInput(file: string): string {
  const start = readBytes(file, Number.POSITIVE_INFINITY).toString('utf8', 0, 4 * SHOWN_INPUT_LENGTH);
  return quote(start.trimEnd().replace(/\r?\n/g, ' / '), SHOWN_INPUT_LENGTH);
}

/** Builds and runs it as the solution is. `given` is a path, or else a command such as `gen.py --small`. */
export async function helperProgram(
  role: 'generator' | 'reference',
  given: string,
  setting: Setting,
  cleanUps: CleanUps,
): Promise<HelperProgram> {
  const { cwd, buildFlags, env, signal, probe, seed: fixedSeed, stderr } = setting.options;
  const exists = (word: string): boolean => word !== '' && existsSync(resolve(cwd ?? '', word));
  const [word = '', ...words] = exists(given) ? [given] : splitWords(given);
  if (!exists(word) && locate(word, env?.PATH) === undefined)
    throw new InputError(`there is no such ${role}; name a program or a source file`, { file: word });
  // With one fixed seed, a generator that never seeds itself would always print the same.
  const options = { cwd, buildFlags, env, signal, probe, ...(role === 'reference' && { seed: fixedSeed, stderr }) };
  const command = [exists(word) ? resolve(cwd ?? '', word) : word, ...words];
  const program = redirecting((await builtProgram(command, options, setting.warn, cleanUps)).program);
  const limits = helperLimits(setting);
  return async (files, seed) => {
    writeFileSync(files.output, '');
    const surroundings = { args: role === 'generator' ? [String(seed)] : [], seed };
    const redirection = { kind: 'files', ...files } as const;
    const run = await program.play({ kind: 'whole', input: '', redirection, surroundings }, limits);
    if (run.end.kind === 'not-judged')
      throw new SetupError(`the ${role} could not be run: ${run.end.reason}`, { file: word });
    const fault = (what: string, why: string): InputError => {
      const shown = role === 'reference' ? `, whose input is ${quotedInput(files.input)}` : '';
      const where = run.end.kind === 'not-compiled' ? '' : ` on seed ${seed}${shown}`;
      return new InputError(`the ${role} ${what}${where}. ${why}${errorsOf(run)}`, { file: word });
    };
    const why = whyFailed(run, limits);
    if (why !== undefined) throw fault('failed', why);
    const bytes = readBytes(files.output, Number.POSITIVE_INFINITY);
    if (bytes.length > 0) return { bytes };
    const advice = 'It is the likely cause, so nothing was saved. It must print to stdout, not to a file.';
    return { bytes, silence: fault('printed nothing', advice) };
  };
}
