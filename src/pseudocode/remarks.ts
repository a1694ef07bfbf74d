import stringWidth from 'string-width';
import { visible } from '../text/words.js';
import type { Position } from './syntax.js';

/** A syntax error or a warning: "what is wrong; what to do". */
export interface Remark extends Position {
  readonly message: string;
}

/** Gathers what the phases before running have to say. */
export class Remarks {
  readonly errors: Remark[] = [];
  readonly warnings: Remark[] = [];

  error({ line, column }: Position, message: string): void {
    this.errors.push({ line, column, message });
  }

  warn({ line, column }: Position, message: string): void {
    this.warnings.push({ line, column, message });
  }
}

export const MAX_ERRORS = 10;
const CONTEXT = 40;

/** The first few, in the order of the source, and one for each place. */
export function firstRemarks(remarks: readonly Remark[]): Remark[] {
  return remarks
    .toSorted((a, b) => a.line - b.line || a.column - b.column)
    .filter(({ line, column }, index, all) => line !== all[index - 1]?.line || column !== all[index - 1]?.column)
    .slice(0, MAX_ERRORS);
}

function excerpt(line: string, column: number): string {
  const shown = (text: string): string => visible(text.replaceAll('\t', ' '));
  const before = [...line.slice(0, column - 1).trimStart()];
  const after = [...line.slice(column - 1).trimEnd()];
  const lead = shown((before.length > CONTEXT ? '…' : '') + before.slice(-CONTEXT).join(''));
  const rest = shown(after.slice(0, CONTEXT).join('') + (after.length > CONTEXT ? '…' : ''));
  return `    ${lead}${rest}\n    ${' '.repeat(stringWidth(lead))}^\n`;
}

/** Each error as `FILE:LINE:COLUMN: message`, then its line of source, then a caret under the place. */
export function renderErrors(errors: readonly Remark[], source: string, file: string): string {
  const lines = source.split(/\r\n|\r|\n/);
  return errors
    .map(
      ({ line, column, message }) => `${file}:${line}:${column}: ${message}\n${excerpt(lines[line - 1] ?? '', column)}`,
    )
    .join('');
}
