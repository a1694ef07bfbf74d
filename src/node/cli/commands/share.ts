import { type Command, Option } from 'commander';
import { PAGE_LANGUAGES } from '../../../core/share/practice.js';
import { loadNamedAssignment } from '../../exercise/named.js';
import { checkApartFromExercise } from '../../out-folder/apart-from-exercise.js';
import { checkPageFile, writePageFile } from '../../share/page-file.js';
import { type ShareOptions, sharedPage } from '../../share/share.js';
import { examples } from '../options.js';
import { remark, warn } from '../output/print.js';

interface ShareFlags extends Pick<ShareOptions, 'language'> {
  readonly out: string;
  readonly force?: boolean;
}

async function share(name: string, { out, force = false, language }: ShareFlags): Promise<void> {
  const assignment = loadNamedAssignment(name, warn);
  checkApartFromExercise(out, name);
  checkPageFile(out, force);
  const page = await sharedPage(assignment, { language, onWarning: remark });
  writePageFile(out, page);
  remark(
    `Wrote ${out} (${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB). Give it to your pupils to open in a browser.`,
  );
}

export function addCommand(program: Command): void {
  program
    .command('share')
    .summary('write a page on which pupils check their own work')
    .description(
      'Write one HTML file in which pupils write, run and check their Python or pseudocode. It needs no server, and holds no model answer or hidden case.',
    )
    .argument('<exercise>', "a built-in's name, or an exercise's folder")
    .requiredOption('--out <file>', 'the page, such as wages.html')
    .option('--force', 'replace a file that share did not write, or that you have edited')
    .addOption(new Option('--language <name>', "what pupils write, if not the model answer's").choices(PAGE_LANGUAGES))
    .addHelpText(
      'after',
      examples('questjudge share ./wages --out wages.html', 'questjudge share feud --out feud.html'),
    )
    .action(share);
}
