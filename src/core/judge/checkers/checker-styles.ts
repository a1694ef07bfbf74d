// The two conventions by which a contest's checker or interactor is called, and gives its verdict.

export type CheckerStyle = 'kattis' | 'testlib';

interface ExitCodes {
  readonly accepts: number;
  readonly rejects: readonly number[];
  /** What the other codes of this convention mean. */
  readonly others: Readonly<Record<number, string>>;
}

export const EXIT_CODES: Readonly<Record<CheckerStyle, ExitCodes>> = {
  kattis: { accepts: 42, rejects: [43], others: {} },
  // 2, 4 and 8 are for an output that is in the wrong format, goes on too long, or ends too soon.
  testlib: {
    accepts: 0,
    rejects: [1, 2, 4, 8],
    others: { 3: 'found a fault in itself or in the test', 7: 'gave points, and no score is worked out here' },
  },
};

/** The style in which an exit code means something, if there is one. */
export function styleOfCode(code: number): CheckerStyle | undefined {
  return (['kattis', 'testlib'] as const).find((style) => {
    const { accepts, rejects, others } = EXIT_CODES[style];
    return code === accepts || rejects.includes(code) || code in others;
  });
}
