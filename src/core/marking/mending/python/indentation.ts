// Python's rules of indentation, which tree-sitter's grammar doesn't enforce, and each likely way to satisfy them.
import type { Mend } from '../search.js';
import type { LogicalLine } from './statements.js';

const STEP = '    ';

/** The headings that each of these may follow. A beginner's stray `else` is not meant for a loop, but Python allows it. */
const FOLLOWS: ReadonlyMap<string, readonly string[]> = new Map([
  ['elif', ['if', 'elif']],
  ['else', ['if', 'elif', 'except', 'for', 'while']],
  ['except', ['try', 'except']],
  ['finally', ['try', 'except', 'else']],
]);

function widthOf(indent: string): number {
  return indent.replaceAll('\t', STEP).length;
}

function isDeeper(indent: string, than: string): boolean {
  return indent.length > than.length && widthOf(indent) > widthOf(than);
}

/** The `pay` of `pay = 2`. */
function targetOf(statement: LogicalLine | undefined): string | undefined {
  return statement?.tokens[1]?.text === '=' ? statement.head.text : undefined;
}

/** A token that is the name, or a text that has it in braces, as `"{pay:.2f}"` has. */
function mentions(token: string, name: string): boolean {
  return token === name || (token.match(/\{[^{}]*\}/g) ?? []).some((field) => field.split(/\W/).includes(name));
}

/** Checks the statements of one text, each in its turn. */
export class Indentation {
  /** The latest statement of each open block, from the outermost. */
  private open: LogicalLine[] = [];

  constructor(
    private readonly text: string,
    private readonly statements: readonly LogicalLine[],
  ) {}

  /** How many blocks hold the statement that was last accepted. */
  get depth(): number {
    return this.open.length - 1;
  }

  /** Takes the next statement, if it is indented as it may be. */
  accepts(statement: LogicalLine): boolean {
    const { indent, head } = statement;
    const [previous, follows] = [this.open.at(-1), FOLLOWS.get(head.text)];
    const level = this.open.findIndex((each) => each.indent === indent);
    if (previous === undefined || previous.opensBlock) {
      if (follows || (previous ? !isDeeper(indent, previous.indent) : indent !== '')) return false;
      this.open.push(statement);
      return true;
    }
    if (level < 0 || (follows && !follows.includes(this.open[level]?.head.text ?? ''))) return false;
    this.open = [...this.open.slice(0, level), statement];
    return true;
  }

  /** The ways to correct a statement that was not accepted. Either it is out of place, or the one before it is. */
  mends(statement: LogicalLine): Mend[] {
    const previous = this.open.at(-1);
    if (previous === undefined) return this.moves(statement, '', 'not indented');
    const follows = FOLLOWS.get(statement.head.text);
    if (previous.opensBlock) return follows ? [] : this.bodyMends(statement, previous);
    const levels = follows
      ? this.open.filter(({ head }) => follows.includes(head.text) && !/^(for|while)$/.test(head.text))
      : this.levelsBeside(statement);
    return [
      ...levels.flatMap(({ indent, head }) => this.moves(statement, indent, `lined up with line ${head.line}`)),
      ...this.previousMends(statement, previous),
    ];
  }

  /** The open levels on either side of a statement, however near one is: three spaces after a loop may be none or four. */
  private levelsBeside({ indent }: LogicalLine): LogicalLine[] {
    const isFurther = (level: LogicalLine): boolean => widthOf(level.indent) > widthOf(indent);
    const beside = [this.open.findLast((each) => !isFurther(each)), this.open.find(isFurther)];
    return beside.filter((each) => each !== undefined);
  }

