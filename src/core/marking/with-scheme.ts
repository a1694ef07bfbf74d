import type { PrepareOptions } from '../backends/backend.js';
import { DEFAULT_SEED } from '../dialogue/random.js';
import { warnerOf } from '../engines/library.js';
import type { Exercise } from '../exercise/exercise.js';
import type { InputAnswer } from '../exercise/inputs.js';
import { repliesNotTested } from '../exercise/mutants/unreached-lines.js';
import { using } from '../exercise/reference.js';
import { exerciseCasesOf } from '../exercise/suite/cases.js';
import { compileSuite, readQueries } from '../exercise/suite/compile.js';
import { openSuite } from '../exercise/suite/open-suite.js';
import { type Soundness, soundnessOf } from '../exercise/suite/soundness.js';
import { storyCriteria } from '../exercise/suite/story-criteria.js';
import type { Answer } from '../judge/answers.js';
import { placed } from '../text/errors.js';
import type { SchemeOptions } from './options.js';
import type { Scheme } from './scheme.js';
import { checkQueries } from './source/judge-source.js';

/** From decisions.yaml. */
export interface TeachersAnswers {
  /** About pupils' words. */
  readonly answers?: readonly Answer[];
  readonly inputs?: readonly InputAnswer[];
}

async function checkSourceRules(exercise: Exercise): Promise<void> {
  for (const [id, { source }] of Object.entries(exercise.data.criteria ?? {})) {
    if (source?.structure?.queries === undefined) continue;
    try {
      await checkQueries(exercise.host, source.structure, readQueries(exercise, source.structure.queries));
    } catch (error) {
      throw placed(error, exercise.placeOf('criteria', id, 'source'));
    }
  }
}

/**
 * Compiles an exercise, tests it against its own model answer, and calls `work` with both results. The model answer
 * stays open until `work` is done, since shrinking a failure needs it.
 */
export async function withScheme<Result>(
  exercise: Exercise,
  given: SchemeOptions & Pick<PrepareOptions, 'hidden' | 'dropsRoot'> & TeachersAnswers,
  work: (scheme: Scheme, soundness: Soundness) => Promise<Result>,
): Promise<Result> {
  await checkSourceRules(exercise);
  const { sandbox = true, seed = DEFAULT_SEED, pseudocode, backend, dropsRoot, signal, onWarning: notify } = given;
  const hidden = [exercise.folder, ...(given.hidden ?? [])];
  const options = { sandbox, dropsRoot, seed, pseudocode, backend, notify, hidden, signal, board: exercise.data.board };
  const setting = { host: exercise.host, options, answers: given.answers ?? [] };
  if (exercise.data.story) {
    const suite = await compileSuite(exercise, { criteria: storyCriteria(exercise), cases: [], drawnFrom: [] });
    return work({ ...setting, ...(await openSuite(suite)) }, { agreement: [] });
  }
  return using(exercise.model.open(options), async (reference) => {
    const loaded = await exerciseCasesOf(exercise, reference, { ...options, inputs: given.inputs }, warnerOf(given));
    const variations = loaded.cases.map((testCase) => testCase.variations);
    const opened = await openSuite(await compileSuite(exercise, loaded), { variations, further: loaded.further });
    const soundness = await soundnessOf(exercise, loaded.cases, opened.checker, reference, options);
    const unreached = await repliesNotTested(exercise, [...loaded.cases, ...(loaded.open ?? [])], reference);
    return work({ ...setting, ...opened, unreached }, soundness);
  });
}
