// Looks through seeds for a short input that fails. Its result is the same however many jobs there are.

/** How many seeds after the first failure are tried for a shorter one. */
const FURTHER_SEEDS = 200;

export interface StressJob<Found> {
  generate(seed: number): Promise<Uint8Array>;
  /** Nothing, if the program is right on this input. */
  play(input: Uint8Array, seed: number): Promise<Found | undefined>;
}

/** A failure, or the error of a generator or reference. */
type SeedEvent<Found> = { readonly seed: number } & (
  | { readonly found: Found; readonly size: number }
  | { readonly error: unknown }
);

/** The first seed at which anything goes wrong decides. If that is an error, it is thrown. */
export async function shortestFailure<Found>(
  jobs: readonly StressJob<Found>[],
  firstSeed: number,
  runs: number,
): Promise<Found | undefined> {
  const events: SeedEvent<Found>[] = [];
  let next = firstSeed;
  const last = (): number => {
    const [first] = events;
    return Math.min(
      firstSeed + runs - 1,
      first ? first.seed + ('found' in first ? FURTHER_SEEDS : 0) : Number.POSITIVE_INFINITY,
    );
  };
  const note = (event: SeedEvent<Found>): void => {
    events.push(event);
    events.sort((a, b) => a.seed - b.seed);
  };
  const isBeaten = (size: number, seed: number): boolean =>
    events.some((each) => 'found' in each && each.seed < seed && each.size <= size);
  const work = async ({ generate, play }: StressJob<Found>): Promise<void> => {
    while (next <= last()) {
      const seed = next++;
      try {
        const input = await generate(seed);
        const found = isBeaten(input.length, seed) ? undefined : await play(input, seed);
        if (found !== undefined) note({ seed, found, size: input.length });
      } catch (error) {
        note({ seed, error });
      }
    }
  };
  await Promise.all(jobs.map(work));
  const [first] = events;
  if (first === undefined) return undefined;
  if ('error' in first) throw first.error;
  const failures = events.filter((each) => 'found' in each).filter(({ seed }) => seed <= last());
  return failures.sort((a, b) => a.size - b.size)[0]?.found;
}
