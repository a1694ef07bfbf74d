import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { InputError } from '../../core/text/errors.js';
import { examples } from './options.js';
import { runCommand } from './output/print.js';

interface CommandFile {
  addCommand(program: Command, args: readonly string[]): void;
}

/** In the order of the help. A file is loaded only when it is needed, since some are slow to start. */
const COMMANDS = new Map<string, () => Promise<CommandFile>>([
  ['run', () => import('./commands/run.js')],
  ['check', () => import('./commands/check.js')],
  ['record', () => import('./commands/record.js')],
  ['mark', () => import('./commands/mark.js')],
  ['review', () => import('./commands/review.js')],
  ['explore', () => import('./commands/explore.js')],
  ['init', () => import('./commands/init.js')],
  ['verify', () => import('./commands/verify.js')],
  ['share', () => import('./commands/share.js')],
  ['export', () => import('./commands/export.js')],
  ['doctor', () => import('./commands/doctor.js')],
]);

/** Declares the command that the arguments name. If they name none, declares all, for the help or a suggestion. */
async function declareCommands(args: readonly string[]): Promise<Command> {
  const program = new Command('questjudge')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText(
      'after',
      examples(
        'questjudge < warrior.in',
        'questjudge run feud',
        'questjudge check worksheet.txt -- python3 feud.py',
        'questjudge mark feud class/ --out marks/',
      ),
    );
  const named = COMMANDS.get(args[0] ?? '');
  for (const load of named ? [named] : COMMANDS.values()) (await load()).addCommand(program, args);
  return program;
}

/** With no command, flags or a file are for `run`. */
function withCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  if (first === undefined) return ['--help'];
  const isOurs = ['help', '-h', '--help', '-V', '--version', ...COMMANDS.keys()];
  return !isOurs.includes(first) && (first.startsWith('-') || existsSync(first)) ? ['run', ...args] : args;
}

/** PowerShell drops the `--` before a command, so it is put back. */
async function withDashes(args: readonly string[]): Promise<readonly string[]> {
  if (args[0] !== 'check' && args[0] !== 'record') return args;
  const [command] = (await declareCommands(args)).commands;
  return (await import('./restore-dashes.js')).restoreDashes(args, command?.options ?? []);
}

/** Commander's message as one of our one-line errors. */
function usageError(error: CommanderError, name = ''): InputError {
  const [problem = '', hint] = error.message.replace(/^error: /, '').split('\n');
  const advice =
    hint?.replace(/^\(D(.*)\)$/, 'd$1') ?? `see "questjudge ${COMMANDS.has(name) ? `${name} ` : ''}--help"`;
  return new InputError(`${problem.replace(/\.$/, '')}; ${advice}`);
}

/** Parses the arguments, and runs the command that they name. */
async function parseAndRun(given: readonly string[]): Promise<void> {
  const args = await withDashes(withCommand(given));
  const program = await declareCommands(args);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === 'commander.help' && error.exitCode !== 0)
      throw new InputError('there is no such command; use one of those above');
    if (error.exitCode !== 0) throw usageError(error, args[0]);
  }
}

void runCommand(() => parseAndRun(process.argv.slice(2)));
