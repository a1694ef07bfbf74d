// The flags that several commands share.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_LIMITS } from '../../core/dialogue/program.js';
import { DEFAULT_SEED, MAX_SEED } from '../../core/dialogue/random.js';
import { BOARDS } from '../../core/languages/boards.js';

/** Adds the flags that say how a built-in engine behaves. */
export function withEngineFlags(command: Command): Command {
  return command
    .addOption(new Option('--book <book>', 'feud: 3 spells, or all 12').choices(['base', 'full']).default('base'))
    .option('--no-echo', 'print only what a piped solution prints, without the answers')
    .option('--stop-at-count', 'characters: stop after the declared number of actions', false);
}

export function boardOption(): Option {
  return new Option('--board <board>', "pseudocode: read it by this exam board's meanings").choices(BOARDS);
}

/** The closing section of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** Reads a flag's value as a number within bounds. */
export function numberWithin(least: number, most: number, isWhole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`);
  };
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return numberWithin(least, most, true);
}

export function formatOption(...formats: string[]): Option {
  return new Option('--format <format>', 'what to print').choices(formats).default('text');
}

export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumber(0, MAX_SEED)).default(DEFAULT_SEED);
}

export function jobsOption(what: string): Option {
  return new Option('--jobs <n>', `how many ${what} at once`).argParser(wholeNumber(1, 256));
}

/** Adds the flags that say how the command after `--` is run. */
export function withCommandFlags(command: Command): Command {
  const { seconds, memoryMib, outputMib } = DEFAULT_LIMITS;
  return command
    .option('--time-limit <seconds>', `the time that one run may use (default: ${seconds})`, numberWithin(0.01, 86_400))
    .option('--memory-limit <MiB>', `its memory (default: ${memoryMib})`, numberWithin(1, 2 ** 20))
    .option('--output-limit <MiB>', `its output (default: ${outputMib})`, numberWithin(0.001, 4096))
    .option(
      '--no-probe',
      "don't watch /proc for turns: Python announces its own, and others are judged on whole output",
    )
    .addOption(
      new Option('--stderr <how>', 'take stderr as a part of the output, as a terminal does').choices(['merge']),
    )
    .option('--terminal', 'give the program a real terminal, on Linux')
    .option('--ignore-colour', 'drop the codes for colour from the output')
    .option('--build-flags <flags>', 'more flags for the compiler of C and C++')
    .option('--pseudocode', 'the command is a file of pseudocode, whatever its extension')
    .option('--seed <n>', 'the seed of random numbers in pseudocode and Python', wholeNumber(0, MAX_SEED));
}

/** Splits a command's arguments into its own and those after `--`, since commander gives them as one list. */
export function splitAtCommand(all: readonly string[], given: readonly string[]): [string[], string[] | undefined] {
  const command = given.includes('--') ? given.slice(given.indexOf('--') + 1) : undefined;
  return [all.slice(0, all.length - (command?.length ?? 0)), command];
}
