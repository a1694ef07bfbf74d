import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { SourceFile } from '../../core/languages/submitted-file.js';
import type { CriterionResult, MarkResult } from '../../core/marking/result.js';
import { classPage } from '../../core/report/class-page/page.js';
import { feedbackPage } from '../../core/report/feedback-page/page.js';
import { jsonOf } from '../../core/report/json.js';
import { SIMILAR_PAGE, similarPage } from '../../core/report/similar/page.js';
import { hasMap, mapPage } from '../../core/report/story/pupil-map.js';
import { InputError, type Warn } from '../../core/text/errors.js';
import { joinLines } from '../../core/text/lines.js';
import { CASE_FILES_SUFFIX, readDataFiles } from '../../core/transcript/data-files.js';
import { disk } from '../files/disk.js';
import { fileError } from '../files/files.js';
import { marksCsv } from '../report/marks/csv.js';
import { feedbackZip, type HandBack } from '../school/hand-back/feedback-zip.js';
import { checkOutFolder } from './check-folder.js';
import { fileStems } from './file-stems.js';
import { readManifest } from './manifest.js';
import { checkOwner } from './owner.js';
import { type OutFile, replaceFiles } from './replace-files.js';

export const RESULTS = 'results.json';
const ALWAYS_WRITTEN = [RESULTS, 'marks.csv', 'index.html'];
const GRADEBOOK = 'gradebook.csv';

export interface MarksExtras {
  /** Called for one pupil at a time, so that a large class needs no more memory. */
  sourcesOf(name: string): Promise<readonly SourceFile[]>;
  /** The exercise's folder, from which a case's own files are copied beside a failure that needs them. */
  readonly exercise?: string | undefined;
  /** The filled-in copy of the teacher's gradebook. */
  readonly gradebook?: Uint8Array | undefined;
  /** Where the pupils' pages go in feedback.zip, for a Moodle or Canvas download. */
  readonly handBack?: HandBack | undefined;
  /** Sentences about the class as a whole, for the "Needs your eye" section. */
  readonly remarks?: readonly string[] | undefined;
  /** What `review` will need. */
  readonly saved?: AsyncIterable<OutFile> | undefined;
  /** Reports each of the teacher's files that was renamed because it was in the way. */
  readonly warn: Warn;
}

function checkGradebook(folder: string, gradebookFile: string): void {
  if (!existsSync(folder) || !existsSync(gradebookFile) || !statSync(folder).isDirectory()) return;
  const path = relative(realpathSync(folder), realpathSync(gradebookFile)).replaceAll(sep, '/');
  if (path.toLowerCase() === GRADEBOOK || readManifest(folder).has(path)) {
    throw new InputError('the results would replace this gradebook; move or rename it', { file: gradebookFile });
  }
}

/** Refuses an out folder that can't be written, or in which the results would displace the teacher's own files. */
export function checkMarksFolder(folder: string, gradebookFile?: string): void {
  try {
    if (gradebookFile !== undefined) checkGradebook(folder, gradebookFile);
  } catch (error) {
    throw fileError(error, folder);
  }
  checkOwner(folder, 'mark');
  const files = gradebookFile === undefined ? ALWAYS_WRITTEN : [...ALWAYS_WRITTEN, GRADEBOOK];
  checkOutFolder(folder, files, ['feedback', 'cases']);
}

/** A failure as a case that `check` replays. */
function savedCase(
  stem: string,
  { transcript, isCalls, args, filesFolder }: CriterionResult,
  { exercise }: MarksExtras,
): OutFile[] {
  if (transcript === undefined) return [];
  const own = filesFolder && exercise ? readDataFiles(disk, join(exercise, filesFolder)) : [];
  const folder = `${stem}${CASE_FILES_SUFFIX}`;
  return [
    [`${stem}.${isCalls ? 'calls' : 'transcript'}`, transcript],
    ...(args ? [[`${stem}.args`, joinLines(args)] satisfies OutFile] : []),
    ...own.map(({ path, bytes }): OutFile => [`${folder}/${path}`, bytes]),
  ];
}

async function* marksFiles(result: MarkResult, extras: MarksExtras): AsyncGenerator<OutFile> {
  const pupilStem = fileStems(result.submissions.map(({ name }) => name));
  const criterionStem = fileStems(result.rubric.map(({ id }) => id));
  const pageOf = (name: string): string => `feedback/${pupilStem(name)}.html`;
  const mapOf = (name: string): string => `maps/${pupilStem(name)}.html`;
  const pages = new Map<string, string>();
  for (const submission of result.submissions) {
    const { name, criteria } = submission;
    const page = feedbackPage(result, submission, await extras.sourcesOf(name));
    if (extras.handBack) pages.set(name, page);
    yield [pageOf(name), page];
    if (hasMap(submission)) yield [mapOf(name), mapPage(result, submission)];
    for (const criterion of criteria)
      yield* savedCase(`cases/${pupilStem(name)}/${criterionStem(criterion.id)}`, criterion, extras);
  }
  if (extras.gradebook) yield [GRADEBOOK, extras.gradebook];
  if (extras.handBack?.paths.size) yield ['feedback.zip', feedbackZip(extras.handBack, pages)];
  if (result.similar?.length) yield [SIMILAR_PAGE, await similarPage(result, extras.sourcesOf)];
  // Without the byte order mark, Excel would not read it as UTF-8.
  yield ['marks.csv', `\ufeff${marksCsv(result)}`];
  yield ['index.html', classPage(result, pageOf, extras.remarks, mapOf)];
  yield [RESULTS, jsonOf(result)];
  yield* extras.saved ?? [];
}

/** Writes all of `mark --out`, in place of what an earlier run wrote there. */
export async function writeMarksFolder(folder: string, result: MarkResult, extras: MarksExtras): Promise<void> {
  checkOwner(folder, 'mark');
  return replaceFiles(folder, marksFiles(result, extras), extras.warn);
}
