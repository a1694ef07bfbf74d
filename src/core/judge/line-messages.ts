import { isBlank } from '../text/words.js';
import type { DiffLine } from './result.js';

export const WRONG_LINE = 'This line is wrong.';

/** For a line that only one of two outputs has. */
export function oddLineMessage({ kind, text }: Pick<DiffLine, 'kind' | 'text'>): string {
  if (kind === 'expected') return isBlank(text) ? 'A blank line is missing.' : 'A line is missing.';
  return isBlank(text) ? 'There is an extra blank line.' : 'There is an extra line.';
}
