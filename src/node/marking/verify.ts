import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { warnerOf } from '../../core/engines/library.js';
import type { Exercise } from '../../core/exercise/exercise.js';
import { EXERCISE_FILE } from '../../core/exercise/exercise-file.js';
import type { Strength } from '../../core/exercise/mutants/result.js';
import { strengthOf } from '../../core/exercise/mutants/strength.js';
import { using } from '../../core/exercise/reference.js';
import { isRemark } from '../../core/exercise/rubric.js';
import type { Soundness } from '../../core/exercise/suite/soundness.js';
import { readYaml } from '../../core/exercise/yaml-file.js';
import type { CaseResult } from '../../core/judge/result.js';
import { readProgram } from '../../core/languages/read-program.js';
import { exerciseQuestions } from '../../core/marking/class-questions.js';
import { markAll } from '../../core/marking/mark-all.js';
import type { SchemeOptions } from '../../core/marking/options.js';
import type { InputQuestion, MarkResult, SubmissionResult } from '../../core/marking/result.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { verdictOf } from '../../core/marking/verdict.js';
import { withScheme } from '../../core/marking/with-scheme.js';
import { InputError, type Warn } from '../../core/text/errors.js';
import { loadNamedExercise } from '../exercise/named.js';
import { sampleSolutions } from '../exercise/solution.js';
import { disk } from '../files/disk.js';
import { jobsOf } from './mark-class.js';

export interface Verified {
  readonly cases: readonly CaseResult[];
  /** What the generated tests were drawn from, in sentences for the teacher. */
  readonly drawnFrom: readonly string[];
  /** The exercise's own questions about inputs. */
  readonly questions: readonly InputQuestion[];
  /** Missing for a built-in engine or a story, and for a model answer that fails its own tests. */
  readonly strength: Strength | undefined;
  readonly hasSeveralFiles: boolean;
}

interface VerifyOptions extends SchemeOptions {
  /** Called as each mutant is done. */
  readonly onMutant?: (total: number) => void;
}

const verdictsSchema = z.record(
  z.string(),
  z.strictObject({
    verdict: z.enum(['AC', 'PE', 'WA', 'RE', 'CE', 'TLE', 'MLE', 'OLE', 'UD']),
    failed: z.array(z.string()).default([]),
    undecided: z.array(z.string()).default([]),
  }),
);

type Expectation = z.infer<typeof verdictsSchema>[string];

interface SampleAnswer {
  readonly name: string;
  readonly file: string;
  readonly expectation: Expectation | undefined;
}

function samplesIn(exerciseFolder: string, warn: Warn): SampleAnswer[] {
  const folder = join(exerciseFolder, 'solutions');
  const file = join(folder, 'verdicts.yaml');
  const verdicts = existsSync(file) ? readYaml(disk, file, verdictsSchema, warn) : undefined;
  const names = (['right', 'wrong'] as const).flatMap((kind) =>
    sampleSolutions(exerciseFolder, kind).map((path) => `${kind}/${basename(path)}`),
  );
  const absent = Object.keys(verdicts?.data ?? {}).find((name) => !names.includes(name));
  if (absent !== undefined)
    throw new InputError(`there is no solution "${absent}"; check the name`, verdicts?.placeOf(absent));
  return names.map((name) => ({ name, file: join(folder, name), expectation: verdicts?.data[name] }));
}

/** A story has no cases to agree with, so the model answer is tested by being marked. */
function modelStory({ folder, data: { story, solution } }: Exercise): SampleAnswer[] {
  const expectation: Expectation = { verdict: 'AC', failed: [], undecided: [] };
  return story && solution ? [{ name: solution, file: join(folder, solution), expectation }] : [];
}

function summary({
  verdict,
  failed,
  undecided,
}: Expectation | (Omit<Expectation, 'verdict'> & { verdict: string })): string {
  const list = (label: string, ids: readonly string[]): string =>
    ids.length > 0 ? `, ${label}: ${ids.toSorted().join(' ')}` : '';
  return verdict + list('failed', failed) + list('undecided', undecided);
}

/**
 * An older verdicts.yaml has `WA`, or another verdict, where criteria are undecided. It is read as `UD`. It may also
 * have `PE, failed: [wording]` where wording is only a remark, which is read as `AC`.
 */
function asMarkedNow(stored: Expectation, scheme: Pick<MarkResult, 'rubric' | 'story'>): Expectation {
  const remark = scheme.rubric.find(isRemark)?.id;
  const counted = (ids: readonly string[]): string[] => ids.filter((id) => id !== remark);
  const lists = { failed: counted(stored.failed), undecided: counted(stored.undecided) };
  const criteria = (['failed', 'undecided'] as const).flatMap((status) => lists[status].map((id) => ({ id, status })));
  const now = verdictOf(stored.verdict, criteria, scheme);
  return { ...lists, verdict: now === 'UD' || (now === 'AC' && remark !== undefined) ? now : stored.verdict };
}