  /** A block with no body could end after any of the statements that follow its heading. */
  private bodyMends(statement: LogicalLine, heading: LogicalLine): Mend[] {
    // A function that was left empty is no slip, and the next one is not its body.
    const isNextPart = /^(def|class|if __name__)\b/.test(this.text.slice(statement.head.index));
    if (isNextPart && heading.head.text !== 'class') return [];
    const indents = this.statements.map((each) => each.indent).filter(Boolean);
    const indent = heading.indent + (indents.toSorted((a, b) => widthOf(a) - widthOf(b))[0] ?? STEP);
    const outer = this.open.at(-2);
    const after = this.statements[this.statements.indexOf(statement) + 1];
    const isInBody = after && isDeeper(after.indent, statement.opensBlock ? indent : heading.indent);
    const use = this.useOfBranches(heading);
    return [
      ...(isInBody ? [this.moved([statement], statement.opensBlock ? indent : after.indent, 'indented')] : []),
      ...this.bodiesFrom(statement).map((body) => ({
        ...this.moved(body, indent, 'indented'),
        doubt: Number(this.hasGap(body) || body.some((each) => each === use)),
      })),
      // The heading is less likely to be at fault, since it lines up with the statements before it.
      ...(outer ? [{ ...this.moved([heading], outer.indent, `lined up with line ${outer.head.line}`), doubt: 1 }] : []),
    ];
  }

  /** Each run of whole statements from this one on. None goes on after a `return`, a `break` or a `continue`. */
  private bodiesFrom(statement: LogicalLine): LogicalLine[][] {
    const run = this.runFrom(statement);
    const isLevel = ({ indent }: LogicalLine): boolean => indent === statement.indent;
    const jump = run.findIndex((each) => isLevel(each) && /^(return|break|continue)$/.test(each.head.text));
    return (jump < 0 ? run : run.slice(0, jump + 1)).flatMap((_, last) =>
      isLevel(run[last + 1] ?? statement) ? [run.slice(0, last + 1)] : [],
    );
  }

  /** A blank line is a sign that the block ends there. */
  private hasGap(body: readonly LogicalLine[]): boolean {
    return /\n\s*\n/.test(this.text.slice(body[0]?.end, body.at(-1)?.end));
  }

  /**
   * The last use of a variable that is set on both sides of an `else`, and not used before. After `pay = 1`, `else:` and
   * `pay = 2`, a `print(pay)` is not part of the `else`, or the first value would never be used.
   */
  private useOfBranches(heading: LogicalLine): LogicalLine | undefined {
    const place = this.statements.indexOf(heading);
    const name = targetOf(this.statements[place - 1]);
    if (heading.head.text !== 'else' || name === undefined || name !== targetOf(this.statements[place + 1]))
      return undefined;
    const uses = this.statements.filter(({ tokens }) => tokens.slice(1).some(({ text }) => mentions(text, name)));
    return uses.every((use) => use.head.line > heading.head.line + 1) ? uses.at(-1) : undefined;
  }

  private previousMends(statement: LogicalLine, previous: LogicalLine): Mend[] {
    const earlier = this.statements[this.statements.indexOf(previous) - 1];
    if (earlier === undefined) return [];
    const target = FOLLOWS.has(statement.head.text) ? earlier : statement;
    // One space too many or too few is the statement's own slip.
    const doubt = Number(this.open.some(({ indent }) => Math.abs(widthOf(indent) - widthOf(statement.indent)) === 1));
    return [{ ...this.moved([previous], target.indent, `lined up with line ${target.head.line}`), doubt }];
  }

  /** A statement and those after it, as far as one that is indented less. */
  private runFrom(statement: LogicalLine): LogicalLine[] {
    const rest = this.statements.slice(this.statements.indexOf(statement));
    const end = rest.findIndex(({ indent }) => !indent.startsWith(statement.indent));
    return end < 0 ? rest : rest.slice(0, end);
  }

  /** Moves a statement alone, with its block, or with all of its run. */
  private moves(statement: LogicalLine, indent: string, words: string): Mend[] {
    const run = this.runFrom(statement);
    const next = run.findIndex((each) => each !== statement && each.indent === statement.indent);
    return [[statement], next < 0 ? run : run.slice(0, next), run].map((some) => this.moved(some, indent, words));
  }

  private moved(statements: readonly LogicalLine[], indent: string, words: string): Mend {
    const lines = this.text.split('\n');
    const numbers = statements.map(({ head }) => head.line);
    for (const line of numbers) lines[line - 1] = indent + lines[line - 1]?.slice(statements[0]?.indent.length);
    const range = numbers.length > 1 ? `lines ${numbers[0]} to ${numbers.at(-1)}` : `line ${numbers[0]}`;
    return { text: lines.join('\n'), slips: [`${range} ${words}`], doubt: 0, isSure: true };
  }
}
