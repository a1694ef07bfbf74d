import { basename } from 'pathe';
import type { Quirks, Staged } from './quirks.js';

/** Memory addresses, which differ from run to run, and the `./` that we put before a file's name. */
const NOISE: NonNullable<Quirks['noise']> = [
  [/\b0x[\da-f]{6,}\b/g, '0x…'],
  [/(^|\s)\.\/(?=\S)/g, '$1'],
];

/** A compiler's or a crash's message in terms of the files as they were handed in, and the same on every run. */
export function tidyErrors(message: string, { noise = [] }: Quirks, staged: readonly Staged[]): string {
  const quiet = [...noise, ...NOISE].reduce((text, [pattern, instead]) => text.replace(pattern, instead), message);
  return staged.reduce((text, { name, path = name }) => {
    const [given, original] = [basename(name), basename(path)];
    return text.replaceAll(`${given}:`, () => `${original}:`).replaceAll(`${given}"`, () => `${original}"`);
  }, quiet);
}
