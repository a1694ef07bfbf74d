import type { Limits, Program } from '../../core/dialogue/program.js';
import type { Warn } from '../../core/text/errors.js';
import type { NamedExercise } from './named-exercise.js';
import type { CheckOptions } from './options.js';
import type { PairRules } from './pairs/pair-rules.js';

/** What all the cases of one check share. */
export interface Setting {
  readonly paths: readonly string[];
  readonly options: CheckOptions;
  readonly warn: Warn;
  readonly limits: Limits;
  readonly underTest: Program | undefined;
  readonly exercise: NamedExercise | undefined;
  readonly pairRules: PairRules;
  /** What `underTest` has been wrapped in for this case. Another copy of the program needs the same. */
  readonly adapt?: ((program: Program) => Program) | undefined;
}
