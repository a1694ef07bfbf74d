// A run of calls is a dialogue. Each call is a line typed at `>>> `, and what came of it follows what it printed:
//
//   >>> tidy([3, 1])
//   Sorting
//   → 2
//   → argument 1 becomes [1, 3]
import { type Dialogue, outputsOf, promptOf, type Turn } from '../dialogue/dialogue.js';

export const CALL_PROMPT = '>>> ';
export const ARROW = '→ ';
/** `calls.py` and `calls.cjs` write this before their prompt and before each line of a result. */
const MARK = '\x1f\x1e';
const RAISES = /^raises ([\w.]+)(?: \(a kind of (\w+)\))?(?: at line (\d+))?(?:: (.*))?$/;
const BECOMES = /^(argument \d+|[\p{L}\d_$]+) becomes (.*)$/u;

export interface RaisedError {
  readonly type: string;
  /** For an error of the program's own making, the built-in one that it is a kind of. */
  readonly base: string | undefined;
  readonly line: string | undefined;
  readonly message: string;
}

export interface CallResult {
  /** Missing for `None` and `undefined`. */
  readonly value: string | undefined;
  readonly error: RaisedError | undefined;
  /** What each list, set or dictionary that was changed holds now. */
  readonly changes: ReadonlyMap<string, string>;
}

export interface Call extends CallResult {
  readonly line: string;
  /** How many lines have been typed, once the call's own has. */
  readonly turn: number;
  /** What it asked, and was answered. */
  readonly turns: readonly Turn[];
  /** What it printed after the last of those. */
  readonly printed: string;
  readonly hasReturned: boolean;
}

/** What the program printed and what came of its calls, from their marked form. A printed `>>> ` or `→ ` is indented. */
export function shownOutput(marked: string): string {
  const [printed = '', ...ours] = marked.split(MARK);
  const own = printed.replace(/^(?=>>> |→ )/gm, ' ');
  const lineEnd = ours.length > 0 && /[^\n]$/.test(own) ? '\n' : '';
  return own + lineEnd + ours.map((piece) => (piece.startsWith(CALL_PROMPT) ? piece : ARROW + piece)).join('');
}

/** A whole output, cut after each of our prompts. */
export function cutAtPrompts(marked: string): string[] {
  return marked.split(new RegExp(`(?<=${MARK}${CALL_PROMPT})`));
}

export function asksForCall(output: string): boolean {
  return promptOf(output) === CALL_PROMPT;
}

/** The end of a call's output, as what it printed and what came of it. */
function readReply(output: string): CallResult & Pick<Call, 'printed'> {
  const lines = (asksForCall(output) ? output.slice(0, -CALL_PROMPT.length) : output).split(/(?<=\n)/);
  const results = lines.flatMap((line) => (line.startsWith(ARROW) ? line.slice(ARROW.length).trimEnd() : []));
  const [, type, base, line, message = ''] = RAISES.exec(results[0] ?? '') ?? [];
  const changes = results.flatMap((result) => {
    const [, name, value] = BECOMES.exec(result) ?? [];
    return name === undefined || value === undefined ? [] : [[name, value] as const];
  });
  return {
    printed: lines.filter((each) => !each.startsWith(ARROW)).join(''),
    value: type === undefined && results.length > changes.length ? results[0] : undefined,
    error: type === undefined ? undefined : { type, base, line, message },
    changes: new Map(changes),
  };
}

/** The calls of a dialogue. A test case has no prompt after its last, which has returned all the same. */
export function callsOf(dialogue: Dialogue): Call[] {
  const outputs = outputsOf(dialogue);
  const starts = dialogue.turns.flatMap(({ output }, index) => (asksForCall(output) ? index : []));
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? dialogue.turns.length;
    const last = outputs[end] ?? '';
    const [line, turns] = [dialogue.turns[start]?.input ?? '', dialogue.turns.slice(start + 1, end)];
    return { line, turn: start + 1, turns, hasReturned: asksForCall(last), ...readReply(last) };
  });
}

/** The dialogue as a `.calls` file has it. The last call is the one that failed, so even its `None` is written. */
export function writeCalls(dialogue: Dialogue): string {
  return callsOf(dialogue)
    .map(({ line, turns, printed, value, error }, index, calls) => {
      const asked = turns.map(({ output, input }) => `${output}${input}\n`).join('');
      const result = error?.type ?? value ?? (index === calls.length - 1 && printed === '' ? 'None' : undefined);
      return `${CALL_PROMPT}${line}\n${asked}${printed}${result === undefined ? '' : `${result}\n`}`;
    })
    .join('');
}
