import type { Command } from 'commander';
import { examples } from './options.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .summary('make an exercise from your model answer')
    .description('Make an exercise folder round your model answer. Then put transcripts or pairs in its cases folder.')
    .argument('<folder>', 'the folder to make')
    .requiredOption('--solution <file>', 'your model answer: a file or a folder, in any language that mark runs')
    .addHelpText('after', examples('questjudge init ticket --solution model.py'))
    .action(async (folder: string, { solution }: { solution: string }) => {
      await (await import('../init.js')).init(folder, solution);
    });
}
