import type { BookName } from '../../engines/feud/book.js';

/** The flags that say how a built-in engine behaves. An online judge passes none, so a script has them built in. */
export interface ScriptSettings {
  readonly book: BookName;
  readonly echo: boolean;
  readonly stopAtCount: boolean;
}
