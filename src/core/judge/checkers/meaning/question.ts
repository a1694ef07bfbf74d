// Turns what a rule found into a difference to show, and a question that serves for every input.
import { clip } from '../../../text/words.js';
import type { Difference } from '../../difference.js';
import type { WordsQuestion } from '../../review.js';
import type { Profile } from './learn/profile.js';
import type { Exchange, ProgramOutput } from './learn/program.js';
import type { OutputLine } from './read/reader.js';
import { endOf } from './read/tokenise.js';
import type { Account } from './rules/rule.js';

const MOST_PHRASE_LINES = 3;
const LONGEST_PHRASE_LINE = 120;

/** Some lines as a question shows them, with `#` for whatever varies. */
function phraseOf(lines: readonly OutputLine[], profile: Profile): string {
  const masked = lines.slice(0, 10 * MOST_PHRASE_LINES).map(({ text, items }) => {
    const varying = items.filter((item) => {
      const { role, contents } = profile.slotOf(item);
      const isSign = role === 'varying' && contents.size === 2 && item.token.type === 'number';
      return role !== 'fixed' && !isSign;
    });
    const ends = [0, ...varying.map(({ token }) => endOf(token))];
    const whole = ends.map((end, at) => text.slice(end, varying[at]?.token.start)).join('#');
    return clip(whole.replace(/#([\s,'"]+#)+/g, '#').trim(), LONGEST_PHRASE_LINE);
  });
  return [...new Set(masked)].slice(0, MOST_PHRASE_LINES).join(' / ');
}

/** A line that both sides have shows no difference, so it is dropped unless nothing else is left. */
function withoutSharedLines({ expected, actual }: Account): readonly (readonly OutputLine[])[] {
  const without = (lines: readonly OutputLine[], others: readonly OutputLine[]): OutputLine[] => {
    const texts = new Set(others.map(({ text }) => text.trimEnd()));
    return lines.filter(({ text }) => !texts.has(text.trimEnd()));
  };
  const sides = [without(expected, actual), without(actual, expected)];
  return sides.every(({ length }) => length > 0) ? sides : [expected, actual];
}

export function questionFor(
  found: Account,
  { reply }: Exchange,
  program: ProgramOutput,
  lastTurn: number,
): { at: Difference; question: WordsQuestion } {
  const [wanted = [], given = []] = withoutSharedLines(found);
  const [[expected], [actual]] = [wanted, given];
  const means = found.means ?? phraseOf(wanted, program.model.profile);
  const phrase = found.printed ?? phraseOf(given, program.profile);
  const turnOf = (line: OutputLine | undefined): number =>
    program.model.layout === 'flat' ? (line?.turn ?? lastTurn) : reply.turn;
  const { extraLine } = found;
  const at: Difference = {
    turn: turnOf(actual),
    part: expected?.isPrompt && actual?.isPrompt ? 'prompt' : 'reply',
    isWording: false,
    index: expected?.index ?? actual?.index ?? 0,
    actualIndex: actual?.index ?? expected?.index ?? 0,
    expected: expected?.text,
    actual: actual?.text,
    ...(extraLine && { extraLine: { turn: turnOf(extraLine), actualIndex: extraLine.index, actual: extraLine.text } }),
    message: found.message,
    cause: `${found.message} ${means}`,
  };
  // `means: null` is about a printed phrase, so each missing line needs a phrase of its own.
  const aside = phrase === '' ? `no line for "${means}"` : found.aside;
  return { at, question: { printed: aside ? `${phrase} (${aside})`.trim() : phrase, means } };
}
