import { resolve } from 'node:path';
import type { StopSignal } from '../../core/backends/backend.js';
import { stoppable } from '../../core/backends/stop-signal.js';
import { DEFAULT_LIMITS, type Limits, type Program } from '../../core/dialogue/program.js';
import type { BoardOptions } from '../../core/languages/boards.js';
import { isPseudocodeFile } from '../../core/languages/pseudocode.js';
import { decodeText } from '../../core/text/decode.js';
import { InputError, type Warn } from '../../core/text/errors.js';
import { commandProgram } from '../backends/native/command.js';
import { readBytes } from '../files/files.js';
import { readOnlyFolder } from '../files/program-folder.js';
import { processorStopwatch } from '../stopwatch.js';
import { withoutTemporaryNames } from './changed-output.js';

export interface CheckedCommandOptions extends BoardOptions {
  /** The folder in which the command runs. The current one unless given. */
  readonly cwd?: string | undefined;
  /** Variables to add to the command's environment. One that is `undefined` is removed. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** `merge` takes stderr as a part of the output, as a terminal shows it. */
  readonly stderr?: 'merge' | undefined;
  /** The program's three streams are a terminal, on Linux. The echo of what is typed is taken out. */
  readonly terminal?: boolean | undefined;
  /** Codes for colour and for clearing the screen are dropped from the output, unless the case has some. */
  readonly ignoreColour?: boolean | undefined;
  /** An `AbortSignal`. It ends the programs that are running, and the promise rejects with its reason. */
  readonly signal?: StopSignal | undefined;
  /** More flags for the compiler of C and C++, such as `-std=c++17 -I lib`. */
  readonly buildFlags?: string | undefined;
  /** The command is one file of pseudocode, whatever its extension. */
  readonly pseudocode?: boolean | undefined;
  /** The seed of random numbers in pseudocode and Python, for cases that state none. */
  readonly seed?: number | undefined;
  /** False does without /proc, as on a system that has none. */
  readonly probe?: boolean | undefined;
  /** In seconds, for each case. */
  readonly timeLimit?: number | undefined;
  /** In MiB. */
  readonly memoryLimit?: number | undefined;
  /** In MiB. */
  readonly outputLimit?: number | undefined;
}

/** A dialogue's output is held in memory. A pair's is not, and has a limit of its own. */
const MAX_HELD_OUTPUT_MIB = 256;

/** The limits that were asked for, else the exercise's, else the usual ones. */
export function limitsOf(
  { timeLimit, memoryLimit, outputLimit }: CheckedCommandOptions,
  exercise?: Partial<Limits>,
): Limits {
  const { seconds, memoryMib, outputMib } = { ...DEFAULT_LIMITS, ...exercise };
  const held = Math.min(outputLimit ?? outputMib, MAX_HELD_OUTPUT_MIB);
  return { seconds: timeLimit ?? seconds, memoryMib: memoryLimit ?? memoryMib, outputMib: held };
}

export function isPseudocode([file = '']: readonly string[], { pseudocode }: CheckedCommandOptions): boolean {
  return pseudocode === true || isPseudocodeFile(file);
}

/** What follows `--`: a process, or a pseudocode file, which runs in this one. */
export async function programOf(
  command: readonly string[],
  options: CheckedCommandOptions,
  warn: Warn,
): Promise<Program> {
  const [file = '', ...rest] = command;
  if (file === '') throw new InputError('the command is empty; give it after --, as in "-- python3 feud.py"');
  if (!isPseudocode(command, options))
    return stoppable(withoutTemporaryNames(await commandProgram(command, options)), options.signal);
  if (rest.length > 0) throw new InputError('pseudocode takes no arguments; give only its file after --');
  const text = decodeText(readBytes(options.cwd === undefined ? file : resolve(options.cwd, file)), file, warn);
  const { pseudocodeProgram } = await import('../../core/pseudocode/program.js');
  const { folderOf } = await import('../../core/pseudocode/run/files.js');
  return pseudocodeProgram(text, file, processorStopwatch, {
    ...options,
    folderFor: (files) => (files ? folderOf(files) : readOnlyFolder(options.cwd ?? '.')),
  });
}
