import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { warnerOf } from '../engines/library.js';
import { requireSound } from '../exercise/soundness.js';
import { findSubmissions } from './intake/find-submissions.js';
import { decodedSources, type Marked, markSubmission, type Scheme } from './mark-submission.js';
import type { MarkResult, SourceFile } from './result.js';
import { type SchemeOptions, withScheme } from './scheme.js';
import { scored } from './scoring.js';
import type { Submission } from './submission.js';

/** Options for {@link mark}. Each is the command's flag of the same name. */
export interface MarkOptions extends SchemeOptions {
  /** The path is one submission, not a class. */
  readonly single?: boolean | undefined;
  /** The assignment to take from a Teams download. */
  readonly assignment?: string | undefined;
}

export interface MarkedClass {
  readonly result: MarkResult;
  sourcesOf(name: string): Promise<SourceFile[]>;
}

/** A fault of ours with one submission doesn't stop the class. */
function ourFault({ name, id }: Submission, { criteria }: Scheme, error: unknown): Marked {
  const note = `Not judged: ${error instanceof Error ? error.message : error}`;
  const undecided = criteria.map((criterion) => scored(criterion, 'undecided', { note }));
  const result = {
    name,
    ...(id !== undefined && { id }),
    verdict: 'JE',
    score: 0,
    maxScore: 0,
    criteria: undecided,
    flags: [{ message: note }],
  } as const;
  return { result, sourcePaths: [] };
}

export function markAll(
  submissions: readonly Submission[],
  scheme: Scheme,
  jobs: number | undefined,
  onMarked?: () => void,
): Promise<Marked[]> {
  const limit = pLimit(jobs ?? availableParallelism() + 1);
  const markOne = (submission: Submission): Promise<Marked> =>
    markSubmission(submission, scheme).catch((error: unknown) => ourFault(submission, scheme, error));
  return Promise.all(submissions.map((submission) => limit(markOne, submission).finally(onMarked)));
}

/** Marks submissions that have been found at `path`. */
export function markClass(
  exercise: string,
  path: string,
  submissions: readonly Submission[],
  options: MarkOptions,
  onMarked?: () => void,
): Promise<MarkedClass> {
  return withScheme(exercise, { ...options, hidden: [path] }, async (scheme, soundness) => {
    requireSound(soundness, scheme.exercise, warnerOf(options));
    const marked = await markAll(submissions, scheme, options.jobs, onMarked);
    const result: MarkResult = {
      version: 1,
      exercise: scheme.exercise.name,
      title: scheme.exercise.title,
      seed: scheme.options.seed,
      sandboxed: scheme.options.sandbox,
      rubric: scheme.criteria.map(({ id, title, kind, points }) => ({ id, title, kind, points })),
      submissions: marked.map((each) => each.result),
    };
    const sourcesOf = async (name: string): Promise<SourceFile[]> => {
      const index = submissions.findIndex((submission) => submission.name === name);
      const work = await submissions[index]?.read();
      const files = work?.kind === 'files' ? work.files : [];
      return decodedSources(
        (marked[index]?.sourcePaths ?? []).flatMap((source) => files.filter((file) => file.path === source)),
      );
    };
    return { result, sourcesOf };
  });
}

/**
 * Marks a class, and returns what `questjudge mark --format json` prints.
 *
 * @param exercise A built-in's name, or an exercise's folder.
 * @param submissions A folder with a file or a folder for each pupil, or a school's download.
 * @throws {InputError} if the exercise or the path can't be understood.
 * @throws {SetupError} if there is no sandbox, and `sandbox` is not false.
 */
export async function mark(exercise: string, submissions: string, options: MarkOptions = {}): Promise<MarkResult> {
  const found = await findSubmissions(submissions, {
    ...options,
    single: options.single === true,
    warn: warnerOf(options),
  });
  return (await markClass(exercise, submissions, found, options)).result;
}
