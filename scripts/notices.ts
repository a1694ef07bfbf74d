// The licences of what the build bundles.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Pyodide's package holds no licence file, so its own and those of all that is linked into it are kept here. */
const PYODIDE_LICENCES = 'licences/pyodide';

/** The licences of the packages that these files belong to. */
export function packageNotices(files: readonly string[]): string[] {
  const packages = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...packages].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name} (${license})\n\n${licence ? readFileSync(join(folder, licence), 'utf8') : ''}`;
  });
}

export function pyodideNotices(): string[] {
  const names = readdirSync(PYODIDE_LICENCES).sort();
  const texts = names.map((name) => readFileSync(join(PYODIDE_LICENCES, name), 'utf8'));
  return ['The rest is for Pyodide, and the software that is built into it.\n', ...texts];
}

export function noticesText(notices: readonly string[]): string {
  return notices.map((notice) => `${notice}\n${'-'.repeat(80)}\n`).join('');
}
