// What a pupil's page holds. `share` writes it, and the page and its worker read it.
import type { Suite } from '../exercise/suite/suite.js';
import type { Board } from '../languages/boards.js';

export const PAGE_LANGUAGES = ['python', 'pseudocode'] as const;
export type PageLanguage = (typeof PAGE_LANGUAGES)[number];

/** A page's tests are drawn with this seed. Marking's is 1, unless the teacher gives another. */
export const PRACTICE_SEED = 2_718_281_828;

/** The files that a page carries, each in gzip and base64, in an element with this attribute for its name. */
export const PART_ATTRIBUTE = 'data-part';

/** A language in which a task may be written, and the name under which it is then handed in. */
export interface TaskFile {
  readonly language: PageLanguage;
  readonly name: string;
}

/** What the editor needs of a task. */
export interface EditedTask {
  /** Tells its work from any other task's, in the browser's storage. */
  readonly key: string;
  readonly starter: string;
  /** The first is the usual one. */
  readonly files: readonly [TaskFile, ...TaskFile[]];
}

/** What the worker needs of a task. */
export interface PracticeTask {
  readonly suite: Suite;
  readonly board: Board | undefined;
  /** The titles of the criteria that have hidden cases. */
  readonly heldBack: readonly string[];
}
