import { type Command, Option } from 'commander';
import { MAX_SEED } from '../../dialogue/random.js';
import { DEFAULT_MAX_STEPS } from '../../pseudocode/limits.js';
import { run } from '../run.js';
import { examples, wholeNumber, withEngineFlags } from './options.js';

export function addRun(program: Command): void {
  withEngineFlags(program.command('run'))
    .summary("print an exercise's expected lines for some input, or run pseudocode")
    .description(
      "Print an exercise's expected lines for some input, play it in a terminal, or run a pseudocode program.",
    )
    .argument(
      '[exercise]',
      "characters, feud, adventure, an exercise's folder or FILE.pseudo; without it, the input's first line decides",
    )
    .argument('[input-file]', 'read this rather than stdin')
    .option('--pseudocode', 'take the file as pseudocode, whatever its extension')
    .option(
      '--seed <n>',
      "pseudocode: settle RANDOM's numbers (default: 1, or a fresh seed in a terminal)",
      wholeNumber(0, MAX_SEED),
    )
    .option('--max-steps <n>', `pseudocode: stop after this many steps (default: ${DEFAULT_MAX_STEPS})`, wholeNumber(1))
    .option('--trace', 'pseudocode: print the trace table in place of the output')
    .addOption(new Option('--trace-format <format>', 'implies --trace').choices(['text', 'markdown', 'csv']))
    .addHelpText(
      'after',
      examples(
        'questjudge run characters < warrior.in',
        'questjudge run feud --book full',
        'questjudge run worksheet.txt',
        'questjudge run adventure',
        'questjudge run --trace average.pseudo marks.txt',
      ),
    )
    .action(run);
}
