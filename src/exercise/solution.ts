import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { DEFAULT_LIMITS } from '../dialogue/program.js';
import { findPseudocode } from '../pseudocode/find.js';
import { pseudocodeProgram } from '../pseudocode/program.js';
import { type Prepared, type PrepareOptions, prepareProgram } from '../runner/prepare.js';
import type { SubmittedFile } from '../runner/submitted-file.js';
import { decodeText } from '../text/decode.js';
import { InputError } from '../text/errors.js';
import { fileError, readBytes } from '../text/files.js';
import { isBlank, naturalOrder } from '../text/words.js';

export interface SolutionOptions extends PrepareOptions {
  /** Files that are in no other language, such as `.txt`, are pseudocode. */
  readonly pseudocode?: boolean | undefined;
}

type WithLanguage<Each> = Each extends unknown
  ? Omit<Each, 'language'> & { readonly language: string | undefined }
  : never;

/** A program in any language that we run, built and ready if it can be. */
export type Solution = WithLanguage<Prepared>;

/** A teacher's own file, or the files in her folder. */
export function readSolution(path: string): SubmittedFile[] {
  try {
    if (!statSync(path).isDirectory()) return [{ path: basename(path), bytes: readBytes(path) }];
    return readdirSync(path, { recursive: true, encoding: 'utf8' })
      .filter((name) => !/(^|[/\\])(\.|__pycache__|node_modules)/.test(name) && statSync(join(path, name)).isFile())
      .sort(naturalOrder)
      .map((name) => ({ path: name.replaceAll(sep, '/'), bytes: readBytes(join(path, name)) }));
  } catch (error) {
    throw fileError(error, path);
  }
}

/** The paths of an exercise's right or wrong sample solutions, each a file or a folder. */
export function sampleSolutions(exerciseFolder: string, kind: 'right' | 'wrong'): string[] {
  const folder = join(exerciseFolder, 'solutions', kind);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => !/^(\.|__pycache__)/.test(name))
    .sort(naturalOrder)
    .map((name) => join(folder, name));
}

async function preparePseudocode(entry: SubmittedFile, notes: readonly string[], seed: number): Promise<Solution> {
  const about = { language: 'pseudocode', entry: entry.path, sources: [entry], notes };
  try {
    const text = decodeText(entry.bytes, entry.path, () => {});
    if (isBlank(text)) return { ...about, kind: 'not-compiled', errors: `${entry.path}: the file is empty` };
    const program = pseudocodeProgram(text, entry.path, { seed });
    // With no time at all, a run shows only whether it compiled.
    const { end } = await program.play({ kind: 'turns', input: [] }, { ...DEFAULT_LIMITS, seconds: -1 });
    return end.kind === 'not-compiled'
      ? { ...about, ...end }
      : { ...about, kind: 'ready', program, dispose: async () => {} };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...about, kind: 'not-compiled', errors: error.message };
  }
}

/** Finds the program among some files and builds it. Code comes before pseudocode, which is often its plan. */
export async function prepareSolution(files: readonly SubmittedFile[], options: SolutionOptions): Promise<Solution> {
  const prepared = await prepareProgram(files, options);
  if (prepared.kind !== 'no-program') return prepared;
  const found = findPseudocode(files, options.pseudocode ?? false);
  return found ? preparePseudocode(found.entry, found.notes, options.seed) : prepared;
}
