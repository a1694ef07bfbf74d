import { type Dialogue, inputOf, outputsOf, promptOf } from '../dialogue/dialogue.js';
import { editDistance } from '../text/near-miss.js';
import { afterPrompt } from '../text/prompt.js';
import { isBlank } from '../text/words.js';
import { outline, type Slip, slipsBetween, wordsOf } from './wording.js';

/** What the exercise leaves open in one stretch of output, so that it is not even a matter of wording. */
export interface Latitude {
  /** Any text that is no reply may be added, and the prompt may be in any words. */
  readonly freeText?: boolean;
  readonly optionalFullStop?: boolean;
  /** How the replies to this action end, right or wrong. One of them shows that its question was meant, in whatever words. */
  readonly replyEndings?: readonly string[];
}

/** What is known of an exercise's language, beyond the one dialogue that is being compared. */
export interface Phrasebook {
  readonly prompts: readonly string[];
  /** Reply lines. One may hold `{typed}`, for any line that was typed. Any number stands for every number. */
  readonly replies: readonly string[];
}

export interface Rules extends Phrasebook {
  /** The differences in replies that count as wording. */
  readonly slips: readonly Slip[];
  /** The expected text was pasted, so its blank lines and typography mean nothing. */
  readonly isPasted?: boolean;
  /** In marking an exercise that lists its replies: the outline of each, for all that is typed in any of its dialogues. */
  readonly everyReply?: ReadonlySet<string> | undefined;
  /** By the number of lines typed so far. */
  readonly latitudes?: readonly (Latitude | undefined)[];
}

/** The rules of `check`. */
export const CHECK_SLIPS: readonly Slip[] = ['case', 'spacing', 'blank-lines', 'punctuation', 'spelling'];

const MOST_KNOWN_CHARACTERS = 32 * 1024;

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

function filledReplies({ replies }: Phrasebook, input: readonly string[]): string[] {
  // With nothing for its name, "{typed} found." would be the heading "Found:".
  const typed = [...new Set(input)].filter((line) => wordsOf(line).length > 0 || /\d/.test(line));
  return replies.flatMap((reply) =>
    reply.includes('{typed}') ? typed.map((line) => reply.replaceAll('{typed}', () => line)) : [reply],
  );
}

/** The rules for marking on these dialogues, in which a reply about one's herb is a reply in all the others too. */
export function withEveryReply(rules: Rules, dialogues: readonly Dialogue[]): Rules {
  if (rules.replies.length === 0) return rules;
  return { ...rules, everyReply: new Set(filledReplies(rules, dialogues.flatMap(inputOf)).map(outline)) };
}

/** The rules applied to one expected dialogue. It does no work until a line differs. */
export class Standard {
  /** A program makes the same slip over and over. */
  private readonly known = new Map<string, Slip[] | undefined>();
  private knownCharacters = 0;
  private readonly outputs = lazy(() => [...new Set(outputsOf(this.expected))]);
  private readonly vocabulary = lazy(() => ({
    words: new Set([...this.outputs(), ...this.rules.replies].flatMap(wordsOf)),
    isComplete: this.rules.everyReply !== undefined,
  }));
  private readonly prompts = lazy(() => {
    const own = this.expected.turns.map(({ output }) => promptOf(output));
    return [...new Set([...this.rules.prompts, ...own])].filter((prompt) => !isBlank(prompt));
  });
  private readonly replies = lazy(() => {
    const filled = filledReplies(this.rules, inputOf(this.expected));
    const own = this.outputs().flatMap((output) => output.split('\n').slice(0, -1));
    return new Set([...filled, ...own].map(outline).filter((reply) => reply !== ''));
  });

  constructor(
    readonly expected: Dialogue,
    readonly rules: Rules,
  ) {}

  /** Whatever slips would explain the difference, allowed or not. */
  slipsBetween(expected: string, actual: string): Slip[] | undefined {
    const key = `${expected}\n${actual}`;
    if (this.known.has(key)) return this.known.get(key);
    this.knownCharacters += key.length;
    if (this.knownCharacters > MOST_KNOWN_CHARACTERS) {
      this.known.clear();
      this.knownCharacters = key.length;
    }
    const slips = slipsBetween(expected, actual, this.vocabulary());
    this.known.set(key, slips);
    return slips;
  }

  allows(slips: readonly Slip[] | undefined): boolean {
    return slips?.every((slip) => this.rules.slips.includes(slip)) ?? false;
  }

  isAlike(expected: string, actual: string): boolean {
    return expected === actual || this.slipsBetween(expected, actual) !== undefined;
  }

  isPrompt(text: string): boolean {
    return this.prompts().includes(text) || this.prompts().some((prompt) => this.isAlike(prompt, text));
  }

  /** Whether a line is a prompt with no more changed than copying it would change. */
  isExactPrompt(text: string): boolean {
    return this.prompts().some((prompt) => afterPrompt(text, prompt)?.trim() === '');
  }

  /** Whether a line is one of the exercise's replies, right or wrong, give or take its wording. */
  isReply(line: string): boolean {
    const shape = outline(line);
    const isNear = (reply: string): boolean =>
      reply.length > 10 &&
      Math.abs(reply.length - shape.length) <= 1 &&
      reply.length < 200 &&
      editDistance(reply, shape) <= 1;
    return this.rules.everyReply?.has(shape) || this.replies().has(shape) || [...this.replies()].some(isNear);
  }
}
