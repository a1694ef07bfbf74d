import type { End } from '../dialogue/dialogue.js';
import type { Program } from '../dialogue/program.js';
import type { Story } from '../dialogue/story.js';
import type { BoardOptions } from '../languages/boards.js';
import type { Found } from '../languages/entry.js';
import type { Language } from '../languages/language.js';
import { SetupError } from '../text/errors.js';
import type { Fitting } from './fitting/fitting.js';

/** `auto` takes the native back end where it works, and otherwise WebAssembly. */
export const BACKEND_CHOICES = ['auto', 'native', 'wasm'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

/** What ran a program. Both fields are missing for pseudocode, and if nothing could run it. */
export interface Runtime {
  readonly backend?: 'native' | 'wasm';
  /** The version of Python, for a program in Python. */
  readonly python?: string;
}

/** What we use of an `AbortSignal`, whose own type belongs to Node or the DOM. */
export interface StopSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface PrepareOptions extends BoardOptions {
  readonly backend?: BackendChoice | undefined;
  /** Is told of slow work that is done only once. */
  readonly notify?: ((message: string) => void) | undefined;
  /** False lets a program read and change whatever the user can. */
  readonly sandbox: boolean;
  /** Without the sandbox, root runs the program as another user. It is for pupils' code, and not the teacher's alone. */
  readonly dropsRoot?: boolean | undefined;
  /** Folders that the program must not see even if they lie inside a toolchain's, such as the class's. */
  readonly hidden?: readonly string[];
  /** For the random numbers of Python and pseudocode. Every play starts from it. */
  readonly seed: number;
  /** Files that are in no other language, such as `.txt`, are pseudocode. */
  readonly pseudocode?: boolean | undefined;
  readonly fitting?: Fitting | undefined;
  readonly signal?: StopSignal | undefined;
}

/** A program that can be played any number of times, until it is disposed of. */
export interface ReadyProgram {
  readonly kind: 'ready';
  readonly program: Program;
  /** The compiler's warnings that may explain a failure, as `FILE:LINE: warning: TEXT`. It may build again. */
  readonly warnings?: (() => Promise<string[]>) | undefined;
  dispose(): Promise<void>;
}

export interface ReadyStory {
  readonly kind: 'open';
  readonly story: Story;
}

export type BuildFailure = Extract<End, { kind: 'not-compiled' | 'not-judged' }>;

/** A back end can run nothing here with these options, as when a disk is full. It stops a whole class. */
export class BackendError extends SetupError {}

/**
 * The sandbox doesn't work here. With `--backend native` that stops the class. Otherwise the next back end is tried.
 */
export class SandboxError extends BackendError {}

/**
 * A way to run programs. A `BackendError` from its methods stops the class. Any other concerns only the one program.
 */
export interface Backend<Row extends Language = Language> {
  /** Missing for a back end that is the only one for its languages, as pseudocode's is. */
  readonly id?: NonNullable<Runtime['backend']>;
  /** The version of the Python that it brings with it, if it does. */
  readonly python?: string;
  /** Whether it runs a language, on a machine that has what it needs. Its other methods get no other language. */
  runs(language: Language): language is Row;
  /** Whether it can also pause and resume a story in that language. */
  explores(language: Row): boolean;
  /** What this machine lacks for the language, and how to get it. It is asked for every program, so it must be quick. */
  whyUnavailable(language: Row, options: PrepareOptions): Promise<string | undefined>;
  /** Why even a right program fails here. It is slower, and is asked only after a program could not be judged. */
  whyBroken?(language: Row, options: PrepareOptions): Promise<string | undefined>;
  versionOf?(language: Row, options: PrepareOptions): Promise<string | undefined>;
  prepare(found: Found<Row>, options: PrepareOptions): Promise<ReadyProgram | BuildFailure>;
  openStory(found: Found<Row>, options: PrepareOptions): Promise<ReadyStory | BuildFailure>;
}

/** The end of a build or a run that went wrong on our side. */
export function notJudged(error: unknown): Extract<End, { kind: 'not-judged' }> {
  return { kind: 'not-judged', reason: error instanceof Error ? error.message : String(error) };
}
