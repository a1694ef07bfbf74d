// What `mark` leaves in the out folder for `review`: enough to rewrite every report without the download.

import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { InputAnswer } from '../../core/exercise/inputs.js';
import type { Answer } from '../../core/judge/answers.js';
import type { SourceFile } from '../../core/languages/submitted-file.js';
import { pupilsOf, type ToolMarks } from '../../core/marking/decisions/apply-decisions.js';
import type { InTask } from '../../core/marking/decisions/read-decisions.js';
import type { CriterionResult, MarkResult, Question, SubmissionResult } from '../../core/marking/result.js';
import { verdictOf } from '../../core/marking/verdict.js';
import { BUILT_INS } from '../exercise/locate.js';
import type { MarkRequest } from '../marking/request.js';
import { digest, isOurs, readManifest, SAVED } from './manifest.js';
import type { OutFile } from './replace-files.js';

/** Raise it when `SavedRun` changes, and add a step to `migrated`. */
const VERSION = 2;
const RUN = `${SAVED}/run.json`;
export const SAVED_SHEET = `${SAVED}/sheet`;

/** One marking of a class, before her points and comments. */
export interface MarkingRun extends ToolMarks {
  readonly request: MarkRequest;
  /** Her answers about words and about inputs, as they were when the programs were judged. */
  readonly answers: readonly InTask<Answer>[];
  readonly inputs: readonly InTask<InputAnswer>[];
  /** Every question so far, so that she can change an answer after it has settled its question. */
  readonly asked: readonly Question[];
  /** Who is new or changed, since the run before or in one whose list she has not seen. */
  readonly changes: readonly string[];
  /** `review` has shown her those. */
  readonly areChangesSeen?: boolean | undefined;
}

export interface SavedRun extends MarkingRun {
  /** A digest of the decisions that the reports show. */
  readonly reported: string;
  /** What the reports say of the class as a whole. */
  readonly remarks: readonly string[];
}

function withPaths(request: MarkRequest, convert: (path: string) => string): MarkRequest {
  const { exercise, submissions, decisions, gradebook } = request;
  return {
    ...request,
    exercise: BUILT_INS.includes(exercise) ? exercise : convert(exercise),
    submissions: convert(submissions),
    decisions: decisions && convert(decisions),
    gradebook: gradebook && { ...gradebook, file: convert(gradebook.file) },
  };
}

/** Its paths start from the out folder, so that a folder which holds both the work and the marks can be moved. */
export function runFile(folder: string, run: SavedRun): OutFile {
  // Without the slash, a folder named `feud` would be taken for the built-in.
  const request = withPaths(run.request, (path) => `${relative(folder, path) || '.'}/`);
  return [RUN, JSON.stringify({ ...run, request, version: VERSION })];
}

type StoredRun =
  (Omit<SavedRun, 'knownNames' | 'inputs'> & { readonly version: 1 }) | (SavedRun & { readonly version: 2 });

/** Version 1 gave an undecided criterion one note, which may quote a hidden run. It is kept from the pupil if anything ran. */
function withRule(criterion: CriterionResult, { language, verdict }: SubmissionResult): CriterionResult {
  if (criterion.status !== 'undecided') return criterion;
  if (language === undefined && verdict === 'CE')
    return { ...criterion, rule: 'no-program', pupilNote: criterion.note };
  return { ...criterion, pupilNote: 'Your teacher will decide this.' };
}

/** Version 1 had no `UD`. It gave the runs' verdict, and `crashExcused` beside an `RE` that was left to the teacher. */
function withCurrentVerdicts(result: MarkResult): MarkResult {
  const submissions = result.submissions.map(
    ({ crashExcused, ...each }: SubmissionResult & { crashExcused?: true }) => ({
      ...each,
      criteria: each.criteria.map((criterion) => withRule(criterion, each)),
      verdict: verdictOf(crashExcused ? 'WA' : each.verdict, each.criteria, result),
    }),
  );
  return { ...result, submissions };
}

/** Version 1 had questions about words alone, so they had no `kind`. */
function aboutWords(question: Question): Question {
  return { ...question, kind: 'words' };
}

/** A stored run in today's form. Nothing, if a later version wrote it. */
function migrated(stored: StoredRun): SavedRun | undefined {
  // Version 1 accepted an entry only under the report's name, so the report's names are all the known ones.
  if (stored.version === 1)
    return migrated({
      ...stored,
      result: withCurrentVerdicts({ ...stored.result, questions: stored.result.questions.map(aboutWords) }),
      asked: stored.asked.map(aboutWords),
      inputs: [],
      knownNames: pupilsOf(stored),
      version: 2,
    });
  const { version, ...run } = stored;
  return version === VERSION ? run : undefined;
}

/** Nothing, if the folder has no run that this version can read. */
export function readSavedRun(folder: string): SavedRun | undefined {
  if (!isOurs(folder, RUN, readManifest(folder))) return undefined;
  const run = migrated(JSON.parse(readFileSync(join(folder, RUN), 'utf8')));
  return run && { ...run, request: withPaths(run.request, (path) => resolve(folder, path)) };
}

function sourcesPath(name: string): string {
  return `${SAVED}/${digest(name)}.json`;
}

export function sourcesFile(name: string, sources: readonly SourceFile[]): OutFile {
  return [sourcesPath(name), JSON.stringify(sources)];
}

export function readSavedSources(folder: string, name: string): SourceFile[] {
  return JSON.parse(readFileSync(join(folder, sourcesPath(name)), 'utf8'));
}
