import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { applyDecisions } from '../../../core/marking/decisions/apply-decisions.js';
import { decisionRemarks } from '../../../core/marking/decisions/decision-remarks.js';
import type { NamedPupil } from '../../../core/marking/decisions/match-entries.js';
import { type Decisions, readDecisions } from '../../../core/marking/decisions/read-decisions.js';
import { openCriteria } from '../../../core/marking/open-criteria.js';
import type { MarkOptions } from '../../../core/marking/options.js';
import type { MarkResult } from '../../../core/marking/result.js';
import { jsonOf } from '../../../core/report/json.js';
import { isUnjudged, openPoints } from '../../../core/report/marks/scores.js';
import { submissionForPupil } from '../../../core/report/pupil-view.js';
import { InputError } from '../../../core/text/errors.js';
import { disk } from '../../files/disk.js';
import { type MarkedClass, markClass } from '../../marking/mark-class.js';
import { type MarkRequest, submissionsFor } from '../../marking/request.js';
import { readGradebook } from '../../school/gradebook/read-gradebook.js';
import { backendOption } from '../backend-option.js';
import { examples, formatOption, jobsOption, numberWithin, seedOption } from '../options.js';
import { stdoutColours } from '../output/colour.js';
import { EXIT, print, remark, warn } from '../output/print.js';
import { progressBar } from '../output/progress.js';

interface MarkFlags extends MarkOptions {
  readonly format: 'text' | 'json' | 'csv' | 'junit' | 'gradescope';
  readonly out?: string;
  readonly gradebook?: string;
  readonly gradeColumn?: string;
  readonly maxGrade?: number;
  readonly passMark?: number;
  readonly partMarks?: boolean;
  readonly failUnder?: number;
}

async function rendered(result: MarkResult, format: MarkFlags['format']): Promise<string> {
  switch (format) {
    case 'text':
      return (await import('../../../core/report/marks/text.js')).marksText(result, stdoutColours());
    case 'json':
      return jsonOf(result);
    case 'csv':
      return (await import('../../report/marks/csv.js')).marksCsv(result);
    case 'junit':
      return (await import('../../report/marks/junit.js')).marksJunit(result);
    case 'gradescope':
      return (await import('../../../core/report/marks/gradescope.js')).gradescopeJson(result);
  }
}

/** For `--fail-under`, a criterion that could not be decided counts as failed, unless it is always the teacher's. */
function exitCodeOf(result: MarkResult, failUnder = 0): number {
  if (result.submissions.some((submission) => isUnjudged(result, submission))) return EXIT.ourFault;
  const isUnder = result.submissions.some((submission) => {
    const open = openPoints(result, submission);
    return 100 * submission.score < failUnder * (submission.maxScore + open) - 1e-9;
  });
  return isUnder ? EXIT.failed : EXIT.done;
}

function requestOf(exercise: string, submissions: string, flags: MarkFlags): MarkRequest {
  const { format, out, failUnder, jobs, decisions, ...rest } = flags;
  const { gradebook: file, gradeColumn, maxGrade, passMark, partMarks, ...options } = rest;
  const gradebook = file === undefined ? undefined : { file, gradeColumn, maximum: maxGrade, passMark, partMarks };
  return { exercise, submissions, decisions, gradebook, options };
}

/** Marks the class and prints its final marks. `decisionsFile` is asked twice, as `review` may write one meanwhile. */
async function markAndPrint(
  request: MarkRequest,
  flags: MarkFlags,
  decisionsFile: () => string | undefined,
  knownNames: readonly NamedPupil[] = [],
): Promise<{ marked: MarkedClass; decisions: Decisions; result: MarkResult }> {
  const { exercise, submissions: path } = request;
  const submissions = await submissionsFor(request, flags.out, warn);
  if (flags.format === 'gradescope' && submissions.length > 1)
    throw new InputError('Gradescope takes one submission; add --single');

  const progress = progressBar('Marking', submissions.length);
  const options = { ...flags, decisions: decisionsFile(), knownNames, onWarning: remark };
  const marked = await markClass(exercise, path, submissions, options, progress.advance).finally(progress.clear);
  const decisions = readDecisions(disk, decisionsFile(), () => {});
  const result = applyDecisions(marked, decisions);
  process.exitCode = exitCodeOf(result, flags.failUnder);
  await print(await rendered(result, flags.format));
  for (const { name, verdict, flags: notes } of result.submissions.map(submissionForPupil)) {
    if (verdict === 'JE' && flags.format !== 'text') remark(`${name}: ${notes[0]?.message}`);
  }
  return { marked, decisions, result };
}

