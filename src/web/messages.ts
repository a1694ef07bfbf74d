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
  /** It is about style, or for the teacher to decide, so it is not marked as an error. */
  readonly isRemark?: boolean | undefined;
}

export interface JudgeRequest {
  readonly kind: 'run' | 'check';
  readonly task: number;
  readonly draft: Draft;
}

/** What a judge learns as it starts Python. The next judge is given it, and so need not start from nothing. */
export interface StartedPython {
  readonly snapshot: Uint8Array;
  /** How many times as long as usual this device takes. */
  readonly slowdown: number;
}

export type ToJudge =
  | { readonly kind: 'start'; readonly parts: PackedParts; readonly warm: StartedPython | undefined }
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
  /** Of what is decided. */
  readonly maxScore: number;
  /** The points that are left to the teacher, on top of `maxScore`. */
  readonly toDecide: number;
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

/** `warm` is undefined if Python failed to start. A request that needs it then says why. */
export type FromJudge = JudgeReply | { readonly kind: 'python-started'; readonly warm: StartedPython | undefined };
