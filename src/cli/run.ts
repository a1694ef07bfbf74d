import { existsSync } from 'node:fs';
import { ENGINES, engineNamed } from '../engines/engines.js';
import { InputError } from '../text/errors.js';
import { isFolder } from '../text/files.js';
import { suggestion } from '../text/near-miss.js';
import { packageFile } from '../text/package-files.js';
import { alternatives, quote } from '../text/words.js';
import { runBuiltIn, sourceOf } from './run-built-in.js';
import type { EngineFlags } from './run-engine.js';
import type { PseudocodeFlags } from './run-pseudocode.js';

type RunFlags = EngineFlags & PseudocodeFlags & { readonly pseudocode?: boolean };

const NAMES = [...ENGINES.map((engine) => engine.name), 'adventure'];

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
  return isFolder(target) || /(^|[/\\])exercise\.yaml$/.test(target);
}

/** `questjudge run`. A single argument is an exercise if it names one, and otherwise the input file. */
export async function run(target: string | undefined, inputFile: string | undefined, flags: RunFlags): Promise<void> {
  const program = pseudocodeFile(target, flags);
  if (program !== undefined) {
    const { runPseudocode } = await import('./run-pseudocode.js');
    return runPseudocode(program, sourceOf(inputFile), flags);
  }

  const engine = target === undefined ? undefined : engineNamed(target);
  if (engine !== undefined) return runBuiltIn(engine, inputFile, flags);

  if (target !== undefined && isExercise(target)) {
    return (await import('./run-exercise.js')).runExercise(target, sourceOf(inputFile), flags);
  }

  if (target !== undefined && (inputFile !== undefined || !(target === '-' || existsSync(target)))) {
    const what = inputFile === undefined ? 'neither an exercise nor a file' : 'not an exercise';
    throw new InputError(`${quote(target)} is ${what}; ${suggestion(target, NAMES, `name ${alternatives(NAMES)}`)}`);
  }
  return runBuiltIn(undefined, target, flags);
}
