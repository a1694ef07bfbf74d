// A page ends with its own checksum, so that `share` can tell one that it wrote from a file of the teacher's.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../../core/text/errors.js';
import { fileError, writeAtomically } from '../files/files.js';

/** No page is near this size, so a larger file need not be read. */
const MOST_BYTES = 256 << 20;

function lastLineFor(page: string): string {
  return `<!-- Written by questjudge share. SHA-256 of the above: ${createHash('sha256').update(page).digest('hex')} -->\n`;
}

/** Git may have changed its line ends. */
function isUnedited(file: string): boolean {
  const text = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  const page = text.slice(0, -lastLineFor('').length);
  return text === page + lastLineFor(page);
}

export function checkPageFile(file: string, force: boolean): void {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new InputError('this is a folder; give --out a file, such as task.html', { file });
    if (!/\.html?$/i.test(file)) throw new InputError('a browser needs a name that ends in .html; add that', { file });
    if (force || !stats?.size || (stats.size <= MOST_BYTES && isUnedited(file))) return;
    const advice = 'give --out another file, or add --force to replace it';
    throw new InputError(`this is not an unedited page that "share" wrote; ${advice}`, { file });
  } catch (error) {
    throw fileError(error, file);
  }
}

export function writePageFile(file: string, page: string): void {
  const text = page.replaceAll('\r\n', '\n');
  writeAtomically(file, text + lastLineFor(text));
}
