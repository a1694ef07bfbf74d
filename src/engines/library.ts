// The engines over whole texts, as the library offers them.
import { driveLines } from '../dialogue/driver.js';
import { decodeBlock, decodeLines } from '../text/decode.js';
import { located, placed, type Warn } from '../text/errors.js';
import { charactersEngine } from './characters/machine.js';
import { CharacterParser } from './characters/parser.js';
import type { Character, CharacterAction } from './characters/rules.js';
import { Words } from './characters/words.js';
import { engineDrive } from './engine.js';
import type { BookName } from './feud/book.js';
import { feudEngine } from './feud/machine.js';
import { FeudParser } from './feud/parser.js';
import type { FeudAction } from './feud/rules.js';

/** Text, or a file's bytes in any encoding that the command reads. */
export type Input = string | Uint8Array;

/** Options for whatever reads an {@link Input}. */
export interface ReadOptions {
  /** Receives what the command would print as a warning. */
  readonly onWarning?: (message: string) => void;
}

/** Options for {@link runCharacters}. */
export interface CharactersOptions extends ReadOptions {
  /** Stop after the declared number of actions, rather than run them all. */
  readonly stopAtCount?: boolean;
}

/** Options for {@link runFeud}. */
export interface FeudOptions extends ReadOptions {
  /** `base` unless given. */
  readonly book?: BookName;
  /** Whether each answer is printed after its prompt. True unless given. */
  readonly echo?: boolean;
}

/** A character file, parsed. */
export interface CharacterFile {
  readonly character: Character;
  /** The number of actions that the file declares. It may list more. */
  readonly count: number;
  readonly actions: readonly CharacterAction[];
}

export function warnerOf({ onWarning }: ReadOptions): Warn {
  return (message, place) => onWarning?.(located(`warning: ${message}`, place));
}

/**
 * Reads a character and its actions.
 * @throws {InputError} with the line, for text that can't be understood.
 */
export function parseCharacters(input: Input, options: ReadOptions = {}): CharacterFile {
  const words = new Words(decodeBlock(input, undefined, warnerOf(options)));
  const parser = new CharacterParser();
  try {
    const actions: CharacterAction[] = [];
    while (words.hasLine()) {
      const action = parser.read(words);
      if (action !== undefined) actions.push(action);
    }
    return { ...parser.end(), actions };
  } catch (error) {
    throw placed(error, { line: parser.line });
  }
}

/**
 * What `questjudge run characters` prints for this input.
 * @throws {InputError} with the line, for text that can't be understood.
 */
export function runCharacters(input: Input, options: CharactersOptions = {}): string {
  const warn = warnerOf(options);
  const drive = engineDrive(charactersEngine, { stopAtCount: options.stopAtCount, warn }, 'echo');
  return driveLines(drive, decodeLines(input, undefined, warn));
}

/**
 * Reads the actions in a list of answers or a whole transcript. An invalid choice at the menu is no action.
 * @throws {InputError} with the line, if the input is empty or ends inside an action.
 */
export function parseFeud(input: Input, options: ReadOptions = {}): FeudAction[] {
  const actions: FeudAction[] = [];
  const parser = new FeudParser();
  const collector = {
    status: 'waiting' as const,
    get prompt(): string {
      return parser.prompt;
    },
    resume: (): string => '',
    answer(line: string): string {
      const action = parser.read(line);
      if (action !== undefined) actions.push(action);
      return '';
    },
    endInput: (): void => parser.end(),
  };
  const drive = engineDrive({ ...feudEngine, start: () => collector }, {}, 'echo');
  driveLines(drive, decodeLines(input, undefined, warnerOf(options)));
  return actions;
}

/**
 * What `questjudge run feud` prints for a list of answers or a whole transcript.
 * @throws {InputError} with the line, if the input is empty or ends inside an action.
 */
export function runFeud(input: Input, options: FeudOptions = {}): string {
  const drive = engineDrive(feudEngine, { book: options.book }, options.echo === false ? 'raw' : 'echo');
  return driveLines(drive, decodeLines(input, undefined, warnerOf(options)));
}
