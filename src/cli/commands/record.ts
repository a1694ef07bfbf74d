import type { Command } from 'commander';
import { InputError } from '../../text/errors.js';
import type { RecordFlags } from '../record.js';
import { examples } from './options.js';
import { splitAtCommand, withCommandFlags } from './program-flags.js';

export function addRecord(program: Command, given: readonly string[]): void {
  const command = program
    .command('record')
    .usage('FILE [options] -- COMMAND...')
    .summary('play a program, and save the dialogue as a case')
    .description('Play a program, and save the dialogue as a marked transcript. Piped answers are played for you.')
    .argument('[file...]', 'the .transcript file to write')
    .option('--force', 'replace the file if it exists');
  withCommandFlags(command)
    .addHelpText(
      'after',
      examples(
        'questjudge record brew.transcript -- python3 feud.py',
        'questjudge record brew.transcript -- ./feud < answers.in',
      ),
    )
    .action(async (all: string[], flags: RecordFlags) => {
      const [[file, ...others], command] = splitAtCommand(all, given);
      if (file === undefined || others.length > 0 || command === undefined) {
        throw new InputError('record needs one file and a command; write "questjudge record FILE -- COMMAND"');
      }
      await (await import('../record.js')).record(file, { ...flags, command });
    });
}
