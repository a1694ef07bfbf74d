import { joinLines } from '../text/lines.js';
import type { Chance } from './chance.js';
import { type Dialogue, type End, inputLinesOf, inputOf } from './dialogue.js';
import type { Trace, Tracing } from './trace.js';

/** Gives the line to type after some output, or nothing to end the dialogue. Its own time is not the program's. */
export type Answerer = (output: string) => string | undefined | Promise<string | undefined>;

/** A file in a program's working folder. Its path is relative, with `/` between its parts. */
export interface DataFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What a run is given besides its input. */
export interface Surroundings {
  /** The typed lines are calls of the program's functions, and its own main program is not run. */
  readonly calls?: true | undefined;
  /** Added to the command. */
  readonly args?: readonly string[] | undefined;
  /** A test case keeps this with its expected dialogue. */
  readonly chance?: Chance | undefined;
  /**
   * Laid in the working folder before the run, in place of the program's own files of those names. With this, even
   * empty, the run has a fresh folder and reports its `changedFiles`.
   */
  readonly files?: readonly DataFile[] | undefined;
  /** The folder on the disk that `files` were read from. A command gets a true copy, with what `files` can't hold. */
  readonly original?: string | undefined;
  /** For this run's `random`, in Python under the native launcher. */
  readonly seed?: number | undefined;
}

/** A file that a run made, changed or removed in its working folder. */
export interface ChangedFile {
  readonly path: string;
  /** Missing if the file was removed, or is too large to keep. */
  readonly bytes?: Uint8Array | undefined;
  readonly isTooLarge?: boolean | undefined;
}

/** Where a contest judge connects a program's input and output. The run then holds none of the output. */
export type Redirection =
  /** Two paths. */
  | { readonly kind: 'files'; readonly input: string; readonly output: string }
  /** Another program, which has limits of its own. With any other exit code, it has given up on the program. */
  | {
      readonly kind: 'interactor';
      readonly command: readonly string[];
      readonly limits: Limits;
      readonly acceptingCode: number;
    };

/** How a program gets its input. */
type ScriptInput =
  /**
   * A line each time that it waits. When the lines run out it is stopped: it sees the end of input only if one of them
   * is `END_OF_INPUT`.
   */
  | { readonly kind: 'turns'; readonly input: readonly string[] }
  /** The same, with each line chosen when it is wanted. */
  | { readonly kind: 'live'; readonly answer: Answerer }
  /** All at once, and then the end of input. The run has no turns: all of the output is its closing. */
  | {
      readonly kind: 'whole';
      readonly input: string | Uint8Array;
      /** In place of `input`. Only for a program that `takesRedirection`. */
      readonly redirection?: Redirection | undefined;
    };

/** All that one run is given. */
export type Script = ScriptInput & {
  readonly surroundings?: Surroundings | undefined;
  /** It is a hidden test's. A back end must leave none of its input or output where a run that is not hidden can read it. */
  readonly isHidden?: boolean | undefined;
  readonly tracing?: Tracing | undefined;
};

/** What one run of a program may use. */
export interface Limits {
  /** Time spent computing or sleeping. Waiting for input, or for a busy processor, is free. */
  readonly seconds: number;
  readonly memoryMib: number;
  readonly outputMib: number;
}

export const DEFAULT_LIMITS: Limits = { seconds: 5, memoryMib: 512, outputMib: 8 };

export interface FunctionFacts {
  readonly leastArguments: number;
  readonly mostArguments: number;
  /** Set if it has a loop that returns in its first round, whatever happens. */
  readonly lineOfReturnInLoop: number | undefined;
}

/** What is known of the source that a run of calls reached. */
export interface CalledCode {
  /** For each name that the program lacks, the near one that was called in its place. */
  readonly renamed: Readonly<Record<string, string>>;
  readonly functions: Readonly<Record<string, FunctionFacts>>;
  /** The lines of its `raise` and `throw` statements. An error from any other is an accident. */
  readonly raisingLines: readonly number[];
}

/** A dialogue as it really went. A program that ended early has fewer turns than its script had lines. */
export interface Run extends Dialogue {
  /** The output before it was decoded, for a `whole` script. */
  readonly bytes?: Uint8Array;
  /** The end of its stderr, if we stopped it. If it ended by itself, that is in `end`. */
  readonly errors?: string | undefined;
  /** It had several threads or processes, so one of them may have read a line before another had printed. */
  readonly isConcurrent?: boolean;
  /** The time that counted towards the limit. */
  readonly seconds?: number;
  /** The most memory that a process held. */
  readonly memoryMib?: number;
  /** How the interactor ended, if there was one. */
  readonly interactorEnd?: End;
  /** More of its `seconds` went on sleeping than on computing. */
  readonly isMostlyAsleep?: boolean;
  /** In the order of their paths. Missing if the run did not check its folder for changes. */
  readonly changedFiles?: readonly ChangedFile[] | undefined;
  /** Why it could not be followed to its end here. It counts as having ended normally at that point. */
  readonly cutShort?: string | undefined;
  /** The text of a `sys.exit("Too many")`, with its line end. The real exit code was 1. */
  readonly exitMessage?: string | undefined;
  readonly trace?: Trace | undefined;
  readonly called?: CalledCode | undefined;
}

/** Anything that can be judged: a built-in engine, pseudocode or a process. */
export interface Program {
  /** False where nothing can tell when it waits, so that only a `whole` script can be played. */
  readonly showsTurns: boolean;
  readonly takesRedirection?: boolean;
  /** Runs it afresh. Whatever the program or the machine does wrong is in the run's end, not an exception. */
  play(script: Script, limits: Limits): Promise<Run>;
}

/** Some lines as the text that a program is given all at once. */
export function wholeInput(lines: readonly string[], { lacksLastLineEnd }: Pick<Dialogue, 'lacksLastLineEnd'>): string {
  return lacksLastLineEnd ? lines.join('\n') : joinLines(lines);
}

/** A program that is like another in all but how it plays. */
export function wrapping({ showsTurns, takesRedirection }: Program, play: Program['play']): Program {
  return { showsTurns, takesRedirection, play };
}

/** A dialogue's input, to be given all at once or turn by turn. */
export function scriptOf(dialogue: Dialogue, kind: 'whole' | 'turns'): Script {
  return kind === 'whole'
    ? { kind, input: wholeInput(inputLinesOf(dialogue), dialogue) }
    : { kind, input: inputOf(dialogue) };
}

/** Whoever answers a script that goes turn by turn. */
export function answererOf(script: Exclude<Script, { kind: 'whole' }>): Answerer {
  if (script.kind === 'live') return script.answer;
  const lines = script.input.values();
  return () => lines.next().value;
}

/** Two copies of a script. If it is live, the second replays the first's answers, so that nobody is asked twice. */
export function twice(script: Script): [Script, Script] {
  if (script.kind !== 'live') return [script, script];
  const answers: ReturnType<Answerer>[] = [];
  const play = (): Script => {
    let turn = 0;
    const answer: Answerer = (output) => {
      if (turn === answers.length) answers.push(script.answer(output));
      return answers[turn++];
    };
    return { ...script, answer };
  };
  return [play(), play()];
}
