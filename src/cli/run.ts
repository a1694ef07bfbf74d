import { createReadStream, existsSync } from 'node:fs';
import { EMPTY_INPUT } from '../dialogue/driver.js';
import { TYPES } from '../engines/characters/parser.js';
import { ENGINES, engineFor, engineNamed } from '../engines/engines.js';
import { type Block, linesOf } from '../text/decode.js';
import { InputError } from '../text/errors.js';
import { fileError } from '../text/files.js';
import { suggestion } from '../text/near-miss.js';
import { packageFile } from '../text/package-files.js';
import { alternatives, isBlank, quote } from '../text/words.js';
import { type EngineChoice, type EngineFlags, runEngine, type Source, stdinSource } from './run-engine.js';
import type { PseudocodeFlags } from './run-pseudocode.js';

type RunFlags = EngineFlags & PseudocodeFlags & { readonly pseudocode?: boolean };

const NAMES = [...ENGINES.map((engine) => engine.name), 'adventure'];
const NAME_ONE = `name the exercise, as in "questjudge run feud"`;

function sourceOf(file: string | undefined): Source {
  if (file === undefined || file === '-') return stdinSource();
  async function* chunks(path: string): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(path);
    } catch (error) {
      throw fileError(error, path);
    }
  }
  return { file, isTerminal: false, chunks: () => chunks(file) };
}

/** Chooses by the first line that has text. */
function recognising(file: string): EngineChoice {
  return async (blocks) => {
    let blanks = 0;
    for (let next = await blocks.next(); !next.done; next = await blocks.next()) {
      const batch = linesOf(next.value);
      const index = batch.findIndex((line) => !isBlank(line));
      const first = batch[index];
      if (first === undefined) {
        blanks += batch.length;
        continue;
      }
      const engine = engineFor(first);
      if (engine !== undefined) return [engine, restored(blanks, next.value, blocks)];
      await blocks.return(undefined);
      const expected = `a character type (${alternatives(TYPES)}), or Feud's f, b or c`;
      const advice = suggestion(first.trim(), TYPES, `${NAME_ONE}, or add --pseudocode if this is a program`);
      throw new InputError(`expected ${expected}, but found ${quote(first)}; ${advice}`, {
        file,
        line: blanks + index + 1,
      });
    }
    throw new InputError(EMPTY_INPUT, { file, line: 1 });
  };
}

async function* restored(blanks: number, block: Block, rest: AsyncGenerator<Block>): AsyncGenerator<Block> {
  try {
    for (let left = blanks; left > 0; left -= 1024) yield Buffer.alloc(Math.min(left, 1024), '\n');
    yield block;
    yield* rest;
  } finally {
    await rest.return(undefined);
  }
}

function pseudocodeFile(target: string | undefined, flags: RunFlags): string | undefined {
  if (target === 'adventure') return packageFile('fixtures', 'adventure', 'adventure.pseudo');
  if (target !== undefined && (flags.pseudocode || /\.pseudo$/i.test(target))) return target;
  if (flags.pseudocode) throw new InputError('there is no program to run; name its file');
  if (flags.trace || flags.traceFormat || flags.maxSteps !== undefined) {
    throw new InputError('--trace and --max-steps are for pseudocode; name a .pseudo file, or add --pseudocode');
  }
  return undefined;
}

/** Any folder is meant as one, since a folder can't be the input. */
function isExercise(target: string): boolean {
  return existsSync(`${target}/.`) || /(^|[/\\])exercise\.yaml$/.test(target);
}

/** `questjudge run`. A single argument is an exercise if it names one, and otherwise the input file. */
export async function run(target: string | undefined, inputFile: string | undefined, flags: RunFlags): Promise<void> {
  const program = pseudocodeFile(target, flags);
  if (program !== undefined) {
    const { runPseudocode } = await import('./run-pseudocode.js');
    return runPseudocode(program, sourceOf(inputFile), flags);
  }

  const engine = target === undefined ? undefined : engineNamed(target);
  if (engine !== undefined) return runEngine(async (blocks) => [engine, blocks], sourceOf(inputFile), flags);

  if (target !== undefined && isExercise(target)) {
    return (await import('./run-exercise.js')).runExercise(target, sourceOf(inputFile), flags);
  }

  if (target !== undefined && (inputFile !== undefined || !(target === '-' || existsSync(target)))) {
    const what = inputFile === undefined ? 'neither an exercise nor a file' : 'not an exercise';
    throw new InputError(`${quote(target)} is ${what}; ${suggestion(target, NAMES, `name ${alternatives(NAMES)}`)}`);
  }
  const source = sourceOf(target);
  if (source.isTerminal) throw new InputError(`there is no input to recognise; ${NAME_ONE}`);
  return runEngine(recognising(source.file), source, flags);
}
