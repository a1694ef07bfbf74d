import { firstDifferentWord } from '../learn/lists.js';
import type { MessageLine } from '../learn/model.js';
import type { MessageGroup } from '../learn/phrases.js';
import { isDenied, isWeak, stemOf, type Term } from '../read/english.js';
import { evidenceIn } from '../read/evidence.js';
import { type OutputLine, termsIn } from '../read/reader.js';
import { hasLetters } from '../read/tokenise.js';
import { isShown } from './reworded.js';
import { type Account, account, type OpenReply, type ReplyRule, withoutPrompts } from './rule.js';

/** Of a longer reply, only so many lines are held against each other. */
const MOST_LINES = 20;

function strong(terms: readonly Term[]): Term[] {
  return terms.filter((term) => !isWeak(term));
}

/** The message that a line's words are, if they are another message's, and not those of any line that is due. */
export function otherMessageIn(line: OutputLine, group: MessageGroup, open: OpenReply): MessageLine | undefined {
  const { reply, messages, phrases, program } = open;
  if (messages.after(reply).length === 0) return undefined;
  const constant = messages.isList(reply)
    ? []
    : withoutPrompts(reply.lines.slice(0, MOST_LINES)).filter(
        (each) => hasLetters(each.template) && program.model.profile.isConstant(each, reply),
      );
  const due = [
    ...new Map(group.messages.map(({ id, terms }) => [id, terms])).values(),
    ...constant.map((each) => termsIn(each)),
  ];
  return messages.after(reply).find(({ id, terms }) => {
    if (group.messages.some((each) => each.id === id)) return false;
    const isOthers = (own: readonly Term[]): boolean =>
      evidenceIn(phrases.termsOf([line], [...own, ...terms]), own, terms) === 'other';
    return (due.length > 0 ? due : [[]]).every(isOthers);
  });
}

function isForOtherMessage(line: OutputLine, group: MessageGroup, open: OpenReply): boolean {
  const { reply, phrases, messages, program } = open;
  const isOnly = group.lines.length === 1;
  // "Even" may be true as well, if it always comes with "A multiple of 4".
  if (!isOnly && group.messages.some(({ id }) => phrases.alwaysComesWith(line, id, open))) return false;
  const rival = otherMessageIn(line, group, open);
  const said = rival ? strong(phrases.termsOf([line], rival.terms)) : [];
  // In the model answer's very words there is no doubt. Any other word may be a "not" in another language.
  if (rival && said.every((term) => rival.terms.includes(term)) && said.length >= strong(rival.terms).length)
    return true;
  if (!phrases.isChosen(line, open)) return false;
  const mayDeny = group.messages.some(({ terms }) => terms.some(isDenied));
  const isApart = group.messages.some((each) =>
    messages.rivalsOf(each, reply).some(({ id, apart }) => id === rival?.id && apart),
  );
  if (rival && isOnly && group.messages.length > 0 && !mayDeny && !isApart) return true;
  const usual = messages.isList(reply) ? undefined : phrases.usualMessage(line, open, isOnly);
  if (usual === undefined || usual === rival?.id) return usual !== undefined;
  // "Result: 5" may stand for both "Sum: 5" and "Product: 5".
  const hasAnswer = line.items.some((item) => program.isAnswer(item));
  return (
    !hasAnswer &&
    !group.messages.some(
      (each) =>
        isShown(each, [line], group, open) &&
        phrases.termsOf([line], each.terms).some((term) => strong(each.terms).includes(term)),
    )
  );
}

/** Whether other lines have the words of each message that is due: "It is isosceles", and then "It is scalene". */
function isSaidWithout(wrong: OutputLine, group: MessageGroup, open: OpenReply): boolean {
  const { phrases, messages, reply } = open;
  const others = withoutPrompts(group.lines.slice(0, MOST_LINES)).filter(
    (line) => line !== wrong && phrases.isChosen(line, open),
  );
  return group.messages.every((message) => {
    const rivals = messages.rivalsOf(message, reply);
    const telling = strong(message.terms).filter((term) => !rivals.some(({ terms }) => terms.includes(term)));
    return others.some(
      (line) =>
        phrases.termsOf([line], message.terms).some((term) => telling.includes(term)) &&
        isShown(message, [line], group, open),
    );
  });
}

/** The model answer's line with a "not" gained or lost. */
function reversal({ expected, actual, reply }: OpenReply): Account | undefined {
  const stemsOf = (line: OutputLine): string => strong(termsIn(line)).map(stemOf).join(' ');
  const isNegative = (line: OutputLine): boolean => termsIn(line).some(isDenied);
  const [wanted, printed] = [expected, actual].map((lines) => withoutPrompts(lines).slice(0, MOST_LINES));
  for (const line of wanted ?? []) {
    const same = printed?.filter((each) => stemsOf(each) === stemsOf(line) && stemsOf(line) !== '') ?? [];
    const isAlone =
      reply.lines.length > MOST_LINES ||
      reply.lines.every((each) => each === line || each.isPrompt || stemsOf(each) !== stemsOf(line));
    if (isAlone && same[0] && same.every((each) => isNegative(each) !== isNegative(line)))
      return account('This line says the opposite of what it should.', line, same[0]);
  }
  return undefined;
}

/** A list, such as FizzBuzz on one line, that is in the model answer's words but not in its order. */
function wrongList(open: OpenReply): Account | undefined {
  const found = firstDifferentWord(open, open.values.answers, open.program, open.messages);
  const known = found?.words ?? [];
  const said = open.phrases.termsOf(open.phrases.everChosenAfter(open.reply), known);
  return found && known.every((term) => said.includes(term))
    ? account('This list goes wrong here.', found.expected, found.actual)
    : undefined;
}

/** The program gives the reply for other input: "Child" for "Adult", in the model answer's words or its own. */
export const wrongKind: ReplyRule = {
  id: 'wrong-kind',
  outcome: 'wrong',
  accounts(open) {
    const { reply, given, groups, messages, actual, expected, listed } = open;
    const stray =
      listed &&
      withoutPrompts(actual).find(
        ({ text }) => listed.isReply(text) && !reply.lines.some((each) => listed.isAlike(each.text, text)),
      );
    if (stray) return account('This line is wrong.', withoutPrompts(expected)[0], stray);
    if (groups === undefined) return wrongList(open);
    if (messages.isCutOff(reply)) return undefined;
    if (messages.after(reply).length === 0) return reversal(open);
    const cleared = new Set<string>();
    for (const group of groups) {
      for (const line of messages.isList(reply) ? group.lines : given.lines) {
        const key = `${group.messages[0]?.id}\n${open.phrases.keyOf(line)}`;
        if (!actual.has(line) || (line.isPrompt && !group.lines.includes(line)) || cleared.has(key)) continue;
        cleared.add(key);
        if (!isForOtherMessage(line, group, open)) continue;
        const due = group.messages.map((each) => each.line).filter((each) => expected.has(each));
        const said = open.phrases.termsOf([line], []);
        const wanted = due.find((each) => termsIn(each).some((term) => said.includes(term))) ?? due.at(-1);
        if (wanted && isSaidWithout(line, group, open))
          return { ...account('There is an extra line.', wanted, line), extraLine: line, isLack: true };
        const message = wanted
          ? 'This is the wrong reply for this input.'
          : 'This line should not be printed for this input.';
        return { ...account(message, wanted, line), isLack: true };
      }
    }
    return reversal(open);
  },
};
