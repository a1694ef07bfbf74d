import type { Host } from '../backends/host.js';
import { DEFAULT_LIMITS } from '../dialogue/program.js';
import type { Engine } from '../engines/engine.js';
import { EXAMINERS } from '../engines/examiners.js';
import { decodeText } from '../text/decode.js';
import { InputError, type Warn } from '../text/errors.js';
import type { FileSource } from '../text/file-source.js';
import { readDataFiles } from '../transcript/data-files.js';
import { FILES_FOLDER, withDataFiles } from './data-files.js';
import { EXERCISE_FILE } from './exercise-file.js';
import { fittingOf } from './fitting.js';
import { engineModel } from './model/engine-model.js';
import type { Model } from './model/model.js';
import { programModel } from './model/program-model.js';
import { type ExerciseFile, exerciseSchema, generationOf } from './schema.js';
import type { ExerciseSettings } from './settings.js';
import { readYaml, type YamlFile } from './yaml-file.js';

/** Lower than for `check`, because a class may hold many programs that hang. */
const DEFAULT_SECONDS = 2;

export interface Exercise extends ExerciseSettings {
  readonly model: Model;
  /** The code that every pupil was given. */
  readonly starter?: { readonly path: string; readonly text: string };
  /** For `run` and for exported scripts, which stream their input. */
  readonly engine: Engine | undefined;
}

export function readExerciseFile(source: FileSource, folder: string, warn: Warn): YamlFile<ExerciseFile> {
  return readYaml(source, source.paths.join(folder, EXERCISE_FILE), exerciseSchema, warn);
}

export function loadExercise(
  host: Host,
  source: FileSource,
  folder: string,
  warn: Warn,
  { data, placeOf }: YamlFile<ExerciseFile> = readExerciseFile(source, folder, warn),
): Exercise {
  const { basename, join, resolve } = source.paths;
  if (data.tasks) {
    const problem = `this sets several tasks, and only one will do here; name its folder, such as ${join(folder, data.tasks[0] ?? '')}`;
    throw new InputError(problem, placeOf('tasks'));
  }
  const files = [
    [data.solution, ['solution']],
    [data.driver, ['driver']],
    [data.starter, ['starter']],
    [data.statement, ['statement']],
    [data.validator, ['validator']],
    [generationOf(data)?.program, ['generate', 'program']],
  ] as const;
  for (const [path, keys] of files) {
    if (path === undefined || source.stat(join(folder, path))) continue;
    throw new InputError(`there is no "${path}" in the exercise's folder; check the name`, placeOf(...keys));
  }
  const name = basename(resolve(folder));
  const examiner = data.engine && EXAMINERS[data.engine];
  const prompts = [...(examiner?.engine.prompts ?? []), ...(data.prompts ?? [])];
  const settings = {
    host,
    source,
    data,
    placeOf,
    name,
    title: data.title ?? name,
    folder,
    fitting: fittingOf({ source, folder, data, placeOf }),
    rules: { slips: data.wording ?? [], prompts, replies: data.replies ?? [] },
    limits: { ...DEFAULT_LIMITS, seconds: DEFAULT_SECONDS, ...data.limits },
    files: readDataFiles(source, join(folder, FILES_FOLDER)),
  };
  const model = examiner
    ? engineModel(examiner, settings.limits)
    : withDataFiles(programModel(settings, data.solution ?? ''), settings.files);
  const textOf = (file: string): string => decodeText(source.read(file), file, warn);
  const starter = data.starter && { path: data.starter, text: textOf(join(folder, data.starter)) };
  return { ...settings, model, engine: examiner?.engine, ...(starter && { starter }) };
}
