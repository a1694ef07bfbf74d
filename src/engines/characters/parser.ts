import { InputError } from '../../text/errors.js';
import { counted, isBlank } from '../../text/words.js';
import { type Character, type CharacterAction, newCharacter, type Stats } from './rules.js';
import { Words } from './words.js';

export const TYPES = ['warrior', 'mage', 'archer'] as const;
const ACTIONS = ['status', 'attack', 'defend', 'setability', 'useability'] as const;
export const ABILITIES = ['fire', 'ice', 'strike'] as const;

const STAT_NAMES = {
  warrior: ['the strength', 'the armor'],
  mage: ['the intelligence', 'the magic resist'],
  archer: ['the agility', 'the evasion'],
} as const;

/** The six lines before the actions. */
export interface Header {
  readonly character: Character;
  readonly count: number;
}

function alone<Value>(line: string, read: (words: Words) => Value): Value {
  const words = new Words(line);
  const value = read(words);
  words.finish();
  return value;
}

function statsOf(type: Stats['type'], first: number, second: number): Stats {
  switch (type) {
    case 'warrior':
      return { type, strength: first, armor: second };
    case 'mage':
      return { type, intelligence: first, magicResist: second };
    case 'archer':
      return { type, agility: first, evasion: second };
  }
}

function* readNumber(what: string): Generator<string, number, string> {
  return alone(yield what, (words) => words.number(what));
}

/** Yields the name of each item that it wants, and is sent that item's line. */
function* readHeader(): Generator<string, Header, string> {
  const type = alone(yield 'a character type', (words) => words.keyword(TYPES, 'a character type'));
  const name = (yield 'the name').trim();
  const health = yield* readNumber('the health');
  const stats = statsOf(type, yield* readNumber(STAT_NAMES[type][0]), yield* readNumber(STAT_NAMES[type][1]));
  const count = yield* readNumber('the number of actions');
  if (count < 0) throw new InputError(`expected 0 or more for the number of actions, but found ${count}; correct it`);
  return { character: newCharacter(name, health, stats), count };
}

function readAction(words: Words): CharacterAction {
  const kind = words.keyword(ACTIONS, 'an action');
  if (kind === 'defend') return { kind, amount: words.number('the amount') };
  if (kind !== 'setability') return { kind };
  return { kind, ability: { kind: words.keyword(ABILITIES, 'an ability'), power: words.number('the power') } };
}

/** Reads a character file a line at a time. */
export class CharacterParser {
  header: Header | undefined;
  actionsRead = 0;
  private readonly headerReader = readHeader();
  private wanted = String(this.headerReader.next().value);

  /** The action on this line, if it holds one. */
  read(line: string): CharacterAction | undefined {
    if (isBlank(line)) return undefined;
    if (this.header === undefined) {
      const next = this.headerReader.next(line);
      if (next.done) this.header = next.value;
      else this.wanted = next.value;
      return undefined;
    }
    const words = new Words(line);
    const action = readAction(words);
    words.finish();
    this.actionsRead += 1;
    return action;
  }

  /** Checks that the file is whole. */
  end(): Header {
    const { header, actionsRead } = this;
    if (header === undefined)
      throw new InputError(`expected ${this.wanted}, but the input ends; add the missing lines`);
    if (actionsRead >= header.count) return header;
    throw new InputError(
      `expected ${counted(header.count, 'action')}, but the input ends after ${actionsRead}; add the rest, or lower the count`,
    );
  }
}
