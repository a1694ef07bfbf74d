// What passes between the page and its judge, the worker that runs and marks programs. No program can send any of it.
import type { TaskFile } from '../core/share/practice.js';

/** A page's parts by their names, still packed. */
export type PackedParts = Readonly<Record<string, string>>;

/** The program in the editor. */
export interface Draft extends TaskFile {
  readonly text: string;
}

/** A line to mark in the editor. */
export interface LineNote {
  readonly line: number;
  readonly text: string;
}

export interface JudgeRequest {
  readonly kind: 'run' | 'check';
  readonly task: number;
  readonly draft: Draft;
}

export type ToJudge =
  /** `snapshot` is from the judge before, and saves starting Python from nothing. */
  | { readonly kind: 'start'; readonly parts: PackedParts; readonly snapshot: Uint8Array | undefined }
  | JudgeRequest
  /** With no line, the run ends where it waits. */
  | { readonly kind: 'typed'; readonly line: string | undefined };

export interface RunEnded {
  readonly kind: 'ended';
  /** All that it printed since the last typed line. It takes the place of that `printed` text. */
  readonly output: string;
  readonly errors: string;
  /** How it ended, in a sentence. */
  readonly summary: string;
  /** HTML: its trace table, and the files that it changed. */
  readonly details: string;
  readonly notes: readonly LineNote[];
}

export interface Checked {
  readonly kind: 'checked';
  readonly score: number;
  readonly maxScore: number;
  /** Some criterion is left to the teacher. */
  readonly isPartial: boolean;
  /** HTML. */
  readonly feedback: string;
  readonly notes: readonly LineNote[];
}

/** A request gets any number of `printed` and `asks`, and then one of the others. */
export type JudgeReply =
  | { readonly kind: 'printed'; readonly text: string }
  | ({ readonly kind: 'asks' } & Pick<RunEnded, 'output' | 'details'>)
  | RunEnded
  | Checked
  | { readonly kind: 'failed'; readonly reason: string };

/** There is no snapshot if Python failed to start. A request that needs it then says why. */
export type FromJudge = JudgeReply | { readonly kind: 'python-started'; readonly snapshot: Uint8Array | undefined };
