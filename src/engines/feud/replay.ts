import type { AnswerReader } from '../../dialogue/driver.js';
import { InputError } from '../../text/errors.js';
import { afterPrompt } from '../../text/prompt.js';
import { isBlank, quote } from '../../text/words.js';
import { PROMPTS } from './lines.js';

export function startsTranscript(line: string): boolean {
  return afterPrompt(line, PROMPTS.menu) !== undefined;
}

/** Takes the typed answers out of a transcript's lines. Its replies are passed over, to be printed afresh. */
function transcriptReader(asker: { readonly prompt: string }): AnswerReader {
  let isReplyDue = false;
  return (line) => {
    if (isBlank(line)) return undefined;
    const typed = afterPrompt(line, asker.prompt);
    if (typed !== undefined) {
      isReplyDue = asker.prompt !== PROMPTS.menu;
      return /^<<(.*)>>$/.exec(typed.trim())?.[1] ?? typed;
    }
    if (!isReplyDue || Object.values(PROMPTS).some((prompt) => afterPrompt(line, prompt) !== undefined)) {
      throw new InputError(`expected the prompt "${asker.prompt}", but found ${quote(line)}; correct this line`);
    }
    isReplyDue = false;
    return undefined;
  };
}

/** Reads plain answers or a whole transcript, whichever the first line with text shows the input to be. */
export function feudAnswerReader(asker: { readonly prompt: string }): AnswerReader {
  let read: AnswerReader | undefined;
  return (line) => {
    if (read === undefined && !isBlank(line))
      read = startsTranscript(line) ? transcriptReader(asker) : (plain) => plain;
    return read?.(line);
  };
}
