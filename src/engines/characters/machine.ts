import type { Machine } from '../../dialogue/machine.js';
import { counted, plainWords } from '../../text/words.js';
import type { Engine, EngineOptions } from '../engine.js';
import { printedLine } from './lines.js';
import { CharacterParser, TYPES } from './parser.js';
import { type Character, stepCharacter } from './rules.js';

class CharactersMachine implements Machine {
  status: Machine['status'] = 'waiting';
  readonly prompt = '';
  private readonly parser = new CharacterParser();
  private character: Character | undefined;
  private linesRead = 0;

  constructor(private readonly options: EngineOptions) {}

  resume(): string {
    return '';
  }

  answer(line: string): string {
    this.linesRead += 1;
    const action = this.parser.read(line);
    const { header, actionsRead } = this.parser;
    if (header === undefined) return '';
    if (actionsRead === header.count && this.options.stopAtCount) this.status = 'ended';
    if (action === undefined) return '';
    if (actionsRead === header.count + 1) this.warnOfExtraActions(header.count);
    const step = stepCharacter(this.character ?? header.character, action);
    this.character = step.character;
    return printedLine(step);
  }

  endInput(): void {
    this.parser.end();
  }

  private warnOfExtraActions(count: number): void {
    const message = `there are more than the ${counted(count, 'action')} declared, and all are run`;
    this.options.warn?.(`${message}; correct the count, or use --stop-at-count`, { line: this.linesRead });
  }
}

export const charactersEngine: Engine = {
  name: 'characters',
  recognises: (firstLine) => TYPES.some((type) => type === plainWords(firstLine)),
  start: (options) => new CharactersMachine(options),
};
