import type { AnswerReader } from '../../dialogue/driver.js';
import { InputError } from '../../text/errors.js';
import { afterPrompt } from '../../text/prompt.js';
import { isBlank, quote } from '../../text/words.js';
import { PROMPTS } from './lines.js';

export function startsTranscript(line: string): boolean {
  return afterPrompt(line, PROMPTS.menu) !== undefined;
}

/** Takes the typed answers out of a transcript's lines. Its replies are passed over, to be printed afresh. */
export function transcriptReader(asker: { readonly prompt: string }): AnswerReader {
  let isReplyDue = false;
  // The menu with nothing typed is an empty answer only if more follows. At the end it is the open prompt.
  let held: string[] = [];
  return (line) => {
    if (isBlank(line)) return [];
    const isAtMenu = asker.prompt === PROMPTS.menu;
    const typed = afterPrompt(line, asker.prompt)?.trim();
    if (typed !== undefined) {
      const earlier = held;
      isReplyDue = !isAtMenu;
      held = isAtMenu && typed === '' ? [''] : [];
      return held.length > 0 ? earlier : [...earlier, /^<<(.*)>>$/.exec(typed)?.[1] ?? typed];
    }
    if (!isReplyDue || Object.values(PROMPTS).some((prompt) => afterPrompt(line, prompt) !== undefined)) {
      throw new InputError(`expected the prompt "${asker.prompt}", but found ${quote(line)}; correct this line`);
    }
    isReplyDue = false;
    return [];
  };
}
