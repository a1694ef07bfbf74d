import type { SubmittedFile } from '../languages/submitted-file.js';
import type { Origin } from './result.js';

/** What one pupil handed in. */
export type Work = {
  /** The files that were too large or unfit to read. Only their sizes can show that they have changed. */
  readonly unread?: readonly { readonly path: string; readonly size: number }[];
} & (
  | { readonly kind: 'files'; readonly files: readonly SubmittedFile[]; readonly notes: readonly string[] }
  /** It could not be read: a damaged archive, or one past a limit. */
  | { readonly kind: 'refused'; readonly reason: string }
);

/** One pupil of a class. The files are read only when wanted, so that a large class needs no more memory. */
export interface Submission {
  /** Unique within the class. */
  readonly name: string;
  /** The school system's id for the pupil, where the download has one. */
  readonly id?: string;
  readonly origin?: Origin;
  read(): Promise<Work>;
}

type Identity = Pick<Submission, 'name' | 'id' | 'origin'>;

/** Whose a result is. What is not known has no key. */
export function identityOf({ name, id, origin }: Identity): Identity {
  return { name, ...(id !== undefined && { id }), ...(origin && { origin }) };
}
