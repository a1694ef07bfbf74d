import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../text/errors.js';
import { addCheck } from './commands/check.js';
import { addDoctor } from './commands/doctor.js';
import { addExplore } from './commands/explore.js';
import { addExport } from './commands/export.js';
import { addInit } from './commands/init.js';
import { addMark } from './commands/mark.js';
import { examples } from './commands/options.js';
import { addRecord } from './commands/record.js';
import { addRun } from './commands/run.js';
import { addVerify } from './commands/verify.js';
import { runCommand } from './outcome.js';

function declareCommands(given: readonly string[]): Command {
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
  for (const add of [addRun, addCheck, addRecord, addMark, addExplore, addInit, addVerify, addExport, addDoctor])
    add(program, given);
  return program;
}

/** With no command, flags or a file are for `run`. */
function withCommand(program: Command, args: readonly string[]): readonly string[] {
  const [first] = args;
  if (first === undefined) return ['--help'];
  const isOurs = ['help', '-h', '--help', '-V', '--version', ...program.commands.map((command) => command.name())];
  return !isOurs.includes(first) && (first.startsWith('-') || existsSync(first)) ? ['run', ...args] : args;
}

/** Commander's message as one of our one-line errors. */
function usageError(error: CommanderError, program: Command, name: string | undefined): InputError {
  const [problem = '', hint] = error.message.replace(/^error: /, '').split('\n');
  const isCommand = program.commands.some((command) => command.name() === name);
  const advice = hint?.replace(/^\(D(.*)\)$/, 'd$1') ?? `see "questjudge ${isCommand ? `${name} ` : ''}--help"`;
  return new InputError(`${problem.replace(/\.$/, '')}; ${advice}`);
}

/** Parses the arguments, and runs the command that they name. */
async function parseAndRun(given: readonly string[]): Promise<void> {
  const program = declareCommands(given);
  const args = withCommand(program, given);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === 'commander.help' && error.exitCode !== 0)
      throw new InputError('there is no such command; use one of those above');
    if (error.exitCode !== 0) throw usageError(error, program, args[0]);
  }
}

void runCommand(() => parseAndRun(process.argv.slice(2)));
