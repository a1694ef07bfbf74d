import { naturalOrder } from '../text/words.js';

interface File {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export function isPseudocodeFile(path: string): boolean {
  return /\.pseudo(code)?$/i.test(path);
}

/** The longest pseudocode file among some. If none is named as pseudocode, `takesPlain` lets any text be it. */
export function findPseudocode(
  files: readonly File[],
  takesPlain: boolean,
): { entry: File; notes: string[] } | undefined {
  const named = files.filter(({ path }) => isPseudocodeFile(path));
  const plain = takesPlain ? files.filter(({ bytes }) => !bytes.includes(0) || bytes[0] === 0xff) : [];
  const [entry, ...others] = (named.length > 0 ? named : plain).sort(
    (a, b) => b.bytes.length - a.bytes.length || naturalOrder(a.path, b.path),
  );
  if (entry === undefined) return undefined;
  return {
    entry,
    notes: others.length > 0 ? [`There are several pseudocode files; ${entry.path}, the longest, was run.`] : [],
  };
}
