import { mayHideErrors } from '../backends/newer-python/crashes.js';
import { newerThan, quietlyInWasm } from '../backends/newer-python/second-opinion.js';
import { review } from '../judge/review.js';
import { tooOld } from '../languages/versions.js';
import { markedUnderBestBoard } from './boards.js';
import { decodedSources, type Marked, markWork } from './mark-work.js';
import { withNearMiss } from './mending/near-miss.js';
import type { Scheme } from './scheme.js';
import { unmarked } from './scoring.js';
import type { Submission, Work } from './submission.js';

/**
 * A program with a bare `except` can go wrong on an older Python without crashing, so it is
 * marked on the newer one too, and keeps the mark that loses fewer points.
 */
async function markAtBest(submission: Submission, work: Work, scheme: Scheme): Promise<Marked> {
  const marked = await markedUnderBestBoard(scheme, (each) => markWork(submission, work, each));
  const { python, verdict } = marked.result;
  if (work.kind !== 'files' || !newerThan({ python }, scheme.host) || ['AC', 'CE', 'JE'].includes(verdict))
    return marked;
  if (!mayHideErrors(decodedSources(work.files.filter(({ path }) => marked.sourcePaths.includes(path))))) return marked;
  const newer = await markWork(submission, work, { ...scheme, options: quietlyInWasm(scheme.options) });
  const lostIn = ({ result }: Marked): number => result.maxScore - result.score;
  if (lostIn(newer) >= lostIn(marked)) return marked;
  if (scheme.options.backend !== 'native') return newer;
  const reason = `Not judged: ${tooOld('Python', { version: python ?? '' })}`;
  const findings = unmarked(scheme.suite.criteria, review('cannot-run', reason));
  const criteria = findings.criteria.filter(({ id }) => marked.result.criteria.some((each) => each.id === id));
  return {
    result: { ...marked.result, ...findings, criteria, score: 0, maxScore: 0 },
    sourcePaths: marked.sourcePaths,
  };
}

/** Marks one submission. If it fails by a slip of typing, the mended program is marked in the same way. */
export async function markSubmission(submission: Submission, scheme: Scheme): Promise<Marked> {
  const work = await submission.read();
  const marked = await markAtBest(submission, work, scheme);
  if (work.kind !== 'files') return marked;
  return withNearMiss(marked, work.files, scheme, (files) => markAtBest(submission, { ...work, files }, scheme));
}
