// An exercise that `check` was given. Its cases are loaded and compared exactly as `mark` does.

import { resolve } from 'node:path';
import type { Limits, Program, Surroundings } from '../../core/dialogue/program.js';
import { DEFAULT_SEED } from '../../core/dialogue/random.js';
import { warnerOf } from '../../core/engines/library.js';
import { caseFilesOf } from '../../core/exercise/case-files.js';
import { using } from '../../core/exercise/reference.js';
import { wordingPoints } from '../../core/exercise/rubric.js';
import { generatedFrom, loadCase } from '../../core/exercise/suite/cases.js';
import { compileSuite } from '../../core/exercise/suite/compile.js';
import { type OpenSuite, openSuite } from '../../core/exercise/suite/open-suite.js';
import { SubmissionRun } from '../../core/exercise/suite/submission-run.js';
import type { Attempt, Judged } from '../../core/judge/attempt.js';
import type { Checker } from '../../core/judge/checkers/checker.js';
import type { Review } from '../../core/judge/review.js';
import type { CaseFile, StoredCase } from '../../core/judge/test-case.js';
import { loadNamedExercise } from '../exercise/named.js';
import type { CheckOptions } from './options.js';
import type { ReferenceProgram } from './reference.js';

export interface NamedExercise extends ReferenceProgram {
  readonly limits: Limits;
  load(where: CaseFile): Promise<StoredCase>;
  checker(): Promise<Checker>;
  /** Whether a difference in wording costs marks. If not, it fails no case. */
  scoresWording(): Promise<boolean>;
  /** The files for every run, if the exercise reads or writes any. A case from `load` has them already. */
  surroundings(): Promise<Surroundings | undefined>;
  /** Judges a case as `mark` would, after seeing what the same program does on all of the exercise's test cases. */
  rejudge(attempt: Attempt, program: Program, limits: Limits): Promise<Judged>;
  /** Calls `work` with a copy of the model answer that has another seed. */
  withSeed<Result>(seed: number | undefined, work: (reference: Program) => Promise<Result>): Promise<Result>;
}

export function withExercise<Result>(
  name: string,
  options: CheckOptions,
  work: (exercise: NamedExercise) => Promise<Result>,
): Promise<Result> {
  const warn = warnerOf(options);
  const exercise = loadNamedExercise(name, warn);
  const { model, rules, limits } = exercise;
  const settings = { book: options.book, sandbox: false, signal: options.signal, seed: options.seed ?? DEFAULT_SEED };
  const withSeed: NamedExercise['withSeed'] = (seed = settings.seed, use) =>
    using(model.open({ ...settings, seed }), use);

  return withSeed(undefined, (program) => {
    const loaded = new Map<string, Promise<StoredCase>>();
    const load = async (where: CaseFile): Promise<StoredCase> => {
      const loading = loaded.get(resolve(where.file)) ?? loadCase(where, exercise, program, warn);
      loaded.set(resolve(where.file), loading);
      const testCase = await loading;
      return { ...testCase, source: { ...testCase.source, ...where } };
    };
    // A case of the exercise's that can't be read is reported when it is checked, and must not stop the others.
    const loadSuite = async (): Promise<OpenSuite> => {
      const own = await Promise.allSettled(caseFilesOf(exercise, () => {}).map(load));
      const stored = own.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
      const cases = [...stored, ...(await generatedFrom(stored, exercise, program, settings)).cases];
      return openSuite(await compileSuite(exercise, { criteria: [], cases, drawnFrom: [] }));
    };
    let suite: ReturnType<typeof loadSuite> | undefined;
    let studied: Promise<{ known: SubmissionRun; review: Review | undefined }> | undefined;
    const suiteOnce = (): ReturnType<typeof loadSuite> => {
      suite ??= loadSuite();
      return suite;
    };
    const rejudge: NamedExercise['rejudge'] = async (attempt, underTest, ownLimits) => {
      const { cases, checker } = await suiteOnce();
      const isScripted = attempt.testCase.expected.chance !== undefined;
      if (!isScripted && (attempt.judged.verdict === 'AC' || checker.study === undefined)) return attempt.judged;
      const submission = new SubmissionRun(underTest, ownLimits, checker);
      studied ??= submission.playAll(cases, []).then(({ review }) => ({ known: submission, review }));
      const { known, review } = await studied;
      // The program may need its draws in another order.
      const { judged } = isScripted ? await known.retry(attempt.testCase, attempt) : known.rejudged(attempt);
      const isOpen = review !== undefined && judged.fault !== undefined && judged.verdict === 'WA';
      return isOpen ? { ...judged, reviews: [{ ...review, at: judged.fault }] } : judged;
    };
    const checker = async (): Promise<Checker> => (await suiteOnce()).checker;
    const surroundings: NamedExercise['surroundings'] = async () => {
      // Cases that are about to be updated may be too far out of date to make a suite from.
      const usesFiles = exercise.files.length > 0 || (await checker().catch(() => undefined))?.compareWritten;
      return usesFiles ? { files: exercise.files } : undefined;
    };
    const scoresWording = async (): Promise<boolean> => wordingPoints(exercise, (await suiteOnce()).cases) > 0;
    return work({ program, rules, limits, load, withSeed, rejudge, checker, scoresWording, surroundings });
  });
}
