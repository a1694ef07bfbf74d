/** Only a loop that watches the clock reads it this often. Its later readings are not kept. */
const MOST_READINGS = 2_000_000;

/** Keeps a job's readings of the clock and of `Math.random`, so that it does just the same when it is run again. */
export class Tape {
  private readings: number[] = [];
  private position = 0;

  clear(): void {
    this.readings = [];
  }

  rewind(): void {
    this.position = 0;
  }

  /** `real` may itself read the tape, as the guest's `performance.now` reads `Date.now`. That counts as one reading. */
  recording(real: () => number): () => number {
    return () => {
      const { position, readings } = this;
      if (position >= MOST_READINGS) return real();
      const reading = readings[position] ?? real();
      readings[position] = reading;
      this.position = position + 1;
      return reading;
    };
  }
}
