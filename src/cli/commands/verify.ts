import type { Command } from 'commander';
import type { VerifyOptions } from '../../marking/verify.js';
import { examples } from './options.js';
import { jobsOption, seedOption } from './program-flags.js';

export function addVerify(program: Command): void {
  program
    .command('verify')
    .summary('test an exercise before anyone is marked on it')
    .description(
      'Test that the model answer agrees with the cases and with itself, and that each sample solution gets its verdict.',
    )
    .argument('<exercise>', "a built-in's name, or an exercise's folder")
    .addOption(jobsOption('solutions are marked'))
    .addOption(seedOption('the seed of the generated tests'))
    .option('--no-sandbox', 'run the programs unprotected')
    .addHelpText('after', examples('questjudge verify feud', 'questjudge verify ./ticket'))
    .action(async (exercise: string, flags: VerifyOptions) => {
      await (await import('../verify.js')).verify(exercise, flags);
    });
}
