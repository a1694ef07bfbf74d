// Makes an exercise's cases from the examples of a worksheet.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { DataFile, Limits, Program } from '../../core/dialogue/program.js';
import { DEFAULT_SEED } from '../../core/dialogue/random.js';
import { surrounded } from '../../core/dialogue/surroundings.js';
import { FILES_FOLDER } from '../../core/exercise/data-files.js';
import { using } from '../../core/exercise/reference.js';
import type { SchemeOptions } from '../../core/marking/options.js';
import { decodeLines } from '../../core/text/decode.js';
import { InputError, type Warn } from '../../core/text/errors.js';
import { joinLines } from '../../core/text/lines.js';
import { isBlank } from '../../core/text/words.js';
import { splitWorksheet, type Worksheet, type WorksheetLine } from '../../core/transcript/worksheet.js';
import { readBytes, writeAtomically } from '../files/files.js';
import { loadNamedExercise } from './named.js';

/** The model answer is run once for each line that belongs to no example. */
const MAX_LINES = 1000;

export function readWorksheet(file: string, warn: Warn): string[] {
  const lines = decodeLines(readBytes(file), file, warn);
  if (lines.every(isBlank)) throw new InputError('this file is empty; paste your examples into it', { file });
  if (lines.length > MAX_LINES)
    throw new InputError(`there are more than ${MAX_LINES} lines; paste only the examples`, { file });
  return lines;
}

interface WorksheetCases {
  readonly cases: readonly { readonly file: string; readonly from: number; readonly to: number }[];
  readonly leftOut: readonly WorksheetLine[];
  /** The paths of the data files that were copied for them. */
  readonly data: readonly string[];
}

/**
 * Splits the examples with as few of the files that they name as they need. `Save as: out.txt` needs none, and an old
 * `out.txt` must stay out, or a pupil who writes nothing would seem to have written it.
 */
async function splitWithFiles(
  texts: readonly string[],
  program: Program,
  limits: Limits,
  named: readonly DataFile[],
): Promise<Worksheet & { readonly files: readonly DataFile[] }> {
  const split = (files: readonly DataFile[]): Promise<Worksheet> =>
    splitWorksheet(texts, surrounded(program, { files }), limits);
  const whole = await split(named);
  let files = named;
  for (const file of named) {
    const others = files.filter((other) => other !== file);
    if (isDeepStrictEqual(await split(others), whole)) files = others;
  }
  return { ...whole, files };
}

/** Saves each example as `cases/example-N`, with a number that no file there has. `named` are the files that the examples mention. */
export async function addWorksheetCases(
  folder: string,
  texts: readonly string[],
  { sandbox = true, backend }: SchemeOptions,
  warn: Warn,
  named: readonly DataFile[] = [],
): Promise<WorksheetCases> {
  const { model, limits } = loadNamedExercise(resolve(folder), warn);
  const isNew = ({ path }: DataFile): boolean => !existsSync(join(folder, FILES_FOLDER, path));
  const { examples, leftOut, files } = await using(model.open({ sandbox, backend, seed: DEFAULT_SEED }), (program) =>
    splitWithFiles(texts, program, limits, named.filter(isNew)),
  );
  const data = files.map(({ path, bytes }) => {
    const file = join(folder, FILES_FOLDER, path);
    writeAtomically(file, bytes);
    return file;
  });
  let count = 0;
  const cases = examples.map(({ isCalls, lines }) => {
    const path = (extension: string): string => join(folder, 'cases', `example-${count}${extension}`);
    do count += 1;
    while (['.txt', '.calls'].some((extension) => existsSync(path(extension))));
    const [file, from, to] = [path(isCalls ? '.calls' : '.txt'), lines[0]?.number ?? 1, lines.at(-1)?.number ?? 1];
    writeAtomically(file, joinLines(texts.slice(from - 1, to)));
    return { file, from, to };
  });
  return { cases, leftOut, data };
}