function hasOpenWork(result: MarkResult): boolean {
  return result.questions.length > 0 || result.submissions.some((each) => openCriteria(result, each).length > 0);
}

/** Bad flags and files are refused before anything is marked. */
async function markInto(out: string, given: MarkRequest, flags: MarkFlags): Promise<void> {
  const { checkMarksFolder } = await import('../../out-folder/marks.js');
  const { carriedOver, decisionsToRead, nextRun, writeRun } = await import('../../out-folder/marking-run.js');
  const { withLock } = await import('../../out-folder/lock.js');
  const { checkApartFromExercise } = await import('../../out-folder/apart-from-exercise.js');
  checkApartFromExercise(out, given.exercise);
  checkMarksFolder(out, flags.gradebook);
  const gradebook = given.gradebook && readGradebook(given.gradebook.file, given.gradebook, warn);
  await withLock(out, async () => {
    const { request, knownNames } = carriedOver(out, given);
    const { marked, decisions, result } = await markAndPrint(
      request,
      flags,
      () => decisionsToRead(out, request),
      knownNames,
    );
    const inputs = { decisions, gradebook, sourcesOf: marked.sourcesOf, warn };
    for (const line of await writeRun(out, nextRun(out, request, marked), inputs)) remark(line);
    if (flags.format !== 'text') return;
    remark(`The report is ${join(out, 'index.html')}`);
    if (hasOpenWork(result))
      remark(`To decide what is open, run: questjudge review ${/^[\w./-]+$/.test(out) ? out : `"${out}"`}`);
  });
}

async function mark(exercise: string, path: string, flags: MarkFlags): Promise<void> {
  const request = requestOf(exercise, path, flags);
  if (flags.out !== undefined) return markInto(flags.out, request, flags);
  if (flags.gradebook !== undefined) throw new InputError('the filled-in gradebook needs a place; add --out FOLDER');
  const { marked, decisions, result } = await markAndPrint(request, flags, () => flags.decisions);
  for (const line of decisionRemarks(marked, decisions, result)) remark(line);
  if (flags.format === 'text' && result.questions.length > 0)
    remark('To answer, mark again with --out FOLDER, and run: questjudge review FOLDER');
}

export function addCommand(program: Command): void {
  program
    .command('mark')
    .summary('mark a whole class')
    .description("Mark a class against an exercise's rubric, with the shortest input that shows each bug.")
    .argument('<exercise>', "characters, feud, adventure, or an exercise's folder")
    .argument('<submissions>', 'a folder with a file or folder for each pupil, or a Moodle, Canvas or Teams download')
    .option('--single', 'the path is one submission')
    .option('--out <folder>', 'write the report, the marks and a feedback page for each pupil here')
    .addOption(formatOption('text', 'json', 'csv', 'junit', 'gradescope'))
    .option('--decisions <file>', 'your answers, points and comments (default: decisions.yaml in the out folder)')
    .option('--gradebook <file>', 'fill in a copy of this Moodle worksheet or Canvas export; needs --out')
    .option('--grade-column <name>', "the gradebook's column for this assignment")
    .option('--max-grade <points>', "the column's full marks, where the gradebook doesn't say", numberWithin(0.01, 1e6))
    .option(
      '--pass-mark <percent>',
      'the least that is complete, in a complete/incomplete Canvas column',
      numberWithin(0, 100),
    )
    .addOption(
      new Option('--part-marks', 'the Canvas column is for points, whatever it looks like').conflicts('passMark'),
    )
    .option('--assignment <name>', 'the assignment to take from a Teams download')
    .option('--pseudocode', 'take files in no other language, such as .txt, as pseudocode')
    .addOption(jobsOption('submissions are marked'))
    .addOption(seedOption('the seed of the generated tests'))
    .addOption(backendOption())
    .option('--no-sandbox', "run pupils' programs unprotected")
    .option('--fail-under <percent>', 'exit with 1 if anyone scores less', numberWithin(0, 100))
    .addHelpText(
      'after',
      examples(
        'questjudge mark feud class/ --out marks/',
        'questjudge mark feud download.zip --gradebook worksheet.csv --out marks/',
        'questjudge mark ./ticket mine.py --single',
      ),
    )
    .action(mark);
}
