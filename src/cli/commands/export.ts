import { type Command, Option } from 'commander';
import type { ScriptSettings } from '../script/settings.js';
import { examples, withEngineFlags } from './options.js';

interface ExportFlags extends ScriptSettings {
  readonly out: string;
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .summary('write an exercise for an online judge')
    .description('Write an exercise as one JavaScript file, to submit to an online judge.')
    .argument('<exercise>', 'characters or feud')
    .addOption(new Option('--to <form>', 'what to write').choices(['script']).makeOptionMandatory())
    .requiredOption('--out <path>', 'where to write it');
  withEngineFlags(command)
    .addHelpText(
      'after',
      examples(
        'questjudge export characters --to script --out main.js',
        'questjudge export feud --to script --no-echo --out main.js',
      ),
    )
    .action(async (exercise: string, flags: ExportFlags) => {
      (await import('../export-script.js')).exportScript(exercise, flags.out, flags);
    });
}
