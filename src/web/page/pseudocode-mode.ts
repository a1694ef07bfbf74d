// Colours and indents pseudocode in the editor. It only looks at words, and has no say in how a program is read.
import { indentService, LanguageSupport, StreamLanguage, type StringStream } from '@codemirror/language';
import { ELSE_IF_WORDS, LINKING_WORDS, MODULE_WORDS, STATEMENT_WORDS } from '../../core/pseudocode/parse/keywords.js';

const OTHER_KEYWORDS = ['not', 'div', 'mod', 'returns', 'each', 'loop', 'userinput'];
const KEYWORDS = new Set([...STATEMENT_WORDS, ...LINKING_WORDS, ...OTHER_KEYWORDS]);
const MIDDLES = [...ELSE_IF_WORDS, 'else'].join('|');
const OPENS = new RegExp(
  `^\\s*(${[...MODULE_WORDS].join('|')}|${MIDDLES}|if|while|for|repeat|loop|case\\w*|switch|begin)\\b`,
  'i',
);
/** `IF a THEN b ENDIF` opens nothing. */
const CLOSES_ITSELF = /\bend ?(if|while|for)\s*$/i;
const CLOSES = new RegExp(
  `^\\s*(${MIDDLES}|until|next|end(${[...MODULE_WORDS].join('|')}|if|while|for|case|switch)?)\\b(?!\\s*(=|←|<-))`,
  'i',
);

function token(stream: StringStream): string | null {
  if (stream.match(/^(\/\/|#).*/)) return 'comment';
  if (stream.match(/^("[^"]*"?|“[^”]*”?|'[^']*')/)) return 'string';
  if (stream.match(/^(\d+(\.\d+)?|(true|false)\b)/i)) return 'number';
  if (stream.match(/^[\p{L}_][\p{L}\p{N}_]*/u)) return KEYWORDS.has(stream.current().toLowerCase()) ? 'keyword' : null;
  stream.next();
  return null;
}

/** As the line above, but further in after `WHILE`, and further out for `ENDWHILE`. */
const indentation = indentService.of((context, position) => {
  const line = context.lineAt(position, 1);
  let above = context.lineAt(
    line.from === position && context.simulatedBreak ? position : Math.max(0, line.from - 1),
    -1,
  );
  while (above.from > 0 && above.text.trim() === '') above = context.lineAt(above.from - 1, -1);
  if (above.from === line.from) return 0;
  const steps = Number(OPENS.test(above.text) && !CLOSES_ITSELF.test(above.text)) - Number(CLOSES.test(line.text));
  return Math.max(0, context.lineIndent(above.from, -1) + steps * context.unit);
});

export function pseudocodeMode(): LanguageSupport {
  // A line moves while its first word is typed. It moves back if `end` turns out to be `ending`.
  const languageData = { commentTokens: { line: '//' }, indentOnInput: /^\s*(el|end|until|next)\w*( ?=| ?←| ?<-)?$/i };
  return new LanguageSupport(StreamLanguage.define({ token, languageData }), indentation);
}
