// Marks one set of files, under one board and on one back end.

import { type Prepared, prepareProgram } from '../backends/prepare.js';
import type { Criterion } from '../exercise/rubric.js';
import { isRun } from '../exercise/rubric.js';
import { writtenPaths } from '../judge/files/compare-written.js';
import { review } from '../judge/review.js';
import { entryChoice } from '../languages/entry-choice.js';
import type { SourceFile, SubmittedFile } from '../languages/submitted-file.js';
import { decodeText } from '../text/decode.js';
import { InputError } from '../text/errors.js';
import { diagnosed } from './diagnosis/diagnose.js';
import {
  type EntryMarks,
  type EntryReview,
  MAX_RIVALS,
  reviewOfEntry,
  reviewOfZero,
  tooManyEntries,
} from './entry-review.js';
import { withFixedAnswers } from './fixed-answers.js';
import { unlessNothingToRun } from './nothing-to-run.js';
import type { CriterionResult, SubmissionResult } from './result.js';
import { findingsOf, type Scheme } from './scheme.js';
import {
  type Findings,
  leftToTeacher,
  notCompiled,
  reviewFlag,
  scored,
  totalOf,
  undecided,
  unmarked,
} from './scoring.js';
import { judgeSource } from './source/judge-source.js';
import { identityOf, type Submission, type Work } from './submission.js';
import { verdictOf } from './verdict.js';
import { zeroFlags } from './zero-flags.js';

export interface Marked {
  readonly result: SubmissionResult;
  /** The files that make up its program, and any other that the teacher must choose between. */
  readonly sourcePaths: readonly string[];
  readonly questions?: Findings['questions'];
  readonly differences?: Findings['differences'];
}

