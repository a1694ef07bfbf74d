import { type Assignment, loadAssignment } from '../../core/exercise/assignment.js';
import { type Exercise, loadExercise } from '../../core/exercise/exercise.js';
import type { Board } from '../../core/languages/boards.js';
import type { Warn } from '../../core/text/errors.js';
import { disk } from '../files/disk.js';
import { packageFile } from '../files/package-files.js';
import { nodeHost } from '../host.js';
import { exerciseFolder } from './locate.js';

/** Loads a built-in by its name, or a folder on the disk. */
export function loadNamedExercise(nameOrFolder: string, warn: Warn): Exercise {
  return loadExercise(nodeHost, disk, exerciseFolder(nameOrFolder), warn);
}

/** The same, for a folder that may set several tasks. */
export function loadNamedAssignment(nameOrFolder: string, warn: Warn): Assignment {
  return loadAssignment(nodeHost, disk, exerciseFolder(nameOrFolder), warn);
}

export function boardOfExercise(nameOrFolder: string): Board | undefined {
  return loadNamedExercise(nameOrFolder, () => {}).data.board;
}

/** For an exercise with an engine: our folder that holds a statement, a validator and sample solutions for it. */
export function engineFolder({ engine }: Exercise): string | undefined {
  return engine && packageFile('fixtures', engine.name);
}
