import type { BookName } from '../../core/engines/feud/book.js';
import type { ReadOptions } from '../../core/engines/library.js';
import type { CheckerStyle } from '../../core/judge/checkers/checker-styles.js';
import type { CheckedCommandOptions } from './command-program.js';

export const DEFAULT_RUNS = 1000;
export const MAX_RUNS = 1e9;

/** Options for `check`. Each is the command's flag of the same name. */
export interface CheckOptions extends ReadOptions, CheckedCommandOptions {
  /** The program and its arguments. Without it, the cases are checked against the exercise's reference. */
  readonly command?: readonly string[] | undefined;
  /** A built-in's name, or an exercise's folder. */
  readonly exercise?: string | undefined;
  readonly book?: BookName | undefined;
  readonly acceptWording?: boolean | undefined;
  /** How pairs are compared. */
  readonly compare?: 'text' | 'tokens' | undefined;
  /** How far a number may be from the answer's, absolutely or relatively. It implies `tokens`. */
  readonly tolerance?: number | undefined;
  /** The path of a program or a source file that judges a pair's output. */
  readonly checker?: string | undefined;
  /** The same, for one that talks to the program. */
  readonly interactor?: string | undefined;
  /** The convention that those two follow. Kattis's unless given. */
  readonly checkerStyle?: CheckerStyle | undefined;
  readonly validatorFlags?: string | undefined;
  /** A program that prints an input for a seed. With it, generated inputs are played in place of the cases. */
  readonly generate?: string | undefined;
  /** The program that gives their answers. */
  readonly against?: string | undefined;
  /** How many inputs are generated at most. */
  readonly runs?: number | undefined;
  /** Is told of each input that has been generated. */
  readonly onRun?: (() => void) | undefined;
  readonly update?: boolean | undefined;
  readonly jobs?: number | undefined;
}
