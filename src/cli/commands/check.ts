import { type Command, Option } from 'commander';
import type { CheckFlags } from '../check.js';
import { examples } from './options.js';
import { formatOption, jobsOption, splitAtCommand, withCommandFlags } from './program-flags.js';

export function addCheck(program: Command, given: readonly string[]): void {
  const command = program
    .command('check')
    .usage('PATH... [options] [-- COMMAND...]')
    .summary('test a program against transcripts')
    .description(
      "Test a program against transcripts and pairs. With no command, test them against the exercise's reference.",
    )
    .argument('[paths...]', 'case files, or folders to search')
    .option('--exercise <exercise>', "a built-in's name, or an exercise's folder")
    .addOption(new Option('--book <book>', "the spells of Feud's reference").choices(['base', 'full']))
    .option('--accept-wording', 'pass a case that differs only in wording')
    .option('--validator-flags <flags>', "compare pairs as Kattis's default validator does, with these flags")
    .option('--update', "rewrite each failing case's expected output from the program's")
    .addOption(formatOption('text', 'json', 'tap', 'junit'))
    .addOption(jobsOption('cases run'));
  withCommandFlags(command)
    .addHelpText(
      'after',
      examples(
        'questjudge check worksheet.txt -- python3 feud.py',
        'questjudge check cases --format junit -- ./solution > report.xml',
        'questjudge check data --validator-flags "float_tolerance 1e-6" -- node main.js',
      ),
    )
    .action(async (all: string[], flags: CheckFlags) => {
      const [paths, command] = splitAtCommand(all, given);
      await (await import('../check.js')).check(paths, { ...flags, command });
    });
}
