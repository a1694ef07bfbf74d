import type { ShownFile } from './result.js';
import type { Slip } from './wording.js';

/** Each rule that can fail a test. docs/marking.md says what each means. */
export type FailRule =
  | 'wrong-line'
  | 'wrong-question'
  | 'wrong-end'
  | 'wrong-value'
  | 'wrong-kind'
  | 'wrong-label'
  | 'wrong-drawing'
  | 'missing-reply'
  | 'repeated-line'
  | 'not-text'
  | 'same-reply'
  | 'wrong-file'
  | 'wrong-result'
  | 'wrong-error'
  | 'wrong-change'
  | 'not-accepted'
  | 'never-draws'
  | 'crash'
  | 'not-compiled'
  | 'time-limit'
  | 'memory-limit'
  | 'output-limit';

/** One place where a run is not as expected. */
export interface Difference {
  /** How many lines had been typed. */
  readonly turn: number;
  /** `end` means that every line was right, but the program stopped too soon, or did not stop. */
  readonly part: 'reply' | 'prompt' | 'end';
  readonly isWording: boolean;
  /** The position among the segment's expected lines, and among its actual ones. */
  readonly index: number;
  readonly actualIndex: number;
  readonly expected?: string | undefined;
  readonly actual?: string | undefined;
  /** A line too many, to show in place of `expected` and `actual`, since the program printed what was due as well. */
  readonly extraLine?: Pick<Difference, 'turn' | 'actualIndex' | 'actual'> | undefined;
  /** The slips that explain it, whether or not they count as wording here. */
  readonly slips?: readonly Slip[] | undefined;
  /** The rule that found it, where that says more than `part` does. */
  readonly rule?: FailRule | undefined;
  /** The checker's own sentence for it. */
  readonly message?: string | undefined;
  /** A key that two faults of the same sort share, whatever was typed, such as `file scores.txt`. */
  readonly cause?: string | undefined;
  /** The difference is in this file, and not on the screen. */
  readonly file?: ShownFile | undefined;
}
