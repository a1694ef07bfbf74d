// Searches for the few small changes that rid a text of its syntax errors. It never runs the program.

export const MAX_CHARACTERS = 20_000;

/** A text with some slips corrected. No line is ever added or removed. */
export interface Mend {
  readonly text: string;
  /** Each correction, in words that can follow "With". */
  readonly slips: readonly string[];
  /** 0 for the likeliest kind of slip. A missing `)` is likelier at the end of its line than within it. */
  readonly doubt: number;
  /** It is right even if its line has another error, as `if` is for `If` in `If x > 3`. */
  readonly isSure?: boolean;
}

/** The doubt of a change that may alter what the pupil meant, such as `x = 5` for `x 5`. It is never run. */
export const GUESS = 100;

/** The first error in a text. */
export interface SyntaxFault {
  /** How far the text is sound: the error's line, plus a fraction that grows along that line. */
  readonly reach: number;
  /** Each single change that might correct it. */
  mends(): Mend[];
}

export type FaultFinder = (text: string) => SyntaxFault | undefined;

export interface SearchLimits {
  readonly slips: number;
  /** How many changed texts may be checked. */
  readonly checks: number;
}

export function unchanged(text: string): Mend {
  return { text, slips: [], doubt: 0 };
}

export function followedBy(first: Mend, next: Mend): Mend {
  const slips = next.slips.map((slip) => (first.slips.includes(slip) ? `${slip} again` : slip));
  return { text: next.text, slips: [...first.slips, ...slips], doubt: first.doubt + next.doubt };
}

/** A change that only puts the error off to later in its line has mended nothing. */
function getsPast(fault: SyntaxFault, { isSure }: Mend, reach: number): boolean {
  return isSure ? reach > fault.reach : Math.floor(reach) > Math.floor(fault.reach);
}

/** Every way to make the text sound in the fewest steps. There is none for a sound text, or beyond the limits. */
export function soundMends(given: string, faultIn: FaultFinder, limits: SearchLimits): Mend[] {
  if (given.length > MAX_CHARACTERS) return [];
  const first = faultIn(given);
  const seen = new Set([given]);
  let drafts = first ? [{ draft: unchanged(given), fault: first }] : [];
  while (drafts.length > 0) {
    const [sound, next]: [Mend[], typeof drafts] = [[], []];
    for (const { draft, fault } of drafts) {
      const further: typeof drafts = [];
      for (const mend of fault.mends()) {
        const mended = followedBy(draft, mend);
        if (mended.slips.length > limits.slips || seen.has(mend.text)) continue;
        if (seen.add(mend.text).size > limits.checks) return [];
        const left = faultIn(mend.text);
        if (left === undefined) sound.push(mended);
        else if (getsPast(fault, mend, left.reach)) further.push({ draft: mended, fault: left });
      }
      const furthest = Math.max(...further.map((each) => each.fault.reach));
      next.push(...further.filter((each) => Math.floor(each.fault.reach) === Math.floor(furthest)));
    }
    if (sound.length > 0) return sound;
    drafts = next;
  }
  return [];
}
