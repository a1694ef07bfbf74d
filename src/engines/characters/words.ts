import { InputError } from '../../text/errors.js';
import { suggestion } from '../../text/near-miss.js';
import { alternatives, quote } from '../../text/words.js';

/** Twice this is still exact in a double, so no rule can lose a digit. */
const LARGEST_NUMBER = 1e15;

const ZERO = 0x30;
const PLUS = 0x2b;
const MINUS = 0x2d;
const LOWER_CASE_BIT = 0x20;

function isSpace(code: number): boolean {
  return code === 0x20 || ((code < 0x20 || code > 0x7e) && /\s/.test(String.fromCharCode(code)));
}

/** Reads the words of one line in order. It works on the line in place, since a file may hold millions. */
export class Words {
  private start = 0;
  private end = 0;

  constructor(private readonly line: string) {}

  /** The next word, which must be one of these lower-case ones in any letter case. */
  keyword<Keyword extends string>(keywords: readonly Keyword[], what: string): Keyword {
    this.advance();
    for (const keyword of keywords) if (this.isWord(keyword)) return keyword;
    const advice = suggestion(this.word(), keywords, 'write one of those');
    throw this.unexpected(`${what} (${alternatives(keywords)})`, advice);
  }

  /** The next word, which must be a whole number. */
  number(what: string): number {
    this.advance();
    const { line, start, end } = this;
    const sign = start < end ? line.charCodeAt(start) : 0;
    const firstDigit = sign === PLUS || sign === MINUS ? start + 1 : start;
    let value = firstDigit < end ? 0 : Number.NaN;
    for (let index = firstDigit; index < end; index++) {
      const digit = line.charCodeAt(index) - ZERO;
      value = digit >= 0 && digit <= 9 ? value * 10 + digit : Number.NaN;
    }
    if (value <= LARGEST_NUMBER) return sign === MINUS ? 0 - value : value;
    if (Number.isNaN(value)) throw this.unexpected(`a whole number for ${what}`, 'write digits only, such as 20');
    throw this.unexpected(`a number within ±10^15 for ${what}`, 'use a smaller one');
  }

  /** There must be no word left. */
  finish(): void {
    this.advance();
    if (this.start < this.end) throw this.unexpected('the end of the line', 'remove it, or give it a line of its own');
  }

  private advance(): void {
    const { line } = this;
    let index = this.end;
    while (index < line.length && isSpace(line.charCodeAt(index))) index++;
    this.start = index;
    while (index < line.length && !isSpace(line.charCodeAt(index))) index++;
    this.end = index;
  }

  private isWord(keyword: string): boolean {
    const { line, start } = this;
    if (keyword.length !== this.end - start) return false;
    for (let index = 0; index < keyword.length; index++) {
      if ((line.charCodeAt(start + index) | LOWER_CASE_BIT) !== keyword.charCodeAt(index)) return false;
    }
    return true;
  }

  private word(): string {
    return this.line.slice(this.start, this.end);
  }

  private unexpected(expected: string, advice: string): InputError {
    if (this.start === this.end) return new InputError(`expected ${expected}, but the line ends; add it`);
    return new InputError(`expected ${expected}, but found ${quote(this.word())}; ${advice}`);
  }
}
