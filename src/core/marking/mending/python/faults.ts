// Finds the first syntax error in Python. Each statement is parsed alone, since tree-sitter's grammar lets a broken one
// run on into the next line.
import type { Grammar } from '../../../syntax/grammars.js';
import type { WorkBudget } from '../../../syntax/limits.js';
import { lineAt, linesAt, spliced } from '../places.js';
import { punctuationMends } from '../punctuation.js';
import type { FaultFinder, Mend, SyntaxFault } from '../search.js';
import { meantBy, respelt } from '../spelling.js';
import { stopIn } from '../tree-faults.js';
import { Indentation } from './indentation.js';
import { depthChange, isHeading, isOpenQuote, type LogicalLine, logicalLines, type PythonToken } from './statements.js';
import { isPythonsOwn, KEYWORDS } from './vocabulary.js';

/** What must stand before and after a statement that begins with one of these, for it to be a whole program. */
const CONTEXTS: ReadonlyMap<string, readonly [string, string]> = new Map([
  ['elif', ['if a: pass\n', '']],
  ['else', ['if a: pass\n', '']],
  ['try', ['', '\nexcept: pass']],
  ['except', ['try: pass\n', '']],
  ['finally', ['try: pass\n', '']],
  ['case', ['match a:\n ', '']],
  ['@', ['', '\ndef f(): pass']],
]);

function isCurly({ text }: PythonToken): boolean {
  return /^[“”‘’].|^"[^"]*[“”]$/.test(text);
}

/** `print "Hello"`, which the grammar takes for Python 2. */
function isBarePrint({ tokens: [first, second] }: LogicalLine): boolean {
  return first?.text === 'print' && /^["'\p{L}\d]/u.test(second?.text ?? '');
}

function hasOuterColon({ tokens }: LogicalLine): boolean {
  let depth = 0;
  return tokens.some((token) => {
    depth += depthChange(token);
    return depth === 0 && token.text === ':';
  });
}

/** A word processor curls every quote, so that is one slip. */
function straightened(text: string, statements: readonly LogicalLine[]): Mend {
  const curly = statements.flatMap(({ tokens }) => tokens.filter(isCurly));
  const straighten = (rest: string, { text: written, index }: PythonToken): string => {
    const mark = /^[‘’]/.test(written) ? "'" : '"';
    return spliced(rest, index, written.length, mark + written.slice(1, -1) + mark);
  };
  const places = curly.map(({ index }) => index);
  const slips = [`straight quotes in ${linesAt(text, places)}`];
  return { text: curly.reduceRight(straighten, text), slips, doubt: 0, isSure: true };
}

function keywordMends(text: string, { tokens, head }: LogicalLine): Mend[] {
  const elseIf = /^(else *if|elsif)\b/i.exec(text.slice(head.index))?.[0];
  if (elseIf) return [respelt(text, [head.index], elseIf, 'elif')];
  // A word that is ever given a value is a variable, however like a keyword it is.
  const isVariable = (word: string): boolean =>
    new RegExp(`^\\s*${word}\\s*=|\\b(for|def) ${word}\\b`, 'mu').test(text);
  return tokens
    .filter((token) => /^\p{L}+$/u.test(token.text) && !KEYWORDS.includes(token.text) && !isPythonsOwn(token.text))
    .flatMap(({ text: word, index }) =>
      meantBy(word, KEYWORDS).flatMap((meant) => (isVariable(word) ? [] : respelt(text, [index], word, meant))),
    );
}

function printMends(text: string, { tokens: [first, second], end }: LogicalLine): Mend[] {
  if (first === undefined || second === undefined || first.text !== 'print' || second.text === '(') return [];
  const printed = text.slice(second.index, end);
  const slips = [`brackets round what line ${first.line} prints`];
  return [{ text: spliced(text, first.index, end - first.index, `print(${printed})`), slips, doubt: 0 }];
}

export function pythonFaults(grammar: Grammar, budget: WorkBudget): FaultFinder {
  const stops = new Map<string, number | undefined>();

  /** The index at which a statement goes wrong. */
  function stopOf(text: string, statement: LogicalLine): number | undefined {
    const { head, end, opensBlock } = statement;
    const hasContext = isHeading(statement) || head.text === '@';
    const [before, after] = (hasContext && CONTEXTS.get(head.text)) || ['', ''];
    const body = !opensBlock || !hasContext ? '' : head.text === 'match' ? '\n case a: pass' : ' pass';
    const program = before + text.slice(head.index, end) + body + after;
    if (!stops.has(program)) stops.set(program, stopIn(grammar, program, budget));
    const stop = stops.get(program);
    if (stop !== undefined) return Math.min(end, head.index + Math.max(0, stop - before.length));
    if (isBarePrint(statement)) return head.index;
    const isWhole = isHeading(statement) ? hasOuterColon(statement) : !opensBlock;
    return isWhole ? undefined : end - Number(opensBlock);
  }

  function syntaxFaultIn(text: string, statement: LogicalLine): SyntaxFault | undefined {
    const { head, tokens, end } = statement;
    const openQuote = tokens.find(isOpenQuote);
    const stop = openQuote?.index ?? stopOf(text, statement);
    if (stop === undefined) return undefined;
    const passed = openQuote ? 0 : tokens.filter(({ index }) => index < stop).length;
    // The colon of `print(a):` is stray, though the parser first fails after it.
    const places = stop === end && statement.opensBlock ? [stop, stop - 1] : [stop];
    const span = lineAt(text, stop) - head.line + 1;
    return {
      reach: head.line + 0.5 + (openQuote ? 0 : (passed + 1) / (2 * passed + 4)),
      mends: () => [
        ...keywordMends(text, statement),
        ...printMends(text, statement),
        ...places.flatMap((place) => punctuationMends(text, place, span, grammar)),
      ],
    };
  }

  return (text) => {
    const statements = logicalLines(text);
    const indentation = new Indentation(text, statements);
    for (const statement of statements) {
      const { line } = statement.head;
      if (statement.tokens.some(isCurly)) return { reach: line, mends: () => [straightened(text, statements)] };
      const fault = syntaxFaultIn(text, statement);
      if (fault) return fault;
      if (!indentation.accepts(statement)) return { reach: line + 0.9999, mends: () => indentation.mends(statement) };
    }
    return undefined;
  };
}

/** The same for two sound texts that differ only in how far their blocks are indented. */
export function structureOf(text: string): string {
  const statements = logicalLines(text);
  const indentation = new Indentation(text, statements);
  const described = (statement: LogicalLine): string =>
    `${indentation.accepts(statement) && indentation.depth} ${text.slice(statement.head.index, statement.end)}`;
  return statements.map(described).join('\n');
}
