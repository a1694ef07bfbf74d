// Cuts Python into statements, even where a bracket or a quote is not closed.
import { BLOCK_WORDS } from './vocabulary.js';

export interface PythonToken {
  readonly text: string;
  readonly index: number;
  readonly line: number;
}

/** A logical line: a simple statement, or the heading of a block. */
export interface LogicalLine {
  readonly tokens: readonly PythonToken[];
  /** Its first token. */
  readonly head: PythonToken;
  readonly end: number;
  readonly indent: string;
  readonly opensBlock: boolean;
}

const TOKEN = new RegExp(
  [
    String.raw`#.*|\\\n|\n`,
    String.raw`"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`,
    // Text in curly quotes, and then text that is never closed.
    '[“”][^“”"\\n]*[“”"]|"[^“”"\\n]*[“”]|[‘’](?:[^‘’\'\\n]|(?<=\\p{L})’(?=\\p{L}))*[‘’\']|["\'].*',
    String.raw`[\p{L}\p{M}\p{N}_]+|[-+*/%<>=!:]=|\S`,
  ].join('|'),
  'gu',
);

function tokensOf(text: string): PythonToken[] {
  let line = 1;
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const found = { text: token, index, line };
    line += token.split('\n').length - 1;
    return /^(#|\\\n)/.test(token) ? [] : found;
  });
}

export function depthChange({ text }: PythonToken): number {
  return Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text));
}

export function isOpenQuote({ text }: PythonToken): boolean {
  return /^["']/.test(text) && !/^(["'])(?:\\.|[^\\])*\1$/s.test(text);
}

/** The place of the line end that closes a statement. One whose brackets never close ends where a line looks whole. */
function endOf(tokens: readonly PythonToken[], from: number): number {
  let [depth, looksWhole]: [number, number?] = [0];
  for (let place = from + 1; place < tokens.length; place++) {
    const [before, token] = [tokens[place - 1], tokens[place]];
    if (before === undefined || token === undefined) break;
    depth += depthChange(before);
    if (token.text !== '\n') continue;
    if (depth <= 0) return place;
    if (!/^[-+*/%,([{\n]$|^(and|or)$/.test(before.text)) looksWhole ??= place;
    if (isOpenQuote(before)) break;
  }
  return looksWhole ?? tokens.length;
}

export function logicalLines(text: string): LogicalLine[] {
  const all = tokensOf(`${text}\n`);
  const found: LogicalLine[] = [];
  for (let place = 0; place < all.length; place++) {
    const head = all[place];
    if (head === undefined || head.text === '\n') continue;
    const end = endOf(all, place);
    const tokens = all.slice(place, end).filter((token) => token.text !== '\n');
    const last = tokens.at(-1) ?? head;
    const indent = text.slice(text.lastIndexOf('\n', head.index) + 1, head.index);
    found.push({ tokens, head, end: last.index + last.text.length, indent, opensBlock: last.text === ':' });
    place = end;
  }
  return found;
}

/** `match` and `case` may also be names. */
export function isHeading({ head, tokens, opensBlock }: LogicalLine): boolean {
  return BLOCK_WORDS.includes(head.text) || (/^(match|case)$/.test(head.text) && opensBlock && tokens.length > 2);
}
