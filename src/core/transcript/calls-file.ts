// Reads `NAME.calls`: calls and their results, as Python's prompt shows them. A program is played to fill in the rest.
import { readData } from '../calls/data.js';
import { isSameLiteral } from '../calls/same-data.js';
import { ARROW, asksForCall, CALL_PROMPT, type Call, callsOf } from '../calls/session.js';
import { promptOf, type Turn } from '../dialogue/dialogue.js';
import type { Answerer } from '../dialogue/program.js';
import { isSameError } from '../judge/calls/wrong-result.js';
import { InputError, SetupError } from '../text/errors.js';
import { joinLines } from '../text/lines.js';
import { plainTypography } from '../text/prompt.js';
import { isBlank } from '../text/words.js';
import type { Splitter } from './pasted.js';
import type { Transcript } from './transcript-builder.js';

const ERROR = /^(?:Uncaught )?(?:\w+\.)*(\w*(?:Error|Exception|Exit)|StopIteration)\b(?::.*)?$/;
const TRACEBACK = /^Traceback \(most recent call last\):/;
/** An error that shows a slip in the case itself, and so is never filled in. */
const SLIP = /^(Name|Reference|Syntax|Indentation|Attribute|Type)Error$/;

export interface WrittenCall {
  readonly call: string;
  readonly line: number;
  /** The lines under it that are not blank. */
  readonly written: string[];
}

export function isCallsFile(file: string): boolean {
  return file.toLowerCase().endsWith('.calls');
}

/** Text before the first call is a heading. Every call may be indented alike, as in a docstring. */
function writtenCallsIn(lines: readonly string[], file: string): WrittenCall[] {
  const calls: WrittenCall[] = [];
  let indent = /^/;
  for (const [index, raw] of lines.entries()) {
    const [, margin, call] = /^(\s*)>>>\s*(.*)$/.exec(raw.replaceAll('\u00a0', ' ')) ?? [];
    if (margin !== undefined) indent = new RegExp(`^\\s{0,${margin.length}}`);
    const text = raw.replace(indent, '').trimEnd();
    // A word processor curls every quote, so a line with no straight one was not meant to have curly ones.
    const straight = (line: string): string => (/['"]/.test(line) ? line : plainTypography(line));
    if (call) calls.push({ call: straight(call.trim()), line: index + 1, written: [] });
    else if (/^\.\.\.\s+\S/.test(text) && calls.at(-1)?.written.length === 0)
      throw new InputError('a call must fit on one line; join its lines', { file, line: index + 1 });
    else if (call === undefined && !isBlank(text) && text !== '<BLANKLINE>')
      calls.at(-1)?.written.push(readData(straight(text)) ? straight(text) : text);
  }
  if (calls.length === 0)
    throw new InputError(`there is no call here; start each with "${CALL_PROMPT}"`, { file, line: 1 });
  return calls;
}

function printedLines(text: string): string[] {
  return text.split('\n').flatMap((line) => (isBlank(line) ? [] : line.trimEnd()));
}

/** Types each call, and at a call's own prompt, what follows that prompt in the file. */
function typist(calls: readonly WrittenCall[]): Answerer {
  let [index, used] = [-1, 0];
  return (output) => {
    if (asksForCall(output)) {
      [index, used] = [index + 1, 0];
      return calls[index]?.call;
    }
    const prompt = promptOf(output);
    used += printedLines(output.slice(0, output.length - prompt.length)).length + 1;
    const line = calls[index]?.written[used - 1];
    return line?.startsWith(prompt.trimEnd()) ? line.slice(prompt.length) : undefined;
  };
}

function screenOf(turns: readonly Turn[]): string {
  return turns.map(({ output, input }) => `${output}${input}\n`).join('');
}

/** The lines of a reply as printed ones and a result. A traceback stands for its last line. */
function writtenReply(lines: readonly string[], actual: Call | undefined) {
  const traceback = lines.findIndex((line) => TRACEBACK.test(line));
  const last = lines.at(-1) ?? '';
  const isOwnError = actual?.error !== undefined && last.split(':')[0]?.split('.').at(-1) === actual.error.type;
  const error = isOwnError ? actual.error?.type : ERROR.exec(last)?.[1];
  if (error) return { printed: lines.slice(0, traceback), error };
  const isValue =
    actual?.value !== undefined || (readData(last) && printedLines(actual?.printed ?? '').at(-1) !== last);
  if (!isValue) return { printed: lines };
  return { printed: lines.slice(0, -1), value: /^(None|undefined)$/.test(last) ? undefined : last };
}

/** The end of a call's output: the program's, unless it disagrees with what is written. */
function replyFor({ written }: WrittenCall, actual: Call | undefined, output: string, isUnderTest: boolean): string {
  const lines = written.slice(printedLines(screenOf(actual?.turns ?? [])).length);
  const isSlip = actual?.error !== undefined && (isUnderTest || (SLIP.test(actual.error.type) && !actual.error.line));
  if (lines.length === 0 && actual?.hasReturned) return isSlip ? '' : output;
  const { printed, error, value } = writtenReply(lines, actual);
  const isObject = actual?.value?.endsWith(' object>') && readData(value ?? '')?.kind !== 'text';
  const isSameResult = error
    ? actual?.error !== undefined && isSameError({ type: error }, actual.error)
    : !actual?.error && (isObject || isSameLiteral(value ?? '', actual?.value ?? ''));
  const isSamePrinting = printed.length === 0 || printed.join('\n') === printedLines(actual?.printed ?? '').join('\n');
  if (isSameResult && isSamePrinting && actual?.hasReturned) return output;
  const result = error ? `raises ${error}` : value;
  return joinLines([...printed, ...(result === undefined ? [] : [ARROW + result])]);
}

export async function readCalls(lines: readonly string[], file: string, splitter: Splitter): Promise<Transcript> {
  const written = writtenCallsIn(lines, file);
  const { program, limits, isUnderTest } = splitter;
  const run = await program.play({ kind: 'live', answer: typist(written), surroundings: { calls: true } }, limits);
  if (run.end.kind === 'not-judged') throw new SetupError(run.end.reason, { file });
  const [played, turns, lineNumbers] = [callsOf(run), [] as Turn[], [[written[0]?.line ?? 1]]];
  let reply = '';
  for (const [index, each] of written.entries()) {
    const actual = played[index];
    turns.push({ output: reply + CALL_PROMPT, input: each.call }, ...(actual?.turns ?? []));
    const output = run.turns[turns.length]?.output ?? run.closing;
    reply = replyFor(each, actual, output.slice(0, -CALL_PROMPT.length), isUnderTest);
    while (lineNumbers.length <= turns.length) lineNumbers.push([each.line]);
  }
  const { chance, chanceUse } = run;
  return {
    dialogue: { turns, closing: reply, end: { kind: 'waiting' }, ...(chance && { chance, chanceUse }) },
    lineNumbers,
  };
}
