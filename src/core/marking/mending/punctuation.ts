// The changes of punctuation that might correct a syntax error, in any language.
import { lineAt, spliced } from './places.js';
import { GUESS, type Mend } from './search.js';

/** What a language's comments and calls begin with. */
export interface Punctuation {
  readonly commentStart: RegExp;
  readonly codeStart: RegExp;
}

/** The marks that may be added or removed. A brace is not one, because its place decides the program's structure. */
const NAMES: Readonly<Record<string, string>> = {
  ',': 'comma',
  ':': 'colon',
  ';': 'semicolon',
  ')': 'closing bracket',
  ']': 'closing square bracket',
  '=': 'equals sign',
};

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;

/** Where a quote may be missing: before a value, or after one. */
const QUOTE_PLACES =
  /(?<=[([{]|[^\w\s] |case |^\s+|(?:OUTPUT|PRINT|DISPLAY) )(?=\w)|(?=[:;)\]}]|,(?! *[,+&])| [+&] |(?<! )[+&] ?\w)|$/g;

/** The lines in which a comma or a colon may be missing outside brackets. Elsewhere one would parse by luck, as `int: x` does. */
const LISTING = /^\s*(output|print|display|input)\s/i;
const ASSIGNMENT = /^\s*(return\b|[^(]*(=|←|<-))/i;
const HEADING = /^\s*(if|elif|else|for|while|def|try|except|case|default|declare)\b/i;

interface CodeLine {
  readonly number: number;
  readonly start: number;
  readonly text: string;
  /** As far as a comment, or a quote that is not closed. */
  readonly code: string;
}

function codeOf(line: string, { commentStart }: Punctuation): string {
  return new RegExp(`^(?:${STRING}|(?!${commentStart.source})[^"'\n])*`).exec(line)?.[0].trimEnd() ?? '';
}

function linesOf(text: string, syntax: Punctuation): CodeLine[] {
  return [...text.matchAll(/[^\n]*\n?/g)].map(({ 0: line, index }, place) => ({
    number: place + 1,
    start: index,
    text: line.trimEnd(),
    code: codeOf(line, syntax),
  }));
}

function hasOpenQuote({ text, code }: Pick<CodeLine, 'text' | 'code'>): boolean {
  return /^\s*["']/.test(text.slice(code.length));
}

/** The same code, of the same length, with nothing but quotes in its strings. */
function withoutText(code: string): string {
  return code.replace(new RegExp(STRING, 'g'), (string) => '"'.repeat(string.length));
}

/** The indexes of the brackets that are open at the end of some code, from the innermost. */
function openBrackets(code: string): number[] {
  const open: number[] = [];
  for (const { 0: mark, index } of withoutText(code).matchAll(/[()[\]]/g)) {
    if (mark in CLOSERS) open.unshift(index);
    else if (mark === CLOSERS[code.charAt(open[0] ?? -1)]) open.shift();
  }
  return open;
}

/** The marks that would close them: `])` for `f(a[1`. */
function closersOf(code: string): string {
  return openBrackets(code)
    .map((index) => CLOSERS[code.charAt(index)])
    .join('');
}

/** Whether some code ends within a call or a list. The brackets of `(a b) * 2` hold neither. */
function isInList(code: string): boolean {
  const [open] = openBrackets(code);
  return open !== undefined && /(\w *\(|\[)$/.test(code.slice(0, open + 1));
}

function stringsIn(code: string): string[] {
  return code.match(new RegExp(STRING, 'g')) ?? [];
}

/** Whether a string holds a call, a block or a comment. The brackets of `"Age (years)"` and `f"{f()}"` are none. */
function swallowsCode(string: string, { codeStart, commentStart }: Punctuation): boolean {
  const words = string.replace(/\{[\w.]+\([^{}]*\}|(?<!\w|\b(?:if|for|while|switch) )\([^()]*\)/g, '');
  return codeStart.test(words) || commentStart.test(words);
}

/** Each way to close a line's open quote. */
function quoteMends(text: string, line: CodeLine, syntax: Punctuation): Mend[] {
  const mendTo = (changed: string, index: number, words: string, doubt: number): Mend[] => {
    const code = codeOf(changed, syntax);
    const added = stringsIn(code).filter((each) => !stringsIn(line.code).includes(each));
    if (index >= code.length || hasOpenQuote({ text: changed, code })) return [];
    if (added.some((each) => swallowsCode(each, syntax))) return [];
    // `print("Sum:, total)` is likelier to print a variable than the word, if there is such a variable.
    const holdsValue = added.some((each) => /[,+&] *\w/.test(each));
    const touchesWord = /\w{3}""|""\w/.test(code.replace(new RegExp(STRING, 'g'), '""'));
    const mended = spliced(text, line.start, line.text.length, changed);
    const slips = [`${words} line ${line.number}`];
    return [{ text: mended, slips, doubt: doubt + Number(holdsValue) + 2 * Number(touchesWord), isSure: doubt === 0 }];
  };
  const open = line.text.slice(line.code.length).trimStart();
  // In `"\"`, the slip is the backslash.
  if (/\\["']/.test(open)) return [];
  // As in `"Hello')`, and in `'It's late'`.
  const other = line.text.length - open.length + open.search(open.startsWith('"') ? /'(?!\w)/ : /"(?!\w)/);
  const matched = spliced(line.text, other, 1, open.charAt(0));
  const doubled = line.text.replace(/(?<!\w)'((?:[^'"]|(?<=\w)'(?=\w))*)'(?!\w)/g, (all, inner: string) =>
    inner.includes("'") ? `"${inner}"` : all,
  );
  return [
    ...mendTo(doubled, 0, 'double quotes round the text in', 0),
    ...(other > line.text.length - open.length ? mendTo(matched, other, 'matching quotes in', 0) : []),
    ...[...line.text.matchAll(QUOTE_PLACES)].flatMap(({ index }) =>
      ['"', "'"].flatMap((mark) => mendTo(spliced(line.text, index, 0, mark), index, 'the missing quote in', 2)),
    ),
  ];
}

function endMends(text: string, { number, start, code }: CodeLine): Mend[] {
  // Brackets are closed on this line. Closing one later would turn the statements in between into arguments.
  const closers = closersOf(code);
  const ending = /\s*[:;{]$/.exec(code);
  const index = start + (ending?.index ?? code.length);
  // Add no `;` before a block: `whlie (a); {` parses as a call, and the pupil's loop would not be counted.
  const endings = ending || /^\s*\{/.test(text.slice(index)) ? [''] : ['', ':', ';'];
  const place = `${ending ? 'in' : 'at the end of'} line ${number}`;
  // The last line of a list or a call that spans several has no opening bracket of its own.
  const marks = [...endings.map((each) => closers + each), ...(closers === '' ? [')', ']'] : [])];
  return marks.filter(Boolean).map((mark) => ({
    text: spliced(text, index, 0, mark),
    slips: [...mark].map((each, at) => `${mark[at - 1] === each ? 'another' : 'a'} ${NAMES[each]} ${place}`),
    doubt: Number(closers === '' && /[)\]]/.test(mark)),
  }));
}

/** In `mean = (a + b / 2`, the bracket is as likely to be missing before an operator as at the end. */
function sumMends(text: string, { number, start, code }: CodeLine): Mend[] {
  const [open, another] = openBrackets(code);
  if (open === undefined || another !== undefined || !ASSIGNMENT.test(code.slice(0, open))) return [];
  const mark = closersOf(code);
  return [...withoutText(code).matchAll(/(?<=[\w)\]]) *[-+*/%]/g)]
    .filter(({ index }) => openBrackets(code.slice(0, index))[0] === open)
    .map(({ index }) => ({
      text: spliced(text, start + index, 0, mark),
      slips: [`a ${NAMES[mark]} in line ${number}`],
      doubt: 0,
    }));
}

function innerMends(text: string, stop: number, { number, start }: CodeLine): Mend[] {
  const before = text.slice(start, stop);
  // After a line's first word, as in `If a:` or `fun f()`, the fault is more likely in that word.
  if (/^\s*(?!else\b)\w*\s*$/.test(before)) return [];
  const index = start + before.trimEnd().length;
  // In `a + "-" b`, what is missing is a plus.
  const isJoin = /[+&]\s*("[^"]*"|'[^']*')\s*$/.test(before) || /^\s*("[^"]*"|'[^']*')\s*[+&]/.test(text.slice(stop));
  const isList = (isInList(before) || LISTING.test(before)) && !isJoin;
  const isHeading = HEADING.test(before) && closersOf(before) === '';
  const doubts = { ',': isList ? 1 : GUESS, ':': isHeading ? 1 : GUESS, ')': 1, ']': 1, '=': GUESS };
  return Object.entries(doubts).map(([mark, doubt]) => ({
    text: spliced(text, index, 0, mark),
    slips: [`a ${NAMES[mark]} in line ${number}`],
    doubt,
  }));
}

/** `==` for `=` in a condition, and `>=` for `=>`. */
function comparisonMends(text: string, stop: number, { number, start }: CodeLine): Mend[] {
  const found = /^[ \t]*(=[<>]?)(?!=)/.exec(text.slice(stop));
  if (!found) return [];
  const [all, written = ''] = found;
  const meant = `${written[1] ?? '='}=`;
  const isCondition = /^\W*(if|elif|else if|while|until)\b/i.test(text.slice(start, stop));
  const mended = spliced(text, stop + all.length - written.length, written.length, meant);
  const slips = [`"${meant}" for "${written}" in line ${number}`];
  return [{ text: mended, slips, doubt: isCondition ? 0 : GUESS, isSure: true }];
}

/** A wrong mark in the place of the right one: `if a;`, `print(a; b)`, `n = 3:` in C, and `split(","]`. */
function wrongMarkMends(text: string, stop: number, { number, start }: CodeLine): Mend[] {
  const found = /^[ \t]*([;:)\]}])/.exec(text.slice(stop));
  if (!found) return [];
  const [all, written = ''] = found;
  const before = text.slice(start, stop);
  const mendTo = (meant: string, doubt: number): Mend[] => {
    const slips = [`"${meant}" for "${written}" in line ${number}`];
    return meant === written ? [] : [{ text: spliced(text, stop + all.length - 1, 1, meant), slips, doubt }];
  };
  const [closer] = closersOf(before);
  if (closer !== undefined) {
    if (written !== ';') return written === ':' ? [] : mendTo(closer, 1);
    return isInList(before) ? mendTo(',', 1) : [];
  }
  if (written === ';') return HEADING.test(before) ? mendTo(':', 0) : [];
  // Python would take `print(a);` too, but there the colon is one too many.
  return written === ':' ? mendTo(';', 2) : [];
}

function strayMends(text: string, stop: number): Mend[] {
  const found = /^(\s*)([)\],;:])(.*)/.exec(text.slice(stop));
  if (!found) return [];
  const [, space = '', mark = '', rest = ''] = found;
  const index = stop + space.length;
  // In `mean = a + b) / 2`, it is the opening bracket that is missing.
  const isWithin = mark !== ',' && !/^[\s)\]:;{]*($|#|\/\/)/.test(rest);
  const slips = [`no extra ${NAMES[mark]} in line ${lineAt(text, index)}`];
  return [{ text: spliced(text, index, 1, ''), slips, doubt: isWithin ? GUESS : 1 }];
}

/** Each small change that might mend an error at the index `stop`. Its cause may be in the last `span` lines of code. */
export function punctuationMends(text: string, stop: number, span: number, syntax: Punctuation): Mend[] {
  const lines = linesOf(text, syntax)
    .filter((line) => line.start <= stop && (line.code !== '' || hasOpenQuote(line)))
    .slice(-span);
  const last = lines.at(-1);
  return [
    ...lines.flatMap((line) =>
      hasOpenQuote(line) ? quoteMends(text, line, syntax) : [...endMends(text, line), ...sumMends(text, line)],
    ),
    ...(last ? [comparisonMends, innerMends, wrongMarkMends].flatMap((mends) => mends(text, stop, last)) : []),
    ...strayMends(text, stop),
  ];
}
