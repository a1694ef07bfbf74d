// What an explanation of one of Python's errors is given, and what it gives.

import type { ScreenLine } from '../../../judge/result.js';

export interface PythonError {
  /** Such as `NameError: name 'totl' is not defined`. */
  readonly text: string;
  /** The line at which Python reported it, from 1. */
  readonly line: number;
  /** Python's `^` stands under the first character of that line. */
  readonly isAtStart: boolean;
  /** The file's lines as they were written, and as `codeLines` gives them. */
  readonly lines: readonly string[];
  readonly code: readonly string[];
  /** The dialogue up to the error. */
  readonly before: readonly ScreenLine[];
}

export interface Explanation {
  readonly message: string;
  /** The lines to change, if they are not the one that Python reported. */
  readonly lines?: readonly number[];
}

export interface ErrorRule {
  readonly id: string;
  readonly pattern: RegExp;
  /** It is given the pattern's groups. Undefined if the source does not bear the explanation out. */
  explain(groups: readonly string[], error: PythonError): string | Explanation | undefined;
}

const STRING_OR_COMMENT = /#.*|(?:\bf)?(?:("""|''')[\s\S]*?\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g;

/**
 * A file's lines with no comments, and with no text in their strings: `print("a + b")  # sum` is `print("")`. The code
 * in an f-string stays, so `f"Sum: {a + b}"` is `""{a + b}""`.
 */
export function codeLines(lines: readonly string[]): string[] {
  const emptied = (found: string): string => {
    if (found.startsWith('#')) return '';
    const fields = found.startsWith('f') ? found.match(/\{[^{}"'\n]+\}/g) : null;
    return `""${fields ? `${fields.join('')}""` : ''}${found.replace(/[^\n]/g, '')}`;
  };
  return lines
    .join('\n')
    .replace(STRING_OR_COMMENT, emptied)
    .split('\n')
    .map((line) => line.trim());
}

export function reportedCode({ code, line }: PythonError): string {
  return code[line - 1] ?? '';
}

export function namesIn(code: string): string[] {
  return [...new Set(code.match(/(?<![.\p{L}\d_])[\p{L}_][\p{L}\d_]*/gu))];
}

/** The parts of a line that name what it gives a value to: by `=`, `+=`, `:=`, `for`, `def`, `class`, `import` or `as`. */
const TARGETS =
  /^(?:def|class|import|from) .*|\bfor (.+?) in\b|\bas \w+|\blambda [^:]*|\w+ *:=|(?<=^|[:;=])[\p{L}\d_, ()]+?(?:: *\w+ *)?(?=[-+*/%]{0,2}=(?!=))/gu;

/** The numbers of the lines that may give a name a value. */
export function linesThatSet(name: string, code: readonly string[]): number[] {
  const sets = (line: string): boolean => (line.match(TARGETS) ?? []).some((part) => namesIn(part).includes(name));
  return code.flatMap((line, index) => (line.includes(name) && sets(line) ? index + 1 : []));
}
