import type { Board } from '../languages/boards.js';

/**
 * `AC` the expected lines; `PE` the right behaviour in slightly wrong wording; `WA` wrong behaviour; `RE` crashed;
 * `CE` did not compile; `TLE`, `MLE`, `OLE` over the limit of time, memory or output; `JE` not judged;
 * `UD` waits for the teacher, and is not known to be wrong.
 */
export type Verdict = 'AC' | 'PE' | 'WA' | 'RE' | 'CE' | 'TLE' | 'MLE' | 'OLE' | 'JE' | 'UD';

/** A line as a terminal shows it. */
export interface ScreenLine {
  /** What the program printed. */
  readonly text: string;
  /** What was typed after it on the same line. */
  readonly typed?: string;
}

/** A file after a run, cut to the lines round its first difference. Either list is missing if there is no such file. */
export interface ShownFile {
  readonly path: string;
  readonly expected?: readonly string[];
  readonly found?: readonly string[];
}

/** What a program was given to read: at most 20 lines, of at most 160 characters. */
export interface ShownInput {
  readonly lines: readonly string[];
  /** There is more. */
  readonly isCut: boolean;
}

export interface DiffLine {
  /** Which output has it. A wrong line comes straight after the one that was expected in its place. */
  readonly kind: 'same' | 'expected' | 'actual';
  /** Its number in that output, from 1. A line of both has the expected output's. */
  readonly line: number;
  readonly text: string;
}

/** The lines in which two outputs differ, with two lines of context on each side: at most 40 lines in all. */
export interface Diff {
  /** Between one hunk and the next, the outputs are the same. */
  readonly hunks: readonly (readonly DiffLine[])[];
  /** More lines differ. */
  readonly isCut: boolean;
}

/** Why a run did not pass. Its texts are cut to size, but are otherwise as the program printed them. */
export interface Failure {
  /** One sentence, for a pupil. */
  readonly message: string;
  /** The dialogue up to the fault. */
  readonly before: readonly ScreenLine[];
  /** The line that should have come next, if any. */
  readonly expected?: string;
  /** The line that came instead, if any. */
  readonly actual?: string;
  /** The input, if there was any. `mark` gives it only where there are no prompts. */
  readonly input?: ShownInput;
  /** All the lines that differ, unless those two say it all. `mark` gives it only where there are no prompts. */
  readonly diff?: Diff;
  /** The file that is wrong, if the fault is not on the screen. */
  readonly file?: ShownFile;
  /** The program's last error lines, or the compiler's first. */
  readonly errors?: readonly string[];
  /** A likely cause, and what to do about it. Only `check` gives one. */
  readonly hint?: string;
}

/** The outcome of one case. */
export interface CaseResult {
  /** The case's path from the folder that was searched, without its extension. */
  readonly name: string;
  /** The file that holds the expected output. */
  readonly file: string;
  /** For a pair, the file with the input. */
  readonly inputFile?: string;
  readonly verdict: Verdict;
  readonly passed: boolean;
  /** The time that counted towards the limit. Only `check` gives it, for a case that was run. */
  readonly seconds?: number;
  /** The most memory that the program held, unless it ran inside questjudge. */
  readonly memoryMib?: number;
  /** The line of `file` at which it went wrong. */
  readonly line?: number;
  readonly failure?: Failure;
  /** The verdict is `PE`, and only prompts differ. */
  readonly onlyPrompts?: true;
  /** The verdict is `JE` because the case's own file could not be understood. */
  readonly unreadable?: true;
  /** Its expected output was rewritten. */
  readonly updated?: true;
}

/** What `check --format json` prints. */
export interface CheckResult {
  readonly version: 1;
  readonly passed: boolean;
  readonly cases: readonly CaseResult[];
  /** The exam board by which pseudocode was read, such as `ocr`. Missing if it was no particular one. */
  readonly board?: Board;
}
