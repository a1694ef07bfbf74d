// The generator and the reference of a stress test. They are trusted, so a fault in one is an error, never a verdict.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { prepareProgram } from '../../../core/backends/prepare.js';
import type { Limits, Program, Run, Script } from '../../../core/dialogue/program.js';
import { DEFAULT_SEED } from '../../../core/dialogue/random.js';
import { hasFailed } from '../../../core/judge/comparison.js';
import { endMessage, errorLines } from '../../../core/judge/explain.js';
import { InputError, SetupError } from '../../../core/text/errors.js';
import { quote, visible } from '../../../core/text/words.js';
import { programAt } from '../../backends/native/source-command.js';
import { nodeHost } from '../../host.js';
import { locate } from '../../toolchains/find-tools.js';
import type { Setting } from '../setting.js';
import { builtProgram, type CleanUps, isSource } from '../source-command.js';
import { splitWords } from '../split-words.js';

const SHOWN_INPUT_LENGTH = 200;

export interface HelperProgram {
  /** What it prints for an input. The generator also gets the seed as its last argument. */
  outputFor(input: Uint8Array, seed: number): Promise<Uint8Array>;
}

/** Starting Python takes longer than a small input does, so each job has a launcher that forks, as in `mark`. */
async function warmCopy(path: string, { options: { signal } }: Setting, cleanUps: CleanUps): Promise<Program> {
  const { sources, entry } = programAt(path);
  const files = sources.map(({ path: name, text }) => ({ path: name, bytes: Buffer.from(text) }));
  const options = { backend: 'native', sandbox: false, seed: DEFAULT_SEED, signal } as const;
  const built = await prepareProgram(nodeHost, files, options, entry.path);
  if (built.kind === 'no-program') throw new InputError(built.reason, { file: path });
  if (built.kind !== 'ready') return { showsTurns: true, play: async () => ({ turns: [], closing: '', end: built }) };
  cleanUps.push(built.dispose);
  return built.program;
}

function whyFailed({ end, exitMessage }: Run, limits: Limits): string {
  const errors = errorLines(end);
  const said = exitMessage?.trim() ?? (end.kind === 'not-compiled' ? errors.join(' ') : errors.at(-1));
  const what = exitMessage === undefined ? endMessage(end, limits) : 'The program ended with an error.';
  return said === undefined ? what : `${what} ${visible(said.replace(/\s+/g, ' '))}`;
}

/** A copy of the program for each job. `given` is a path, or else a command such as `gen.py --small`. */
export async function helperCopies(
  role: 'generator' | 'reference',
  given: string,
  { jobs, limits, setting }: { readonly jobs: number; readonly limits: Limits; readonly setting: Setting },
  cleanUps: CleanUps,
): Promise<HelperProgram[]> {
  const [word = '', ...words] = existsSync(given) ? [given] : splitWords(given);
  const path = existsSync(word) ? resolve(word) : locate(word);
  if (path === undefined)
    throw new InputError(`there is no such ${role}; name a program or a source file`, { file: word });
  const { buildFlags, env, signal, probe } = setting.options;
  const isWarm = process.platform === 'linux' && word.endsWith('.py') && isSource(word, path);
  const shared = isWarm
    ? undefined
    : await builtProgram([path, ...words], { buildFlags, env, signal, probe }, setting.warn, cleanUps);
  const programs = await Promise.all(
    Array.from({ length: jobs }, () => shared?.program ?? warmCopy(path, setting, cleanUps)),
  );
  return programs.map((program) => ({
    async outputFor(input, seed) {
      const args = [...(isWarm ? words : []), ...(role === 'generator' ? [String(seed)] : [])];
      const script: Script = { kind: 'whole', input, surroundings: { args, seed } };
      const run = await program.play(script, limits);
      if (run.end.kind === 'not-judged')
        throw new SetupError(`the ${role} could not be run: ${run.end.reason}`, { file: word });
      if (!hasFailed(run) && run.exitMessage === undefined) return run.bytes ?? Buffer.from(run.closing);
      const start = Buffer.from(input.subarray(0, 4 * SHOWN_INPUT_LENGTH))
        .toString()
        .trimEnd()
        .replace(/\r?\n/g, ' / ');
      const shown = role === 'reference' ? `, whose input is ${quote(start, SHOWN_INPUT_LENGTH)}` : '';
      const where = run.end.kind === 'not-compiled' ? '' : ` on seed ${seed}${shown}`;
      throw new InputError(`the ${role} failed${where}. ${whyFailed(run, limits)}`, { file: word });
    },
  }));
}
