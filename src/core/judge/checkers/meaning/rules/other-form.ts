import { textOf } from '../learn/echoes.js';
import type { Exchange, ProgramOutput } from '../learn/program.js';
import { areValues, isValueList, shownItems, type ValuePair } from '../learn/values.js';
import { isDenied, stemOf } from '../read/english.js';
import type { OutputItem, OutputLine } from '../read/reader.js';
import { tokenise } from '../read/tokenise.js';
import { NO_RESULT } from './not-text.js';
import { type Account, account, type OpenReply, type ReplyRule } from './rule.js';

const OTHER_ZERO = 'This reply treats a zero differently.';

/** Whether a word that should have changed its letter case is just as it was typed. */
export function isLeftAsTyped([value, { token }]: ValuePair, { reply }: Exchange): boolean {
  const isRecased = value.token.type === 'word' && value.token.text !== token.text;
  return isRecased && reply.input.some((typed) => typed.split(/\s+/).includes(token.text));
}

/** `3.3` or `3.3333` for `3.33`, `11.87` for `11.86`, `HELLo` for `HELLO`. */
function nearValue(pair: ValuePair, open: OpenReply): Account | undefined {
  const [[value, item], { program }] = [pair, open];
  if (value.token.text === item.token.text || isLeftAsTyped(pair, open)) return undefined;
  const asking = (message: string, aside: string): Account => account(message, value, item, aside);
  if (value.token.type === 'word') return asking('The letter case of this value differs.', 'in other letter case');
  const likeness = program.compare(value, item);
  if (likeness === 'near') return asking('This number has fewer decimals.', 'with fewer decimals');
  if (likeness === 'longer') return asking('This number is not rounded.', 'with more decimals');
  const aside = 'now and then one off in the last decimal, as when a half is rounded the other way';
  return likeness === 'adjacent' ? asking('This number is rounded differently.', aside) : undefined;
}

function isZero({ token }: OutputItem): boolean {
  return Number(token.text) === 0;
}

/** The line that has a zero, if the program's values take more lines than the model answer's: "0 notes of 20". */
function lineForZero(values: readonly OutputItem[], own: readonly OutputItem[]): OutputLine | undefined {
  const lineCount = (items: readonly OutputItem[]): number => new Set(items.map(({ line }) => line)).size;
  return lineCount(own) > lineCount(values) && !values.some(isZero) ? own.find(isZero)?.line : undefined;
}

/** "5 minutes" for "0 hours 5 minutes", and "Discount: 0" for "No discount". */
function otherZero({ reply, given, program, values: { pairs, answers }, expected }: OpenReply): Account | undefined {
  const denials = reply.messages.filter(({ line, terms }) => expected.has(line) && terms.some(isDenied));
  const denied = denials.flatMap(({ terms }) => terms.filter(isDenied).map(stemOf));
  const zeros = given.items.filter((item) => isZero(item) && program.profile.slotOf(item).role === 'varying');
  const saysNo = zeros.filter(({ line }) => line.template.split(' ').some((word) => denied.includes(word)));
  const isUneven = !pairs && answers.length > 0 && reply.values.every((value) => program.everPrints(value));
  if (saysNo.length === 0 && (!isUneven || isValueList(reply.values))) return undefined;
  const [wanted, own] = [reply.values.filter((each) => !isZero(each)), answers.filter((each) => !isZero(each))];
  if (wanted.length !== own.length || !wanted.every((value, at) => program.isLike(value, own[at]))) return undefined;
  const found = account(OTHER_ZERO, [...denials, ...reply.values], [...saysNo, ...answers], 'for zero');
  return { ...found, extraLine: denials.length === 0 ? lineForZero(reply.values, answers) : undefined };
}

/** "0 notes of 20" in a table, where the model answer leaves out that row. */
function zeroRows(open: OpenReply): Account | undefined {
  const {
    reply: { values },
    program,
  } = open;
  if (open.values.pairs || new Set(values.map(({ place }) => place)).size < 2) return undefined;
  const shown = shownItems(open, program);
  const startsRow = (at: number): boolean => {
    const [zero, label] = [shown[at], shown[at + 1]];
    return zero?.token.text === '0' && zero.line === label?.line && zero.place !== label.place;
  };
  const others = shown.filter((_, at) => !startsRow(at) && !startsRow(at - 1));
  if (!areValues(others, values, program)) return undefined;
  return { ...account(OTHER_ZERO, values, shown, 'for zero'), extraLine: lineForZero(values, shown) };
}

