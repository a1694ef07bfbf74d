import { join } from 'node:path';
import { fillGradebook, gradebookRemarks } from '../marking/gradebook/fill-gradebook.js';
import { readGradebook } from '../marking/gradebook/read-gradebook.js';
import { findSubmissions } from '../marking/intake/find-submissions.js';
import { markClass } from '../marking/mark-class.js';
import type { MarkOptions } from '../marking/options.js';
import type { MarkResult } from '../marking/result.js';
import { InputError } from '../text/errors.js';
import { stdoutColours } from './colour.js';
import { optimiseLess } from './optimise-less.js';
import { EXIT, jsonOf, print, remark, warn } from './outcome.js';
import { progressBar } from './progress.js';

export interface MarkFlags extends MarkOptions {
  readonly format: 'text' | 'json' | 'csv' | 'junit' | 'gradescope';
  readonly out?: string;
  readonly gradebook?: string;
  readonly gradeColumn?: string;
  readonly maxGrade?: number;
  readonly failUnder?: number;
}

async function rendered(result: MarkResult, format: MarkFlags['format']): Promise<string> {
  switch (format) {
    case 'text':
      return (await import('../report/marks-text.js')).marksText(result, stdoutColours());
    case 'json':
      return jsonOf(result);
    case 'csv':
      return (await import('../report/marks-csv.js')).marksCsv(result);
    case 'junit':
      return (await import('../report/marks-junit.js')).marksJunit(result);
    case 'gradescope':
      return (await import('../report/gradescope.js')).gradescopeJson(result);
  }
}

/** A mark that waits for the teacher is not known to reach the bar, unless its open points can't keep it below. */
function exitCodeOf({ submissions, rubric }: MarkResult, failUnder = 0): number {
  if (submissions.some(({ verdict }) => verdict === 'JE')) return EXIT.ourFault;
  const isUnder = submissions.some(({ score, maxScore, criteria }) => {
    const open = rubric.filter(
      ({ id, kind }) => kind !== 'teacher' && criteria.some((each) => each.id === id && each.status === 'undecided'),
    );
    return 100 * score < failUnder * open.reduce((sum, { points }) => sum + points, maxScore) - 1e-9;
  });
  return isUnder ? EXIT.failed : EXIT.done;
}

/** `questjudge mark`. All that can be refused is refused before anything is marked. */
export async function mark(exercise: string, path: string, flags: MarkFlags): Promise<void> {
  const { out, gradebook: gradebookFile, gradeColumn, maxGrade: maximum, assignment } = flags;
  if (gradebookFile !== undefined && out === undefined)
    throw new InputError('the filled-in gradebook needs a place; add --out FOLDER');
  const writer = out === undefined ? undefined : { out, ...(await import('./marks-folder.js')) };
  writer?.checkMarksFolder(writer.out, gradebookFile);
  const gradebook =
    gradebookFile === undefined ? undefined : readGradebook(gradebookFile, { gradeColumn, maximum }, warn);
  const ignore = [out, gradebookFile].filter((each) => each !== undefined);
  const submissions = await findSubmissions(path, { single: flags.single === true, ignore, assignment, warn });
  if (flags.format === 'gradescope' && submissions.length > 1)
    throw new InputError('Gradescope takes one submission; add --single');

  optimiseLess();
  const progress = progressBar('Marking', submissions.length);
  const { result, sourcesOf } = await markClass(
    exercise,
    path,
    submissions,
    { ...flags, onWarning: remark },
    progress.advance,
  ).finally(progress.clear);
  process.exitCode = exitCodeOf(result, flags.failUnder);
  await print(await rendered(result, flags.format));
  for (const { name, verdict, flags: notes } of result.submissions) {
    if (verdict === 'JE' && flags.format !== 'text') remark(`${name}: ${notes[0]?.message}`);
  }
  if (writer === undefined) return;

  const filled = gradebook && fillGradebook(gradebook, result);
  const remarks = filled && gradebookRemarks(filled);
  await writer.writeMarksFolder(writer.out, result, { sourcesOf, gradebook: filled?.bytes, remarks, warn });
  for (const line of remarks ?? []) remark(line);
  if (flags.format === 'text') remark(`The report is ${join(writer.out, 'index.html')}`);
}
