import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { FILES_FOLDER } from '../../core/exercise/data-files.js';
import { EXERCISE_FILE } from '../../core/exercise/exercise-file.js';
import { SLIPS } from '../../core/judge/wording.js';
import { findProgram } from '../../core/languages/entry.js';
import { languageNames } from '../../core/languages/languages.js';
import { readProgram } from '../../core/languages/read-program.js';
import { InputError } from '../../core/text/errors.js';
import { disk } from '../files/disk.js';
import { fileError, readBytes, writeAtomically } from '../files/files.js';
import { packageFile } from '../files/package-files.js';
import { doctestsOf } from './doctests.js';
import { openedFiles } from './opened-files.js';

const SCHEMA_FILE = 'exercise.schema.json';

function template(title: string, solution: string): string {
  return `# yaml-language-server: $schema=${SCHEMA_FILE}
version: 1
title: ${JSON.stringify(title)}
solution: ${JSON.stringify(solution)}

# Put a few runs in cases/: pasted transcripts (.txt), .in and .out pairs, or calls as Python's prompt shows them (.calls).
# That is all that marking needs: more tests are searched for from those.
# Data files go in files/, or for one case in cases/NAME.files/. Files that your answer writes are compared too.
# Each case is worth a point, and the generated tests one more.

# meaning: right values in a pupil's own words get full marks, and a remark on the wording.
# Write text instead where the layout is the lesson, as in a table or a receipt. Prompts are then worth a point.
compare: meaning

# wording: [case, spacing]      # under text, the slips in replies that cost only the wording point, from
#                               # ${SLIPS.join(', ')}
# outOf: 10                     # the total, however many cases there are
# typoCost: 1                   # mark a program with its slips of typing corrected, less this much for each
# tolerance: 0.01               # how far a number may be from yours
# hidden: [secret-*]            # cases whose text stays off the pupils' pages
# limits: { seconds: 2 }
#
# generate:                     # what to answer at a prompt with these words; "generate: false" draws no tests
#   answers:
#     age: { from: 0, to: 99 }
#     height: { from: 0.5, to: 2.25 }
#     member: [y, n]
#     name: { text: { from: 1, to: 8 } }
#
# criteria:                     # a case that none of these names is still worth a point
#   basics: { points: 3, cases: [example] }
#   any_input: { points: 2, generated: true }
#   loop: { source: { uses: [for] }, hint: Count with a for loop. }
#   subprograms: { points: 1, source: { subprograms: [price/2] } }
#   wording: { points: 1 }      # makes your wording count under meaning too
`;
}

interface MadeExercise {
  /** The paths of its data files, and of the cases that were made from doctests. */
  readonly data: readonly string[];
  readonly cases: readonly string[];
  /** The functions whose doctests were left out. */
  readonly skipped: readonly string[];
}

/** Makes an exercise's folder round a model answer. No file that is already there is changed. */
export function initExercise(folder: string, solution: string): MadeExercise {
  const files = readProgram(disk, solution);
  const found = findProgram(files);
  if (found === undefined) {
    throw new InputError(`there is no program here; name one in ${languageNames()} (.pseudo)`, { file: solution });
  }
  const name = basename(resolve(solution));
  const isFolder = statSync(solution).isDirectory();
  const inside = isFolder ? (['cases', FILES_FOLDER].includes(name) ? 'model' : name) : '';
  const home = dirname(isFolder ? join(solution, found.entry.path) : solution);
  const data = openedFiles(found.sources.map(({ text }) => text).join('\n'), home).map(
    ({ path, bytes }) => [join(folder, FILES_FOLDER, path), bytes] as const,
  );
  const { cases: doctests, skipped } = doctestsOf(found);
  const cases = [...doctests].map(([file, text]) => [join(folder, 'cases', file), Buffer.from(text)] as const);
  const wanted = new Map<string, Uint8Array>([
    ...files.map(({ path, bytes }) => [join(folder, inside, path), bytes] as const),
    ...data,
    ...cases,
    [join(folder, SCHEMA_FILE), readBytes(packageFile('docs', SCHEMA_FILE))],
    [join(folder, EXERCISE_FILE), Buffer.from(template(basename(resolve(folder)), inside || name))],
  ]);
  const isInTheWay = (file: string, bytes: Uint8Array): boolean =>
    existsSync(file) && (file.endsWith(EXERCISE_FILE) || !readBytes(file).equals(bytes));
  const [obstacle] = [...wanted].findLast(([file, bytes]) => isInTheWay(file, bytes)) ?? [];
  if (obstacle !== undefined)
    throw new InputError('this file is already there; choose another folder', { file: obstacle });
  try {
    mkdirSync(join(folder, 'cases'), { recursive: true });
  } catch (error) {
    throw fileError(error, folder);
  }
  for (const [file, bytes] of wanted) if (!existsSync(file)) writeAtomically(file, bytes);
  return { data: data.map(([file]) => file), cases: cases.map(([file]) => file), skipped };
}
