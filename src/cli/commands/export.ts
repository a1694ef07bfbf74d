import { type Command, Option } from 'commander';
import { InputError } from '../../text/errors.js';
import type { ScriptSettings } from '../script/settings.js';
import { examples, withEngineFlags } from './options.js';
import { seedOption } from './program-flags.js';

interface ExportFlags extends ScriptSettings {
  readonly to: 'script' | 'kattis';
  readonly out: string;
  readonly seed: number;
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .summary('write an exercise for an online judge')
    .description(
      'Write an exercise as a problem package for Kattis or DOMjudge, or its engine as one JavaScript file to submit.',
    )
    .argument('<exercise>', "characters, feud, or an exercise's folder")
    .addOption(new Option('--to <form>', 'what to write').choices(['script', 'kattis']).makeOptionMandatory())
    .requiredOption('--out <path>', "the script's file, or the package's folder")
    .addOption(seedOption('kattis: the seed of the generated tests'));
  withEngineFlags(command)
    .addHelpText(
      'after',
      examples(
        'questjudge export characters --to script --out main.js',
        'questjudge export feud --to script --no-echo --out main.js',
        'questjudge export ./ferry --to kattis --out packages/ferry',
      ),
    )
    .action(async (exercise: string, flags: ExportFlags) => {
      if (flags.to === 'script') return (await import('../export-script.js')).exportScript(exercise, flags.out, flags);
      if (flags.book !== 'base' || flags.stopAtCount) {
        throw new InputError('a package holds the exercise as it is marked; leave out --book and --stop-at-count');
      }
      await (await import('../export-kattis.js')).exportKattis(exercise, flags.out, flags.seed);
    });
}
