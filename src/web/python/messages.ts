// What passes between the judge and a worker that holds Python.
import type { DataFile } from '../../core/dialogue/program.js';
import type { GuestJob, GuestStream, JobResult } from '../../guest/protocol.js';

export type ToPython =
  | {
      readonly kind: 'start';
      readonly library: Uint8Array;
      readonly wasm: Uint8Array;
      readonly snapshot: Uint8Array | undefined;
    }
  /** A `line` is a message for the job's connection. An empty one ends the connection. */
  | {
      readonly kind: 'job';
      readonly job: GuestJob;
      readonly files: readonly DataFile[];
      /** The pupil sees its output as it comes. */
      readonly isWatched: boolean;
      readonly line: string;
    }
  | { readonly kind: 'line'; readonly line: string };

/** The job is running from each `began` to the next `waits` or `ended`. */
export type FromPython =
  | { readonly kind: 'began' | 'waits' }
  | { readonly kind: 'written'; readonly stream: GuestStream; readonly bytes: Uint8Array }
  | { readonly kind: 'ended'; readonly result: JobResult; readonly seconds: number }
  | { readonly kind: 'failed'; readonly cause: string };
