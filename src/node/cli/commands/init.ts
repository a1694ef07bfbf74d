import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { EXERCISE_FILE } from '../../../core/exercise/exercise-file.js';
import type { SchemeOptions } from '../../../core/marking/options.js';
import { InputError } from '../../../core/text/errors.js';
import { joinLines } from '../../../core/text/lines.js';
import { quote } from '../../../core/text/words.js';
import { initExercise } from '../../exercise/init.js';
import { nameOfFolder } from '../../exercise/locate.js';
import { filesInExamples } from '../../exercise/opened-files.js';
import { addWorksheetCases, readWorksheet } from '../../exercise/worksheet-cases.js';
import { isFolder } from '../../files/files.js';
import { backendOption } from '../backend-option.js';
import { examples } from '../options.js';
import { print, remark } from '../output/print.js';
import { verify } from './verify.js';

/** A path as one word for this machine's shell. A name on Windows can't hold a double quote. */
function quoted(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

interface InitFlags extends SchemeOptions {
  readonly solution: string;
  readonly examples?: string;
}

async function addExamples(folder: string, worksheet: readonly string[], flags: InitFlags): Promise<void> {
  const named = filesInExamples(worksheet, isFolder(flags.solution) ? flags.solution : dirname(flags.solution));
  const { cases, leftOut, data } = await addWorksheetCases(folder, worksheet, flags, remark, named);
  if (data.length > 0) await print(`Copied the data that your examples need: ${data.join(', ')}\n`);
  if (cases.length === 0) {
    const problem = `no example starts as your answer does; put each in a file of its own in ${join(folder, 'cases')}, and run "questjudge verify"`;
    throw new InputError(problem, { file: flags.examples });
  }
  const made = cases.map(
    ({ file, from, to }) => `Made ${file} from ${from === to ? `line ${from}` : `lines ${from} to ${to}`}.`,
  );
  const omitted = leftOut.map(({ number, text }) => `Left out line ${number}: ${quote(text.trim(), 70)}`);
  await print(`${joinLines([...made, ...omitted])}\n`);
}

async function init(folder: string, flags: InitFlags): Promise<void> {
  const worksheet = flags.examples === undefined ? undefined : readWorksheet(flags.examples, remark);
  const { data, cases, skipped } = initExercise(folder, flags.solution);
  if (data.length > 0) await print(`Copied the data that your answer opens: ${data.join(', ')}\n`);
  if (cases.length > 0) await print(`Made cases from your doctests: ${cases.join(', ')}\n`);
  if (skipped.length > 0)
    await print(`Left out the doctests of ${skipped.join(', ')}, as a call must fit on one line.\n`);
  const path = nameOfFolder(folder);
  const [verifying, marking] = [
    `questjudge verify ${quoted(path)}`,
    `questjudge mark ${quoted(path)} class/ --out marks/`,
  ];
  const made = `Made ${join(folder, EXERCISE_FILE)}.`;
  if (worksheet) {
    await print(`${made}\n`);
    await addExamples(folder, worksheet, flags);
    await verify(path, { sandbox: flags.sandbox, backend: flags.backend, format: 'text' });
    const next = process.exitCode
      ? `Correct the example or your answer in ${folder}, and then: ${verifying}`
      : `Next: ${marking}`;
    await print(`\n${next}\n`);
    return;
  }
  await print(`${made} Next:
  1. ${cases.length > 0 ? 'For a dialogue too, paste' : 'Paste'} a transcript from your worksheet into ${join(folder, 'cases', 'example.txt')}
  2. ${verifying}
  3. ${marking}
`);
}

export function addCommand(program: Command): void {
  program
    .command('init')
    .summary('make an exercise from your model answer')
    .description(
      'Make an exercise folder round your model answer. With --examples it gets its cases too, and is verified.',
    )
    .argument('<folder>', 'the folder to make')
    .requiredOption('--solution <file>', 'your model answer: a file or a folder, in any language that mark runs')
    .option('--examples <file>', "your worksheet's examples, pasted into one text file")
    .addOption(backendOption())
    .option('--no-sandbox', 'run your answer unprotected')
    .addHelpText('after', examples('questjudge init ticket --solution model.py --examples worksheet.txt'))
    .action(init);
}
