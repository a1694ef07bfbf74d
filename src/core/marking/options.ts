import type { StopSignal } from '../backends/backend.js';
import type { ReadOptions } from '../engines/library.js';

/** Options for whatever marks. Each is the command's flag of the same name. */
export interface SchemeOptions extends ReadOptions {
  /** The seed of the generated tests, or of a story's search. */
  readonly seed?: number | undefined;
  /** What runs Python. `auto`, the default, is this machine's own if that and the sandbox work, and else WebAssembly. */
  readonly backend?: 'auto' | 'native' | 'wasm' | undefined;
  /** False runs pupils' programs unprotected. */
  readonly sandbox?: boolean | undefined;
  /** Files in no other language, such as `.txt`, are pseudocode. */
  readonly pseudocode?: boolean | undefined;
  readonly jobs?: number | undefined;
  /** An `AbortSignal`. It ends the programs that are running, and the promise rejects with its reason. */
  readonly signal?: StopSignal | undefined;
}

/** Options for `mark`. Each is the command's flag of the same name. */
export interface MarkOptions extends SchemeOptions {
  /** The path is one submission, not a class. */
  readonly single?: boolean | undefined;
  /** The assignment to take from a Teams download. */
  readonly assignment?: string | undefined;
  /** The path of a `decisions.yaml`, with the teacher's answers, points and comments. */
  readonly decisions?: string | undefined;
}