/** Without a recorded verdict, a right solution must meet every behaviour criterion, and a wrong one must not. */
function sampleResult(
  { name, file, expectation }: SampleAnswer,
  result: SubmissionResult,
  { suite: { criteria, story } }: Scheme,
): CaseResult {
  const kindOf = (id: string): string | undefined => criteria.find((criterion) => criterion.id === id)?.kind;
  const withStatus = (status: string): string[] =>
    result.criteria.filter((each) => each.status === status && kindOf(each.id) !== 'teacher').map(({ id }) => id);
  const waiting = result.criteria.filter(({ rule }) => rule === 'unlike-examples').map(({ id }) => id);
  const [failed, undecided] = [withStatus('failed'), withStatus('undecided').filter((id) => !waiting.includes(id))];
  // Whether it is right or wrong depends on a question about an input, and an open question is no failure.
  if (waiting.length > 0 && !failed.some((id) => kindOf(id) === 'behaviour'))
    return { name, file, verdict: 'AC', passed: true };
  const actual = summary({ verdict: result.verdict, failed, undecided });
  const isRight = name.startsWith('right/');
  const behaves =
    ['AC', 'PE'].includes(result.verdict) ||
    (result.verdict === 'UD' && !undecided.some((id) => kindOf(id) === 'behaviour'));
  const scheme = { rubric: criteria, story };
  const expected = expectation ? summary(asMarkedNow(expectation, scheme)) : isRight ? 'AC or PE' : 'neither AC nor PE';
  if (result.verdict === 'JE')
    return {
      name,
      file,
      verdict: 'JE',
      passed: false,
      failure: { message: result.flags[0]?.message ?? '', before: [] },
    };
  if (expectation ? expected === actual : behaves === isRight) return { name, file, verdict: 'AC', passed: true };
  return {
    name,
    file,
    verdict: 'WA',
    passed: false,
    failure: { message: 'This solution is not marked as expected.', before: [], expected, actual },
  };
}

/** Strength is only advice, so a failure to measure it is a warning. */
function isSound({ agreement, determinism }: Soundness): boolean {
  return determinism?.passed === true && agreement.every(({ passed, verdict }) => passed || verdict === 'PE');
}

async function measured(exercise: Exercise, scheme: Scheme, given: VerifyOptions): Promise<Strength | undefined> {
  const { options, checker, suite } = scheme;
  const [tests, tried] = [[...scheme.cases, ...scheme.further], scheme.beyond.slice(0, suite.openTests.length)];
  if (tests.length === 0) return undefined;
  const request = { exercise, options, tests, checker, tried, jobs: jobsOf(given), onMutant: given.onMutant };
  try {
    return await using(exercise.model.open(options), (reference) => strengthOf({ ...request, reference }));
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    warnerOf(given)(`the strength of the tests could not be measured: ${cause}`, exercise.placeOf('solution'));
    return undefined;
  }
}

/** Tests an exercise: its model answer against its cases and itself, and each sample solution against its verdict. */
export async function verifyExercise(name: string, options: VerifyOptions): Promise<Verified> {
  const exercise = loadNamedExercise(name, warnerOf(options));
  return withScheme(exercise, options, async (scheme, soundness) => {
    const { agreement, determinism } = soundness;
    const samples = [...modelStory(exercise), ...samplesIn(exercise.folder, warnerOf(options))];
    const submissions = samples.map(({ name, file }) => ({
      name,
      read: async () => ({ kind: 'files', files: readProgram(disk, file), notes: [] }) as const,
    }));
    const marked = await markAll(submissions, scheme, jobsOf(options));
    const cases = [
      ...agreement,
      ...(determinism ? [determinism] : []),
      ...samples.flatMap((sample, index) => (marked[index] ? sampleResult(sample, marked[index].result, scheme) : [])),
    ];
    return {
      cases,
      drawnFrom: scheme.suite.drawnFrom,
      questions: isSound(soundness) ? exerciseQuestions(scheme.suite) : [],
      strength: isSound(soundness) ? await measured(exercise, scheme, options) : undefined,
      hasSeveralFiles: exercise.model.sources().length > 1,
    };
  });
}

/** The exercise's own questions, and the file for their answers. There are none until its model answer passes its cases. */
export function openQuestions(
  name: string,
  options: SchemeOptions,
): Promise<{ file: string; questions: InputQuestion[] }> {
  const exercise = loadNamedExercise(name, () => {});
  return withScheme(exercise, { ...options, onWarning: () => {} }, async ({ suite }, soundness) => ({
    file: join(exercise.folder, EXERCISE_FILE),
    questions: isSound(soundness) ? exerciseQuestions(suite) : [],
  }));
}
