import type { Random } from '../dialogue/random.js';

/** What one stretch of output tests. */
export interface Topic {
  readonly criterion: string;
  /** The rule that it shows, in words for a teacher. */
  readonly rule?: string;
  /** The dialogue counts as one: it shows nothing unless all of it is right. */
  readonly isWholeCase?: boolean;
  /** It comes before any reply, so its being right shows nothing. */
  readonly isOpening?: boolean;
  /** The criterion for going on after this reply, where that is marked apart. */
  readonly sequel?: string;
  /** A wrong reply that is another criterion's fault. */
  readonly stray?: { readonly reply: string; readonly criterion: string };
  /** What the exercise's source leaves open here. */
  readonly latitude?: {
    readonly freeText?: boolean;
    readonly optionalFullStop?: boolean;
    readonly replyEndings?: readonly string[];
  };
}

/** The typed lines of one action. */
export type Action = readonly string[];

/** What marking needs to know of a built-in exercise, beyond its right answer. */
export interface Examiner {
  readonly criteria: readonly string[];
  /** A solution gets all of its input at once, and then the end of input. */
  readonly isWhole: boolean;
  /** Inputs that reach every rule, and nothing that the source leaves open. */
  generate(random: Random): string[][];
  /** The parts of an input that can be removed. They run to its end. */
  actionsOf(input: readonly string[]): Action[];
  /** An input like this one, with other actions. */
  withActions(input: readonly string[], actions: readonly Action[]): string[];
  /** For an input with no blank lines but empty answers: one for the output before each typed line, and one for the closing. */
  topicsOf(input: readonly string[]): Topic[];
}

const LEAST_TURNS = 2000;

/** The directed inputs, and then random ones until there are enough turns. */
export function toppedUp(directed: readonly string[][], next: () => string[]): string[][] {
  const inputs = [...directed];
  while (inputs.flat().length < LEAST_TURNS) inputs.push(next());
  return inputs;
}
