import type { Command } from 'commander';
import type { MarkFlags } from '../mark.js';
import { examples } from './options.js';
import { formatOption, jobsOption, numberWithin, seedOption } from './program-flags.js';

export function addMark(program: Command): void {
  program
    .command('mark')
    .summary('mark a whole class')
    .description("Mark a class against an exercise's rubric, with the shortest input that shows each bug.")
    .argument('<exercise>', "characters, feud, adventure, or an exercise's folder")
    .argument('<submissions>', 'a folder with a file or folder for each pupil, or a Moodle, Canvas or Teams download')
    .option('--single', 'the path is one submission')
    .option('--out <folder>', 'write the report, the marks and a feedback page for each pupil here')
    .addOption(formatOption('text', 'json', 'csv', 'junit', 'gradescope'))
    .option('--gradebook <file>', 'fill in a copy of this Moodle worksheet or Canvas export; needs --out')
    .option('--grade-column <name>', "the gradebook's column for this assignment")
    .option('--max-grade <points>', "the column's full marks, where the gradebook doesn't say", numberWithin(0.01, 1e6))
    .option('--assignment <name>', 'the assignment to take from a Teams download')
    .option('--pseudocode', 'take files in no other language, such as .txt, as pseudocode')
    .addOption(jobsOption('submissions are marked'))
    .addOption(seedOption('the seed of the generated tests'))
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
    .action(async (exercise: string, submissions: string, flags: MarkFlags) => {
      await (await import('../mark.js')).mark(exercise, submissions, flags);
    });
}
