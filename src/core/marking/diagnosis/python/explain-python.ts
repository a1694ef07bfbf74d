import type { Failure } from '../../../judge/result.js';
import type { SourceFile } from '../../../languages/submitted-file.js';
import type { FaultDiagnosis } from '../../result.js';
import { printsNone } from './printed-none.js';
import { codeLines, type Explanation, type PythonError, reportedCode } from './python-error.js';
import { RUN_RULES } from './run-errors.js';
import { SYNTAX_RULES, UNREADABLE } from './syntax-errors.js';
import { joinsText } from './typed-text.js';

/** No pupil writes a longer line. Cutting it keeps the patterns quick. */
const LONGEST_LINE = 300;

function readSource({ text }: SourceFile): Pick<PythonError, 'lines' | 'code'> {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.slice(0, LONGEST_LINE));
  return { lines, code: codeLines(lines) };
}

function diagnosisIn({ path }: SourceFile, id: string, { message, lines = [] }: Explanation): FaultDiagnosis {
  return { id, message, places: lines.toSorted((a, b) => a - b).map((line) => ({ file: path, line })) };
}

/** Explains `text`, an error that Python reported at a line of this file. Undefined if it is not a common one. */
export function explainPythonError(
  source: SourceFile,
  line: number,
  text: string,
  { errors = [], before }: Failure,
): FaultDiagnosis | undefined {
  const [quoted = '', carets = ''] = errors.slice(-3);
  const isAtStart = carets.indexOf('^') === quoted.search(/\S/);
  const error: PythonError = { text, line, isAtStart, before, ...readSource(source) };
  if (/\braise\b/.test(reportedCode(error)) && !text.startsWith('SyntaxError')) return undefined;
  for (const { id, pattern, explain } of [...SYNTAX_RULES, ...RUN_RULES]) {
    const match = pattern.exec(text);
    const found = match && explain(match.slice(1), error);
    if (found) return diagnosisIn(source, id, typeof found === 'string' ? { message: found, lines: [line] } : found);
  }
  const isUnclear = /^SyntaxError: (invalid syntax|expected ':')/.test(text);
  return isUnclear ? diagnosisIn(source, 'unreadable', { message: UNREADABLE, lines: [line] }) : undefined;
}

/** Explains a wrong reply that came with no error, if it is a printed `None` or a forgotten `int()`. */
export function explainPythonReply(source: SourceFile, failure: Failure): FaultDiagnosis | undefined {
  const { before, actual, expected } = failure;
  const read = readSource(source);
  const none = printsNone(read, failure);
  if (none) return diagnosisIn(source, 'prints-none', none);
  const found = actual && expected && joinsText({ before, ...read }, actual, expected);
  return found ? diagnosisIn(source, 'forgotten-int', found) : undefined;
}