/** "Failed: None" for an empty list: the model answer has more values after this question on other inputs. */
function noneForNothing({ reply, expected, actual, values, program, messages }: OpenReply): Account | undefined {
  const line = [...actual].find(({ text, isPrompt }) => !isPrompt && NO_RESULT.exec(text)?.[0] === 'None');
  if (line === undefined || values.pairs === undefined || !messages.mayListMore(reply)) return undefined;
  const due = reply.messages.filter((each) => expected.has(each.line));
  const isForMessage = due.length > 0 && line.template === 'none';
  return isForMessage || program.profile.isConstant(line, reply)
    ? undefined
    : account('This line has None where there is nothing to list.', due, line, 'for an empty list');
}

/** `[1, 6, 2, 3]` for `[1, 2, 3, 6]`. The order is the task where it is just reversed, or the values were typed. */
function otherOrder({ reply: { values, input }, values: { answers }, program }: OpenReply): Account | undefined {
  const [wanted = [], own = []] = [values, answers].map((items) => items.map(({ token }) => textOf(token)));
  if (!isValueList(values) || wanted.toSorted().join() !== own.toSorted().join()) return undefined;
  const typed = new Set(input.flatMap((line) => tokenise(line).map(textOf)));
  const isOneList = new Set(values.map((value) => program.model.profile.slotNameOf(value))).size === 1;
  if (!isOneList || wanted.every((text) => typed.has(text)) || wanted.join() === own.toReversed().join())
    return undefined;
  return account('These values are in another order.', values, answers, 'in another order');
}

/** One side says earlier values again: a last `Total: 6` as the program ends, or the sum in `4 + 5 = 9` for a bare `9`. */
function restated({ reply, isFinal, values: { answers }, program }: OpenReply): Account | undefined {
  const { values, earlierValues } = reply;
  const areAnswers = (some: readonly OutputItem[]): boolean =>
    some.length > 0 && some.length === answers.length && some.every((value, at) => program.isLike(value, answers[at]));
  if (values.length === 0 && reply.isLast && isFinal && areAnswers(earlierValues))
    return account('The last value is printed again.', undefined, answers, 'once more, at the end');
  const asked = earlierValues.filter(({ line }) => line.isPrompt);
  const isAsked = asked.every((value, at) => program.isLike(value, values[at]) && !values[at]?.line.isPrompt);
  return asked.length > 0 && isAsked && areAnswers(values.slice(asked.length))
    ? account('The numbers of the question are left out.', values, answers, 'without the question')
    : undefined;
}

/** "A.L." may do for "AL", unless the marks were typed and should have gone. */
function punctuated({ reply: { values, input }, given }: OpenReply): Account | undefined {
  const bare = (text: string): string => text.replace(/[^\p{L}\p{N}\s]/gu, '');
  const [word] = values.length === 1 && input.every((line) => bare(line) === line) ? values : [];
  const line = given.lines.find(
    ({ text }) =>
      word?.token.type === 'word' && !text.includes(word.token.text) && bare(text).includes(word.token.text),
  );
  return (
    line && { ...account('This value is punctuated differently.', word, line, 'with other punctuation'), printed: '#' }
  );
}

/** Whether a reply holds all of the values more than once and no others, with each copy on new lines. */
function hasCopies(exchange: Exchange, program: ProgramOutput): boolean {
  const { values } = exchange.reply;
  const items = exchange.given.items.filter((item) => !item.line.isPrompt && program.isWorkedOut(item, exchange));
  if (values.length === 0 || items.length <= values.length || items.length % values.length !== 0) return false;
  return items.every((item, index) => {
    const value = values[index % values.length];
    return value && program.isLike(value, item) && (index % values.length > 0 || items[index - 1]?.line !== item.line);
  });
}

/** The whole answer twice, on most inputs. On a few, it is a bug. */
function twice(open: OpenReply): Account | undefined {
  const { reply, given, program } = open;
  if (!hasCopies(open, program)) return undefined;
  const alike = program.exchanges.filter((each) => each.reply.context === reply.context && each.reply.values[0]);
  const isUsual = 2 * alike.filter((each) => hasCopies(each, program)).length > alike.length;
  return isUsual
    ? account('The answer is given more than once.', reply.values, given.items, 'more than once')
    : undefined;
}

/** The value may be right, but it is not written as the model answer writes it. */
export const otherForm: ReplyRule = {
  id: 'other-form',
  outcome: 'question',
  accounts: (open) =>
    otherZero(open) ??
    zeroRows(open) ??
    noneForNothing(open) ??
    open.values.pairs?.flatMap((pair) => nearValue(pair, open) ?? []).slice(0, 1) ??
    otherOrder(open) ??
    restated(open) ??
    punctuated(open) ??
    twice(open),
};
