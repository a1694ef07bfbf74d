// A dialogue in pieces, by which two tests can be seen to show the same thing.
import { type Dialogue, outputsOf } from '../dialogue/dialogue.js';

/** The lines typed since the last reply, and the reply to them: `45` and `10`, and then `Pay: 475`. */
export interface TypedAndReply {
  readonly typed: readonly string[];
  readonly reply: string;
}

/** A prompt on an unfinished line is no part of a reply, and what is printed before any typing is no reply. */
export function exchangesOf(dialogue: Dialogue): TypedAndReply[] {
  const outputs = outputsOf(dialogue);
  const exchanges: TypedAndReply[] = [];
  let typed: string[] = [];
  for (const [index, { input }] of dialogue.turns.entries()) {
    typed.push(input);
    const output = outputs[index + 1] ?? '';
    const reply = output.slice(0, output.lastIndexOf('\n') + 1).trim();
    if (reply === '') continue;
    exchanges.push({ typed, reply });
    typed = [];
  }
  return exchanges;
}

export function exchangeKey({ typed, reply }: TypedAndReply): string {
  return JSON.stringify([typed, reply]);
}