/** Files that can't be decoded are left out: the build has already reported them. */
export function decodedSources(files: readonly SubmittedFile[]): SourceFile[] {
  return files.flatMap(({ path, bytes }) => {
    try {
      return { path, text: decodeText(bytes, path, () => {}) };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

function prepared(
  files: readonly SubmittedFile[],
  { host, options, suite }: Scheme,
  entry?: string,
): Promise<Prepared> {
  return prepareProgram(host, files, { ...options, fitting: suite.fitting }, entry);
}

async function findingsOfPrepared(
  solution: Prepared,
  files: readonly SubmittedFile[],
  scheme: Scheme,
): Promise<Findings> {
  switch (solution.kind) {
    case 'ready': {
      const sources = decodedSources(solution.sources);
      const findings = await findingsOf(solution, sources, files, scheme).finally(solution.dispose);
      return withFixedAnswers(findings, solution.language, sources, scheme);
    }
    case 'not-compiled':
      return notCompiled(scheme.suite.criteria, solution);
    case 'no-program':
      // The work may be right, but in a form that only the teacher can read.
      return unmarked(scheme.suite.criteria, review('no-program', `Not marked: ${solution.reason}`));
    case 'not-judged':
      return unmarked(scheme.suite.criteria.filter(isRun), review('cannot-run', `Not judged: ${solution.reason}`));
  }
}

async function sourceResult(
  criterion: Criterion,
  language: string,
  sources: readonly SourceFile[],
  { host, suite }: Scheme,
): Promise<CriterionResult | undefined> {
  if (criterion.source === undefined) return leftToTeacher(criterion);
  const judgement = await judgeSource(host, criterion.source, language, sources, suite.queries);
  if (judgement === undefined) return undefined;
  const { places } = judgement;
  if (judgement.kind === 'review') return undecided(criterion, judgement, { places });
  return scored(criterion, judgement.kind, { note: judgement.note, places }, judgement.share);
}

async function allCriteria(findings: Findings, solution: Prepared, scheme: Scheme): Promise<CriterionResult[]> {
  const sources = decodedSources(solution.sources);
  const results: (CriterionResult | undefined)[] = [];
  for (const criterion of scheme.suite.criteria) {
    const found = findings.criteria.find(({ id }) => id === criterion.id);
    const result = found ?? (await sourceResult(criterion, solution.language ?? '', sources, scheme));
    // If the program could not be run, give no source marks either: they could be mistaken for its whole mark.
    results.push(
      result && !found && findings.verdict === 'JE'
        ? undecided(criterion, review('cannot-run', 'Not judged.'))
        : result,
    );
  }
  return results.filter((result) => result !== undefined);
}

async function marksWith(entry: string, files: readonly SubmittedFile[], scheme: Scheme): Promise<EntryMarks> {
  const solution = await prepared(files, scheme, entry);
  return { entry, criteria: await allCriteria(await findingsOfPrepared(solution, files, scheme), solution, scheme) };
}

/** Where the entry was a guess, the other files that could be it are marked too, to see whether the guess matters. */
async function entryReview(
  first: EntryMarks,
  files: readonly SubmittedFile[],
  scheme: Scheme,
): Promise<EntryReview | undefined> {
  const choice = entryChoice(files, scheme.options.pseudocode, scheme.suite.starter?.text);
  if (choice === undefined) return undefined;
  const likely = choice.rivals.filter(({ isLikely }) => isLikely);
  if (likely.length > MAX_RIVALS) {
    return tooManyEntries(
      first,
      likely.map(({ path }) => path),
      scheme.suite.criteria,
    );
  }
  const rivals = [];
  for (const { path, isLikely } of [...new Set([...likely, ...choice.rivals])].slice(0, MAX_RIVALS)) {
    rivals.push({ ...(await marksWith(path, files, scheme)), isLikely });
  }
  return (
    reviewOfEntry(first, rivals, scheme.suite.criteria) ?? reviewOfZero(first, choice, files, scheme.suite.criteria)
  );
}

/** Drops output files that the pupil handed in. An old `scores.txt` could be appended to, or pass as newly written. */
function withoutOldOutput(files: readonly SubmittedFile[], { cases }: Scheme): SubmittedFile[] {
  const written = writtenPaths(cases);
  return files.filter(({ path }) => !written.some((name) => `/${path}`.endsWith(`/${name}`)));
}

export async function markWork(submission: Submission, work: Work, scheme: Scheme): Promise<Marked> {
  const [files, workNotes] = work.kind === 'files' ? [withoutOldOutput(work.files, scheme), work.notes] : [[], []];
  const solution: Prepared =
    work.kind === 'files'
      ? await prepared(files, scheme)
      : { kind: 'no-program', reason: work.reason, language: undefined, entry: undefined, sources: [], notes: [] };
  const played = await findingsOfPrepared(solution, files, scheme);
  const findings = await unlessNothingToRun(played, solution.language, decodedSources(solution.sources), scheme);
  const asRun = await allCriteria(findings, solution, scheme);
  const { entry } = solution;
  const { driver, hasOnlyCalls } = scheme.suite.fitting;
  const isJudged = entry !== undefined && findings.verdict !== 'JE' && !hasOnlyCalls && !driver;
  const open = isJudged ? await entryReview({ entry, criteria: asRun }, files, scheme) : undefined;
  const criteria = open?.criteria ?? asRun;
  const result = {
    ...identityOf(submission),
    ...(solution.language !== undefined && { language: solution.language }),
    ...solution.runtime,
    ...(findings.board && { board: findings.board }),
    ...(findings.storyMap && { storyMap: findings.storyMap }),
    verdict: verdictOf(findings.verdict, criteria, {
      rubric: scheme.suite.criteria,
      story: scheme.suite.story,
    }),
    score: totalOf(criteria, 'score'),
    maxScore: totalOf(criteria, 'maxScore'),
    criteria,
    flags: [
      ...(open ? [reviewFlag(open.review)] : []),
      ...findings.flags,
      ...zeroFlags(findings, scheme.suite.criteria),
      ...[...workNotes, ...solution.notes].map((message) => ({ message })),
    ],
  };
  const sourcePaths = new Set([...solution.sources.map(({ path }) => path), ...(open?.rivals ?? [])]);
  const explained = diagnosed(result, decodedSources(solution.sources));
  return {
    result: explained,
    questions: findings.questions,
    differences: findings.differences,
    sourcePaths: [...sourcePaths],
  };
}
