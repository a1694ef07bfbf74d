// What a rule of meaning is given, and what it gives.
import type { FailRule } from '../../../difference.js';
import type { ReviewRule } from '../../../review.js';
import type { Comparator } from '../../text/comparator.js';
import type { Labelling } from '../learn/labelling.js';
import type { ModelMessages } from '../learn/messages.js';
import type { MessageGroup, ProgramPhrases } from '../learn/phrases.js';
import type { Exchange, ProgramOutput } from '../learn/program.js';
import type { ValueMatch } from '../learn/values.js';
import type { OutputLine } from '../read/reader.js';

/** What has been learnt from all of the dialogues. */
export interface Learnt {
  readonly program: ProgramOutput;
  readonly messages: ModelMessages;
  readonly phrases: ProgramPhrases;
  /** Set where the task gives the words of every reply. */
  readonly listed: Pick<Comparator, 'isAlike' | 'isReply'> | undefined;
}

/** One reply, part of the way through the rules. */
export interface OpenReply extends Learnt, Exchange {
  /** The model answer's lines, and the program's, that no rule has accounted for yet. */
  readonly expected: ReadonlySet<OutputLine>;
  readonly actual: ReadonlySet<OutputLine>;
  readonly values: ValueMatch;
  readonly labelling: Labelling | undefined;
  readonly groups: readonly MessageGroup[] | undefined;
}

/** Some lines of each side that a rule accounts for. */
export interface Account {
  readonly expected: readonly OutputLine[];
  readonly actual: readonly OutputLine[];
  /** For a failure or a question: one sentence, for a pupil. */
  readonly message?: string;
  /** What a question must add, where the lines alone don't show the doubt. */
  readonly aside?: string | undefined;
  /** What a question calls the model answer's lines, where they have no words. */
  readonly means?: string;
  /** What it calls the program's, where they differ on every input. */
  readonly printed?: string;
  /** The one line to show, where the program has the model answer's lines and this one too. */
  readonly extraLine?: OutputLine | undefined;
  /** The program has no reply for this situation, as when it lacks a branch. */
  readonly isLack?: boolean;
}

/** A rule gives the lines that it accounts for one outcome. No later rule sees them. */
export type ReplyRule = { accounts(open: OpenReply): Account | readonly Account[] | undefined } & (
  | { readonly outcome: 'right'; readonly id: string }
  | { readonly outcome: 'wrong'; readonly id: FailRule }
  | { readonly outcome: 'question'; readonly id: ReviewRule }
);

/** A line, or an item or a message that stands for its line. */
type LineOrPart = OutputLine | { readonly line: OutputLine };
type SomeLines = LineOrPart | readonly LineOrPart[] | undefined;

function listOf(some: SomeLines): OutputLine[] {
  return [...new Set([some ?? []].flat().map((each) => ('line' in each ? each.line : each)))];
}

export function account(message: string, expected: SomeLines, actual: SomeLines, aside?: string): Account {
  return { message, expected: listOf(expected), actual: listOf(actual), aside };
}

export function withoutPrompts(lines: Iterable<OutputLine>): OutputLine[] {
  return [...lines].filter(({ isPrompt }) => !isPrompt);
}
