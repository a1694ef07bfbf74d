// Keeps results out of an exercise, where a pupil's saved failure would be read as one more case.

import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FILES_FOLDER } from '../../core/exercise/data-files.js';
import { readExerciseFile } from '../../core/exercise/exercise.js';
import type { ExerciseFile } from '../../core/exercise/schema.js';
import { InputError } from '../../core/text/errors.js';
import { exerciseFolder, isExerciseFolder } from '../exercise/locate.js';
import { disk } from '../files/disk.js';
import { fileError, isFolder } from '../files/files.js';
import { ancestorsOf, isWithin, realPlace } from './places.js';

/** The folders in which `mark` and `explore` save transcripts. */
const TRANSCRIPT_FOLDERS = ['cases', 'endings', 'faults'];

/** An exercise that can't be read is reported by whatever loads it. */
function settingsOf(exercise: string): Pick<ExerciseFile, 'solution' | 'tasks'> {
  try {
    return readExerciseFile(disk, exercise, () => {}).data;
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

/** The real paths of all that an exercise reads whole: cases, data files, model answer, and what they link to. */
function partsOf(exercise: string): Set<string> {
  const { solution } = settingsOf(exercise);
  const names = ['cases', FILES_FOLDER, ...(solution && isFolder(join(exercise, solution)) ? [solution] : [])];
  const parts = new Set(names.map((name) => realPlace(join(exercise, name))));
  // The loop also visits the places that it adds.
  for (const part of parts) {
    for (const entry of isFolder(part) ? readdirSync(part, { withFileTypes: true }) : []) {
      if (!entry.isFile() && !entry.name.startsWith('.')) parts.add(realPlace(join(part, entry.name)));
    }
  }
  return parts;
}

function problemWith(out: string, named: readonly string[]): string | undefined {
  if (isExerciseFolder(out)) return "this is an exercise's own folder";
  const place = realPlace(out);
  const round = [...ancestorsOf(resolve(out)), ...ancestorsOf(place)].filter(isExerciseFolder);
  const filled = TRANSCRIPT_FOLDERS.map((name) => join(place, name));
  const overlaps = (part: string): boolean => isWithin(place, part) || filled.some((each) => isWithin(part, each));
  const reader = [...new Set([...named, ...round])].find((exercise) => [...partsOf(exercise)].some(overlaps));
  return reader && `the exercise in ${reader} would read the results here as its own cases or files`;
}

/** Refuses an `--out` that is an exercise, or that is read by the named exercise or by one that it lies in. */
export function checkApartFromExercise(out: string, exercise?: string): void {
  if (out === '') throw new InputError('--out is empty; give it a path');
  try {
    const named = exercise === undefined ? [] : [exerciseFolder(exercise)];
    const tasks = named.flatMap((folder) => (settingsOf(folder).tasks ?? []).map((task) => join(folder, task)));
    const problem = problemWith(out, [...named, ...tasks]);
    if (problem !== undefined) throw new InputError(`${problem}; give --out another place`, { file: out });
  } catch (error) {
    throw fileError(error, out);
  }
}
