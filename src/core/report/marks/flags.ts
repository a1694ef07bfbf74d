import type { Flag, MarkResult, SubmissionResult } from '../../marking/result.js';
import { mendedSentence } from '../mended-sentence.js';
import { taskLabel } from './questions.js';

/** All that the teacher is told about a submission: any near miss, and then its flags. */
export function flagsOf(result: MarkResult, submission: SubmissionResult): Flag[] {
  const nearMisses = (submission.tasks ?? [submission]).flatMap(({ id, mended }) =>
    mended ? { message: taskLabel(result, { task: id }) + mendedSentence(result, submission, mended) } : [],
  );
  return [...nearMisses, ...submission.flags];
}
