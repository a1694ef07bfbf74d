// What every back end must know of a language to lay out its files and to read its errors.
import type { Selection } from '../core/languages/language.js';
import { lacksWindow } from '../core/languages/python-imports.js';

/** A file as the compiler gets it. Messages give it back the name of the `path` that it came from. */
export interface Staged {
  readonly name: string;
  readonly text: string;
  readonly path?: string;
}

export interface Quirks {
  /** Whether a file is left out of the folder in which the program runs. */
  readonly omits?: (path: string) => boolean;
  /** Parts of error messages that vary or are not about the pupil's code, each with its replacement. */
  readonly noise?: readonly (readonly [RegExp, string])[];
  /**
   * Why a crash only shows that this machine can't run the rest of the program, as when it opens a window. A program can
   * write any `errors`. So check them against its source ("no display" needs `import turtle`), and never quote them.
   */
  readonly cutShort?: (errors: string, selection: Selection) => string | undefined;
}

export const PYTHON_QUIRKS: Quirks = {
  cutShort: (errors, selection) =>
    lacksWindow(errors, selection)
      ? 'It opens a window with turtle or tkinter, and there is no display here'
      : undefined,
};
