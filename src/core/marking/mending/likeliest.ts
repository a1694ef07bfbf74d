// Chooses a file's mends from its source alone, before any of them is run.
import type { Board } from '../../languages/boards.js';
import { type Assets, loadGrammar } from '../../syntax/grammars.js';
import { pseudocodeMends } from './pseudocode.js';
import { GUESS, MAX_CHARACTERS, type Mend } from './search.js';

const MAX_SLIPS = 3;

/** Each has to be marked. With more than this, it is not clear what the pupil meant. */
const MAX_MENDS = 4;

export interface MendableFile {
  /** Its lines end in `\n`. */
  readonly text: string;
  readonly language: string;
  readonly board?: Board | undefined;
  /** False if its program did not compile. */
  readonly starts: boolean;
}

async function allMends(assets: Assets, { text, language, board, starts }: MendableFile): Promise<Mend[]> {
  if (language === 'pseudocode') return pseudocodeMends(text, board, starts, MAX_SLIPS);
  const grammar = language === 'python' || !starts ? await loadGrammar(assets, language) : undefined;
  if (grammar === undefined) return [];
  if (language === 'python') return (await import('./python/mends.js')).pythonMends(grammar, text, starts, MAX_SLIPS);
  return (await import('./tree-faults.js')).punctuated(grammar, text, MAX_SLIPS);
}

function inOrderOfLines(mend: Mend): Mend {
  const lineOf = (slip: string): number => Number(/\blines? (\d+)/.exec(slip)?.[1]);
  return { ...mend, slips: mend.slips.toSorted((a, b) => lineOf(a) - lineOf(b)) };
}

/** The mends that are equally likely to be what the pupil meant: those with the fewest slips, of the likeliest kinds. */
export async function likeliestMends(assets: Assets, file: MendableFile): Promise<Mend[]> {
  if (file.text.length > MAX_CHARACTERS) return [];
  const mends = (await allMends(assets, file)).filter(({ slips, doubt }) => slips.length > 0 && doubt < GUESS);
  const rankOf = ({ slips, doubt }: Mend): number => slips.length * GUESS + doubt;
  const best = Math.min(...mends.map(rankOf));
  const likeliest = mends.filter((mend) => rankOf(mend) === best);
  return likeliest.length > MAX_MENDS ? [] : likeliest.map(inOrderOfLines);
}
