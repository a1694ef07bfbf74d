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
  | { readonly found: Found; readonly input: Uint8Array }
  | { readonly error: unknown; readonly input: Uint8Array | undefined }
);

/** What went wrong, in the order of the seeds. If the first is an error, no later seed is tried. */
async function eventsIn<Found>(
  jobs: readonly StressJob<Found>[],
  firstSeed: number,
  lastSeed: number,
): Promise<SeedEvent<Found>[]> {
  const events: SeedEvent<Found>[] = [];
  let next = firstSeed;
  const last = (): number => {
    const [first] = events;
    return first ? Math.min(lastSeed, first.seed + ('found' in first ? FURTHER_SEEDS : 0)) : lastSeed;
  };
  const note = (event: SeedEvent<Found>): void => {
    events.push(event);
    events.sort((a, b) => a.seed - b.seed);
  };
  const isBeaten = (size: number, seed: number): boolean =>
    events.some((each) => 'found' in each && each.seed < seed && each.input.length <= size);
  const work = async ({ generate, play }: StressJob<Found>): Promise<void> => {
    while (next <= last()) {
      const seed = next++;
      let input: Uint8Array | undefined;
      try {
        input = await generate(seed);
        const found = isBeaten(input.length, seed) ? undefined : await play(input, seed);
        if (found !== undefined) note({ seed, found, input });
      } catch (error) {
        note({ seed, error, input });
      }
    }
  };
  await Promise.all(jobs.map(work));
  return events.filter(({ seed }) => seed <= last());
}

/**
 * Plays an event's seed again. Its input is generated again too, since other jobs may have spoilt that. But a generator
 * that ignores its seed can't repeat itself, so then the first input is kept.
 */
async function replayed<Found>(job: StressJob<Found>, { seed, input }: SeedEvent<Found>): Promise<Found | undefined> {
  const again = await job.generate(seed);
  const isSame = (other: Uint8Array): boolean => Buffer.compare(other, again) === 0;
  const ignoresSeed = input !== undefined && !isSame(input) && !isSame(await job.generate(seed));
  return job.play(ignoresSeed ? input : again, seed);
}

/**
 * The first seed at which anything goes wrong decides. If that is an error, it is thrown. Jobs may disturb each other,
 * as through a scratch file, so either counts only if it happens again with nothing else running. If it doesn't,
 * `onUnconfirmed` is told, and one job goes on alone.
 */
export async function shortestFailure<Found>(
  jobs: readonly StressJob<Found>[],
  firstSeed: number,
  runs: number,
  onUnconfirmed: (seed: number) => void = () => {},
): Promise<Found | undefined> {
  const events = await eventsIn(jobs, firstSeed, firstSeed + runs - 1);
  const [[first], [job]] = [events, jobs];
  if (first === undefined || job === undefined) return undefined;
  const [shortest = first] =
    'error' in first ? [] : events.filter((each) => 'found' in each).sort((a, b) => a.input.length - b.input.length);
  if (jobs.length === 1) {
    if ('error' in shortest) throw shortest.error;
    return shortest.found;
  }
  const confirmed = await replayed(job, shortest);
  if (confirmed !== undefined) return confirmed;
  onUnconfirmed(shortest.seed);
  return shortestFailure([job], first.seed, firstSeed + runs - first.seed);
}
