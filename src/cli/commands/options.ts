import { type Command, InvalidArgumentError, Option } from 'commander';

/** Adds the flags that say how a built-in engine behaves. */
export function withEngineFlags(command: Command): Command {
  return command
    .addOption(new Option('--book <book>', 'feud: 3 spells, or all 12').choices(['base', 'full']).default('base'))
    .option('--no-echo', 'print only what a piped solution prints, without the answers')
    .option('--stop-at-count', 'characters: stop after the declared number of actions', false);
}

/** The closing section of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** Reads a flag's value as a whole number within bounds. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}`);
  };
}
