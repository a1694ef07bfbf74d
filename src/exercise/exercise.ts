import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { DEFAULT_LIMITS, type Limits } from '../dialogue/program.js';
import type { Engine } from '../engines/engine.js';
import { engineNamed } from '../engines/engines.js';
import type { Rules } from '../judge/standard.js';
import { InputError, type Warn } from '../text/errors.js';
import { EXERCISE_FILE, exerciseFolder } from './locate.js';
import { type ExerciseFile, exerciseSchema } from './schema.js';
import { readYaml, type YamlFile } from './yaml-file.js';

/** Lower than for `check`, because a class may hold many programs that hang. */
const DEFAULT_SECONDS = 2;

export interface Exercise extends YamlFile<ExerciseFile> {
  readonly name: string;
  readonly title: string;
  readonly folder: string;
  readonly engine: Engine | undefined;
  readonly rules: Rules;
  readonly limits: Limits;
}

/** Loads a built-in by its name, or a folder. */
export function loadExercise(nameOrFolder: string, warn: Warn): Exercise {
  const folder = exerciseFolder(nameOrFolder);
  const { data, placeOf } = readYaml(join(folder, EXERCISE_FILE), exerciseSchema, warn);
  const files = [
    [data.solution, ['solution']],
    [data.statement, ['statement']],
    [data.validator, ['validator']],
    [data.generate?.program, ['generate', 'program']],
  ] as const;
  for (const [path, keys] of files) {
    if (path === undefined || existsSync(join(folder, path))) continue;
    throw new InputError(`there is no "${path}" in the exercise's folder; check the name`, placeOf(...keys));
  }
  const name = basename(resolve(folder));
  const engine = data.engine === undefined ? undefined : engineNamed(data.engine);
  const prompts = [...(engine?.prompts ?? []), ...(data.prompts ?? [])];
  return {
    data,
    placeOf,
    name,
    title: data.title ?? name,
    folder,
    engine,
    rules: { slips: data.wording ?? [], prompts, replies: data.replies ?? [] },
    limits: { ...DEFAULT_LIMITS, seconds: DEFAULT_SECONDS, ...data.limits },
  };
}
