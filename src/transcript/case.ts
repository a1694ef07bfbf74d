import type { Dialogue } from '../dialogue/dialogue.js';

/** A dialogue with the place of each of its lines in a file. */
export interface Transcript {
  readonly dialogue: Dialogue;
  /** For the output before each typed line, and then the closing: the file's line for each of its lines. */
  readonly lineNumbers: readonly (readonly number[])[];
}

/** Where a case is kept. */
export interface CaseFile {
  readonly name: string;
  /** The file with the expected output. */
  readonly file: string;
  /** For a pair, the file with the input. */
  readonly inputFile?: string;
}

/** A case, ready to be played. */
export type Case = CaseFile &
  Transcript &
  (
    | { readonly form: 'marked' | 'pasted' }
    /** Its dialogue has no turns: the whole expected output is the closing. */
    | { readonly form: 'pair'; readonly input: string }
  );
