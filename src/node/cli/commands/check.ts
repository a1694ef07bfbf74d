import { isAbsolute, relative } from 'node:path';
import { type Command, Option } from 'commander';
import type { CheckResult } from '../../../core/judge/result.js';
import { jsonOf } from '../../../core/report/json.js';
import { boardNotes } from '../../../core/report/runtime.js';
import { joinLines } from '../../../core/text/lines.js';
import { checkEach } from '../../check/check.js';
import { type CheckOptions, DEFAULT_RUNS, MAX_RUNS } from '../../check/options.js';
import { checkSummary, wordingHint } from '../../report/check/summary.js';
import {
  examples,
  formatOption,
  jobsOption,
  numberWithin,
  splitAtCommand,
  wholeNumber,
  withCommandFlags,
} from '../options.js';
import { exitCodeOf, printCase } from '../output/cases.js';
import { print, remark } from '../output/print.js';
import { progressBar } from '../output/progress.js';

interface CheckFlags extends CheckOptions {
  readonly format: 'text' | 'json' | 'tap' | 'junit';
}

/** Annotations need paths from the repository's root. GitHub reads stderr too, so JSON, TAP or XML has stdout to itself. */
async function annotate(result: CheckResult, format: CheckFlags['format']): Promise<void> {
  const fromRoot = (file: string): string => {
    const path = relative(process.env.GITHUB_WORKSPACE ?? '.', file);
    return path.startsWith('..') || isAbsolute(path) ? file : path;
  };
  const { annotations } = await import('../../report/check/text.js');
  const text = annotations({ ...result, cases: result.cases.map((each) => ({ ...each, file: fromRoot(each.file) })) });
  if (format === 'text') await print(text);
  else process.stderr.write(text);
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const { format } = flags;
  const progress = flags.generate === undefined ? undefined : progressBar('Trying inputs', flags.runs ?? DEFAULT_RUNS);
  const onWarning = (message: string): void => {
    progress?.clear();
    remark(message);
  };
  const result = await checkEach(paths, { ...flags, onWarning, onRun: progress?.advance }, (each, isReasonShared) => {
    progress?.clear();
    return printCase(each, format === 'text', isReasonShared);
  }).finally(progress?.clear);
  process.exitCode = exitCodeOf(result.cases);
  if (format === 'text')
    await print(wordingHint(result.cases) + joinLines(boardNotes([result])) + checkSummary(result.cases));
  if (format === 'json') await print(jsonOf(result));
  if (format === 'tap') await print((await import('../../report/check/tap.js')).checkTap(result));
  if (format === 'junit') await print((await import('../../report/check/junit.js')).checkJunit(result));
  if (process.env.GITHUB_ACTIONS === 'true') await annotate(result, format);
}

export function addCommand(program: Command, given: readonly string[]): void {
  const command = program
    .command('check')
    .usage('PATH... [options] [-- COMMAND...]')
    .summary('test a program against transcripts')
    .description(
      "Test a program against transcripts and pairs. With no command, test them against the exercise's reference.",
    )
    .argument('[paths...]', 'case files, folders to search, zips, or a problem package')
    .option('--exercise <exercise>', "a built-in's name, or an exercise's folder")
    .addOption(new Option('--book <book>', "the spells of Feud's reference").choices(['base', 'full']))
    .option('--accept-wording', 'pass a case that differs only in wording')
    .addOption(
      new Option('--compare <how>', 'compare pairs by lines, or as a contest does').choices(['text', 'tokens']),
    )
    .option('--tolerance <n>', 'compare tokens, and let numbers differ by this much', numberWithin(0, 1e9))
    .option('--checker <program>', 'judge pairs with your own checker')
    .option('--interactor <program>', 'connect the program to your own interactor')
    .addOption(
      new Option('--checker-style <style>', 'the convention that those two follow (default: kattis)').choices([
        'kattis',
        'testlib',
      ]),
    )
    .option('--validator-flags <flags>', "flags for Kattis's default validator, or for your checker")
    .option('--generate <program>', 'play the inputs that this program prints, and save a failure in the folder')
    .option('--against <program>', 'the program that gives their answers')
    .option('--runs <n>', `how many inputs to generate (default: ${DEFAULT_RUNS})`, wholeNumber(1, MAX_RUNS))
    .option('--update', "rewrite each failing case's expected output from the program's")
    .addOption(formatOption('text', 'json', 'tap', 'junit'))
    .addOption(jobsOption('cases run'));
  withCommandFlags(command)
    .addHelpText(
      'after',
      examples(
        'questjudge check worksheet.txt -- python3 feud.py',
        'questjudge check cases --format junit -- ./solution > report.xml',
        'questjudge check data.zip --tolerance 1e-6 -- solution.cpp',
        'questjudge check data --generate gen.py --against brute.py -- fast.cpp',
      ),
    )
    .action(async (all: string[], flags: CheckFlags) => {
      const [paths, command] = splitAtCommand(all, given);
      await check(paths, { ...flags, command });
    });
}
