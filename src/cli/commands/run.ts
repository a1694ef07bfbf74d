import type { Command } from 'commander';
import { run } from '../run.js';
import { examples, withEngineFlags } from './options.js';

export function addRun(program: Command): void {
  withEngineFlags(program.command('run'))
    .summary("print an exercise's expected lines for some input")
    .description("Print an exercise's expected lines for some input, or play it in a terminal.")
    .argument('[exercise]', "characters or feud; without it, the input's first line decides")
    .argument('[input-file]', 'read this rather than stdin')
    .addHelpText(
      'after',
      examples(
        'questjudge run characters < warrior.in',
        'questjudge run feud --book full',
        'questjudge run worksheet.txt',
      ),
    )
    .action(run);
}
