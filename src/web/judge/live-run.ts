// What Run needs in either language.
import type { ChangedFile, Surroundings } from '../../core/dialogue/program.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { html, type Markup } from '../../core/report/html/markup.js';
import { fileView } from '../../core/share/examples.js';

/** The pupil at the page's terminal. */
export interface Keyboard {
  print(text: string): void;
  /** `output` is all that was printed since the last line. Undefined if she has stopped the run. */
  ask(output: string, details?: Markup): Promise<string | undefined>;
}

export const RUN_OUTPUT_MIB = 1;
const MOST_FILES = 10;

export const RUN_SUMMARIES = {
  ended: 'Your program has ended.',
  stopped: 'You stopped your program.',
  crashed: 'Your program stopped with an error.',
  refused: 'Your program has a mistake, so it could not start.',
  output: 'Your program printed so much that it was stopped. Is there a loop that never ends?',
  memory: 'Your program used so much memory that it was stopped.',
  time: 'Your program went on for so long that it was stopped. Is there a loop that never ends?',
  lacking: "This browser can't run all of your program.",
} as const;

/** Each run starts with the first example's files and arguments. */
export function runSurroundings({ cases }: Scheme): Surroundings {
  const { args, files = [] } = cases[0]?.surroundings ?? {};
  return { args, files };
}

/** Each run gets different random numbers, whereas a test always gets the same ones. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function changedFilesView(files: readonly ChangedFile[] = []): Markup {
  return html`${files.slice(0, MOST_FILES).map((file) => fileView(file, 'after this run'))}`;
}
