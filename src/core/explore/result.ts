import type { Dialogue } from '../dialogue/dialogue.js';
import type { Board } from '../languages/boards.js';

/** The text in `Explored.notes` for a story that stops before its first question. */
export const NEVER_STARTS =
  'The story never starts: it stops before its first question. Is its first function ever called?';

export interface StoryPlace {
  readonly file: string;
  readonly line: number;
}

/** A play that has been replayed on the unchanged story. */
export interface StoryPlay {
  /** The typed lines. */
  readonly input: readonly string[];
  readonly seed: number;
  readonly dialogue: Dialogue;
}

export interface StoryEnding extends StoryPlay {
  /** What was printed after the last real choice. */
  readonly text: string;
  /** The line of it that best tells it from the others. */
  readonly title: string;
}

export interface Fault extends StoryPlay, StoryPlace {
  readonly kind: 'crash' | 'hang' | 'endless-recursion' | 'dead-end' | 'ends-on-invalid';
  readonly message: string;
}

export type StoryCriterionId =
  'variables' | 'decisions' | 'endings' | 'while_loop' | 'choices' | 'retry' | 'death_ending' | 'theme';

/** If a play shows the result, such as a crash on an invalid answer, the criterion has that play's fields too. */
export interface StoryCriterion extends Partial<StoryPlay> {
  readonly id: StoryCriterionId;
  readonly status: 'met' | 'failed' | 'undecided';
  /** The reason, for a pupil. */
  readonly note: string;
  readonly places: readonly StoryPlace[];
}

export interface StoryVariable {
  readonly name: string;
  /** Its value goes into a condition that was reached, directly or by way of other variables. */
  readonly steers: boolean;
}

/** A question, or the ending or fault with this index. */
export type MapNode =
  | { readonly kind: 'start' }
  | ({ readonly kind: 'question'; readonly text: string } & StoryPlace)
  | { readonly kind: 'ending' | 'fault'; readonly index: number };

/** The story with one node for each question, however many states it has. `from` and `to` index the nodes. */
export interface StoryMap {
  readonly nodes: readonly MapNode[];
  readonly links: readonly { readonly from: number; readonly to: number; readonly answers: readonly string[] }[];
}

/** All that is needed to draw a story's map. */
export interface MappedStory {
  readonly map: StoryMap;
  readonly endings: readonly Pick<StoryEnding, 'title' | 'input'>[];
  readonly faults: readonly Pick<Fault, 'kind' | 'line' | 'message' | 'input'>[];
}

/** What `explore --format json` prints. */
export interface Explored {
  readonly version: 1;
  readonly kind: 'explored';
  readonly language: 'pseudocode' | 'python';
  readonly entry: string;
  /** What ran the story. Missing for pseudocode. */
  readonly backend?: 'native' | 'wasm';
  /** The version of Python that ran it. */
  readonly python?: string;
  /** The exam board by which pseudocode was read. Missing if it was no particular one. */
  readonly board?: Board;
  readonly seed: number;
  readonly isRandom: boolean;
  /** Every state that can be reached was visited, and all that was found there was replayed. */
  readonly complete: boolean;
  /** Why it is not complete. */
  readonly gaps: readonly string[];
  readonly budget: number;
  readonly states: number;
  readonly endings: readonly StoryEnding[];
  readonly faults: readonly Fault[];
  /** In the entry file. */
  readonly unreachedLines: readonly number[];
  /** In every file. */
  readonly unreached: readonly StoryPlace[];
  readonly criteria: readonly StoryCriterion[];
  readonly variables: readonly StoryVariable[];
  readonly map: StoryMap;
  /** For the teacher, such as a doubt about the entry file. */
  readonly notes: readonly string[];
}

export type Exploration =
  | Explored
  | {
      readonly kind: 'not-compiled';
      readonly language: Explored['language'];
      readonly entry: string;
      readonly errors: string;
    }
  | { readonly kind: 'other-language'; readonly language: string; readonly reason: string }
  /** `not-judged` is our fault or the machine's. */
  | { readonly kind: 'no-program' | 'not-judged'; readonly reason: string };
