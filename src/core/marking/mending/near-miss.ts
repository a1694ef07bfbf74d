// Marks a failing program again with its slips of typing corrected.
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { isRun } from '../../exercise/rubric.js';
import type { SourceFile, SubmittedFile } from '../../languages/submitted-file.js';
import { decodedSources, type Marked } from '../mark-work.js';
import type { CriterionResult, Mended, SubmissionResult } from '../result.js';
import type { Scheme } from '../scheme.js';
import { toHundredths } from '../scoring.js';
import { verdictOf } from '../verdict.js';
import { likeliestMends } from './likeliest.js';
import type { Mend } from './search.js';

/** How many of a program's files are searched for slips, from its entry on. */
const MAX_FILES = 5;

type FilesMarker = (files: readonly SubmittedFile[]) => Promise<Marked>;

interface MarkedMend {
  readonly mend: Mend;
  readonly marked: Marked;
}

function failsARun({ criteria }: SubmissionResult, { suite }: Scheme): boolean {
  const ids = suite.criteria.filter(isRun).map(({ id }) => id);
  return criteria.some(({ id, status }) => status === 'failed' && ids.includes(id));
}

function marksOf({ marked }: MarkedMend): string {
  return marked.result.criteria.map(({ id, status, score }) => `${id} ${status} ${score}`).join();
}

/** It scores more, or waits for the teacher where the program as handed in fails. */
function isGain(mended: SubmissionResult, own: SubmissionResult): boolean {
  const hasFailed = (id: string): boolean => own.criteria.some((each) => each.id === id && each.status === 'failed');
  if (mended.verdict === 'JE') return false;
  if (mended.score !== own.score) return mended.score > own.score;
  return mended.criteria.some(({ id, status }) => status === 'undecided' && hasFailed(id));
}

function changesOf(given: string, text: string): Mended['changes'] {
  const before = given.split('\n');
  return text.split('\n').flatMap((line, index) => (line === before[index] ? [] : { line: index + 1, text: line }));
}

/** The marks as handed in, of the criteria that the mend changes. */
function unmendedOf(own: SubmissionResult, mended: SubmissionResult): CriterionResult[] {
  return own.criteria.flatMap(({ id, status, score, maxScore }) => {
    const isSame = mended.criteria.some((each) => each.id === id && each.status === status && each.score === score);
    return isSame ? [] : { id, status, score, maxScore };
  });
}

function withMend(own: Marked, source: SourceFile, { mend, marked }: MarkedMend, scheme: Scheme): Marked {
  const { score, maxScore, criteria } = marked.result;
  const changes = changesOf(source.text, mend.text);
  const mended = { score, maxScore, file: source.path, changes, slips: mend.slips, criteria };
  const { typoCost, story, criteria: rubric } = scheme.suite;
  if (typoCost === undefined) return { ...own, result: { ...own.result, mended } };
  const cost = toHundredths(typoCost * mend.slips.length);
  const unmended = unmendedOf(own.result, marked.result);
  const verdict = verdictOf(own.result.verdict, criteria, { rubric, story });
  return { ...marked, result: { ...marked.result, verdict, mended: { ...mended, cost, unmended } } };
}

/**
 * The same marks, and what a mended program would get if that is more. The tests never choose between mends, since that
 * could correct the logic: if a line may belong inside a loop or after it, and the marks differ, there is no mend.
 */
export async function withNearMiss(
  own: Marked,
  files: readonly SubmittedFile[],
  scheme: Scheme,
  mark: FilesMarker,
): Promise<Marked> {
  const { language, verdict } = own.result;
  if (language === undefined || !failsARun(own.result, scheme)) return own;
  const ownFiles = own.sourcePaths.slice(0, MAX_FILES).flatMap((path) => files.filter((file) => file.path === path));
  for (const { path, text: written } of decodedSources(ownFiles)) {
    const text = written.replace(/\r\n?/g, '\n');
    const file = { text, language, board: scheme.options.board, starts: verdict !== 'CE' };
    const tried: MarkedMend[] = [];
    for (const mend of await likeliestMends(scheme.host, file)) {
      const bytes = utf8fromString(mend.text);
      const marked = await mark(files.map((each) => (each.path === path ? { path, bytes } : each)));
      if (marked.result.verdict === 'CE') continue;
      tried.push({ mend, marked });
      if (!isGain(marked.result, own.result) || new Set(tried.map(marksOf)).size > 1) return own;
    }
    if (tried[0]) return withMend(own, { path, text }, tried[0], scheme);
  }
  return own;
}
