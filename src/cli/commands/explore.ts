import type { Command } from 'commander';
import { DEFAULT_BUDGET, MAX_BUDGET } from '../../explore/budget.js';
import type { ExploreFlags } from '../explore.js';
import { examples, wholeNumber } from './options.js';
import { formatOption, seedOption } from './program-flags.js';

export function addExplore(program: Command): void {
  program
    .command('explore')
    .summary('find the endings and faults of a text adventure')
    .description("Play every path of a text adventure, and report its endings, its faults and the story's criteria.")
    .argument('<story>', 'a .py or .pseudo file, a folder that holds one, or adventure')
    .addOption(formatOption('text', 'json'))
    .option('--out <folder>', 'write a map of the story, and a transcript of each ending and fault, here')
    .addOption(seedOption("the first seed of the story's random numbers, and of the search's walks"))
    .option(
      '--budget <tries>',
      `how many answers the search may try (default: ${DEFAULT_BUDGET})`,
      wholeNumber(1, MAX_BUDGET),
    )
    .option('--pseudocode', 'take a file in no other language, such as .txt, as pseudocode')
    .option('--no-sandbox', 'run a Python story unprotected')
    .addHelpText('after', examples('questjudge explore adventure', 'questjudge explore cave.py --out cave-map/'))
    .action(async (story: string, flags: ExploreFlags) => {
      await (await import('../explore.js')).explore(story, flags);
    });
}
