// Marks several submissions by one scheme, and puts their marks together.

import pLimit from 'p-limit';
import { BackendError } from '../backends/backend.js';
import { asHidden, review } from '../judge/review.js';
import { classQuestions } from './class-questions.js';
import { markSubmission } from './mark-submission.js';
import type { Marked } from './mark-work.js';
import type { MarkResult } from './result.js';
import type { Scheme } from './scheme.js';
import { type Findings, unmarked } from './scoring.js';
import { identityOf, type Submission } from './submission.js';
import { withTotals } from './totals.js';

/** The result of work that was not marked in the usual way, before its totals. */
export function markedAs(submission: Submission, findings: Findings, sourcePaths: readonly string[]): Marked {
  return { result: { ...identityOf(submission), score: 0, maxScore: 0, ...findings }, sourcePaths };
}

/** A fault of ours with one submission doesn't stop the class. */
function ourFault(submission: Submission, { suite: { criteria, tests } }: Scheme, error: unknown): Marked {
  const open = review('not-judged', `Not judged: ${error instanceof Error ? error.message : error}`);
  // It is not known which run the error came from, or what it quotes.
  const findings = unmarked(criteria, tests.some(({ isHidden }) => isHidden) ? asHidden(open) : open);
  return markedAs(submission, findings, []);
}

/** Rejects only with a `BackendError`, which concerns the whole class. */
export function markOne(submission: Submission, scheme: Scheme): Promise<Marked> {
  return markSubmission(submission, scheme).catch((error: unknown) => {
    if (error instanceof BackendError) throw error;
    return ourFault(submission, scheme, error);
  });
}

/** Marks `jobs` submissions at a time, and starts no more once one has been rejected. */
export function markEach<Marks>(
  submissions: readonly Submission[],
  jobs: number,
  mark: (submission: Submission) => Promise<Marks>,
): Promise<Marks[]> {
  const limit = pLimit(jobs);
  const markOrStop = (submission: Submission): Promise<Marks> =>
    mark(submission).catch((error: unknown) => {
      limit.clearQueue();
      throw error;
    });
  return Promise.all(submissions.map((submission) => limit(markOrStop, submission)));
}

export function markAll(submissions: readonly Submission[], scheme: Scheme, jobs: number): Promise<Marked[]> {
  return markEach(submissions, jobs, (submission) => markOne(submission, scheme));
}

export function markResultOf({ suite, options, unreached = [] }: Scheme, marked: readonly Marked[]): MarkResult {
  return withTotals({
    version: 1,
    exercise: suite.name,
    title: suite.title,
    ...(suite.story && { story: true }),
    seed: options.seed,
    sandboxed: options.sandbox,
    ...(suite.outOf !== undefined && { outOf: suite.outOf }),
    rubric: suite.criteria.map(({ id, title, hint, kind, points }) => ({
      id,
      title,
      ...(hint && { hint }),
      kind,
      points,
    })),
    drawnFrom: suite.drawnFrom,
    ...(unreached.length > 0 && { unreached }),
    questions: classQuestions(marked),
    submissions: marked.map((each) => each.result),
  });
}
