// The commonest reasons that a Python program does not start.

import { type ErrorRule, reportedCode } from './python-error.js';

const CONDITION = /^(if|elif|while)\b/;
const BLOCK_START = /^(if|elif|else|for|while|def|class|try|except|finally|with)\b/;
const UNCLEAR = /^SyntaxError: (invalid syntax|expected ':')/;

/** The first rule that gives an explanation is used. */
export const SYNTAX_RULES: readonly ErrorRule[] = [
  {
    id: 'open-bracket',
    pattern: /^SyntaxError: '(.)' was never closed/,
    explain: ([bracket]) => `A ${bracket} on this line is never closed. Count the opening and closing brackets.`,
  },
  {
    id: 'extra-bracket',
    pattern: /^SyntaxError: unmatched '(.)'/,
    explain: ([bracket]) => `A ${bracket} on this line has no opening bracket to go with it.`,
  },
  {
    id: 'other-bracket',
    pattern: /^SyntaxError: closing parenthesis '(.)' does not match opening parenthesis '(.)'/,
    explain: ([closing, opening]) => `The brackets don't pair up: ${closing} comes while ${opening} is still open.`,
  },
  {
    id: 'open-quote',
    pattern: /^SyntaxError: (unterminated (triple-quoted )?string|EOL while scanning)/,
    explain: () => "The quote marks don't pair up. Text must start and end with the same kind.",
  },
  {
    id: 'else-condition',
    pattern: UNCLEAR,
    explain(_, error) {
      const code = reportedCode(error);
      if (/^else +if\b/.test(code)) return 'Python writes "else if" as one word: elif.';
      return /^else\b[^:]+:$/.test(code) ? 'else takes no condition. Use elif, or take the condition out.' : undefined;
    },
  },
  {
    id: 'colon',
    pattern: /^SyntaxError: expected ':'/,
    explain(_, error) {
      const code = reportedCode(error);
      const [keyword] = BLOCK_START.exec(code) ?? [];
      return keyword && !code.includes(':')
        ? `A line that starts with ${keyword} needs a colon (:) at its end.`
        : undefined;
    },
  },
  {
    id: 'one-equals',
    pattern: /^SyntaxError: .* Maybe you meant '=='/,
    explain: (_, error) =>
      CONDITION.test(reportedCode(error)) && /^[^:,]*[^=!<>:,]=[^=<>]/.test(reportedCode(error))
        ? 'To compare two things, write ==. A single = gives a variable a value.'
        : undefined,
  },
  {
    id: 'other-operator',
    pattern: UNCLEAR,
    explain(_, error) {
      const code = reportedCode(error);
      const [, name, sign] = /^(\w+) *([+-])\2;?$/.exec(code) ?? [];
      if (name) return `Python has no ${sign}${sign}. Write ${name} ${sign}= 1.`;
      const [written] = /(?<![=<>!])=[<>]|&&|\|\||(?:[!<>=+*-]|\/\/?) +=(?!=)/.exec(code) ?? [];
      const meant = { '=>': '>=', '=<': '<=', '&&': 'and', '||': 'or' }[written ?? ''] ?? written?.replaceAll(' ', '');
      return written && `Python writes "${written}" as "${meant}".`;
    },
  },
  {
    id: 'lone-else',
    pattern: /^SyntaxError: invalid syntax$/,
    explain(_, error) {
      const [, keyword] = /^(else(?= *:)|elif\b|except\b)/.exec(reportedCode(error)) ?? [];
      const partner = keyword === 'except' ? 'try' : 'if';
      return keyword && error.isAtStart
        ? `Python can't find the ${partner} for this ${keyword}. The two must line up, with the lines between them indented.`
        : undefined;
    },
  },
  {
    id: 'print-brackets',
    pattern: /^SyntaxError: Missing parentheses in call to 'print'/,
    explain: () => 'print needs brackets round what it prints, as in print("Hello").',
  },
  {
    id: 'missing-comma',
    pattern: /^SyntaxError: invalid syntax\. Perhaps you forgot a comma/,
    explain: () =>
      'Something is missing inside the brackets, such as a comma, a +, quote marks or the closing bracket.',
  },
  {
    id: 'extra-indent',
    pattern: /^IndentationError: unexpected indent/,
    explain: () => 'This line is indented too far. Lines only move further in after one that ends in a colon (:).',
  },
  {
    id: 'no-indent',
    pattern: /^IndentationError: expected an indented block after (?:'(\w+)' statement|(\w+) definition) on line (\d+)/,
    explain: ([keyword, kind, line]) => ({
      message: `This ${keyword ?? kind} needs at least one line under it that is indented further.`,
      lines: [Number(line)],
    }),
  },
  {
    id: 'uneven-indent',
    pattern: /^IndentationError: unindent does not match/,
    explain: () => 'This line does not line up with the lines above it. Check the spaces at the start of each.',
  },
  {
    id: 'tabs',
    pattern: /^TabError/,
    explain: () => 'Some lines here are indented with tabs, and some with spaces. Use only spaces.',
  },
  {
    id: 'number-and-letter',
    pattern: /^SyntaxError: invalid decimal literal/,
    explain: () => "A number runs straight into a letter. A name can't start with a digit, and multiplying needs a *.",
  },
  {
    id: 'not-a-variable',
    pattern: /^SyntaxError: cannot assign to (function call|literal|expression)/,
    explain: (_, error) =>
      BLOCK_START.test(reportedCode(error))
        ? undefined
        : 'What stands on the left of = must be a variable, as in total = a + b.',
  },
  {
    id: 'strange-character',
    pattern: /^SyntaxError: invalid character '(.+)'/,
    explain: ([character]) => `Python can't read the character ${character} outside quote marks. Type that part again.`,
  },
  {
    id: 'outside',
    pattern: /^SyntaxError: '(\w+)' (?:outside|not properly in) (loop|function)/,
    explain: ([keyword, block]) => `${keyword} only works inside a ${block}, and this line is not inside one.`,
  },
];

/** For a syntax error of which nothing more is known. */
export const UNREADABLE =
  "Python can't read this line. Look for something missing, extra or misspelt in it, or at the end of the line before.";
