import { warnerOf } from '../../core/engines/library.js';
import { applyDecisions } from '../../core/marking/decisions/apply-decisions.js';
import { decisionRemarks } from '../../core/marking/decisions/decision-remarks.js';
import { readDecisions } from '../../core/marking/decisions/read-decisions.js';
import type { MarkOptions } from '../../core/marking/options.js';
import type { MarkResult } from '../../core/marking/result.js';
import { abortable } from '../backends/abortable.js';
import { disk } from '../files/disk.js';
import { markClass } from './mark-class.js';
import { submissionsFor } from './request.js';

/**
 * Marks a class, and returns what `questjudge mark --format json` prints.
 *
 * @param exercise A built-in's name, or an exercise's folder.
 * @param submissions A folder with a file or a folder for each pupil, or a school's download.
 * @throws {InputError} if the exercise or the path can't be understood.
 * @throws {SetupError} if `backend` is `native`, there is no sandbox, and `sandbox` is not false.
 */
export async function mark(exercise: string, submissions: string, options: MarkOptions = {}): Promise<MarkResult> {
  return abortable(options, (own) => markAndDecide(exercise, submissions, own));
}

async function markAndDecide(exercise: string, submissions: string, options: MarkOptions): Promise<MarkResult> {
  const request = { exercise, submissions, decisions: options.decisions, options };
  const found = await submissionsFor(request, undefined, warnerOf(options));
  const marked = await markClass(exercise, submissions, found, options);
  const decisions = readDecisions(disk, options.decisions, () => {});
  const result = applyDecisions(marked, decisions);
  for (const remark of decisionRemarks(marked, decisions, result))
    warnerOf(options)(remark, { file: options.decisions });
  return result;
}
