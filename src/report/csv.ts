import { stringify } from 'csv-stringify/sync';
import { visible } from '../text/words.js';

export type Cell = string | number;

// Where Excel parts cells at semicolons, one can also start after a semicolon.
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function inert(text: string): string {
  return visible(text).replace(FORMULA_START, "$1'");
}

/** Rows as CSV in which no text can become a spreadsheet's formula. */
export function csvText(rows: Cell[][]): string {
  return stringify(rows, { cast: { string: inert }, quoted_match: /;/ });
}
