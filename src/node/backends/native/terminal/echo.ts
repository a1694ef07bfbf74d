import { execa } from 'execa';
import stripAnsi from 'strip-ansi';
import { END_OF_INPUT } from '../../../../core/dialogue/dialogue.js';

/** How much of a long line's end a line editor still shows, after it has scrolled or wrapped the rest. */
const SHOWN_END = 10;

/** Who shows a line as it is typed: the terminal, nobody (a password), or a program that reads each key (readline). */
export type EchoSource = 'terminal' | 'nobody' | 'program';

export interface EchoedLine {
  readonly text: string;
  readonly source: EchoSource;
}

/** Reads the terminal's ECHO and ICANON flags, which Node can't do itself. */
export async function echoSourceOf(terminal: string): Promise<EchoSource> {
  const flags = (await execa('stty', ['-F', terminal, '-a'], { stdin: 'ignore' })).stdout.split(/\s+/);
  if (flags.includes('echo')) return 'terminal';
  return flags.includes('icanon') ? 'nobody' : 'program';
}

/** For `abc`, a program shows `abc`, `***` or nothing. One that moves the cursor may draw the prompt again first. */
function isProgramsEcho(line: string, typed: string): boolean {
  const shown = stripAnsi(line);
  const isRedrawn = ['\r', '\b', '\x1b'].some((code) => line.includes(code)) && shown.endsWith(typed.slice(-SHOWN_END));
  return line === typed || shown === '' || shown === '*'.repeat([...typed].length) || isRedrawn;
}

/** The output that follows a typed line, without that line's echo, or the line end that is printed after a password. */
export function withoutEcho(output: string, typed: EchoedLine | undefined): string {
  const end = output.indexOf('\n');
  if (typed === undefined || typed.text === END_OF_INPUT || end === -1) return output;
  const first = output.slice(0, end).replace(/\r+$/, '');
  const isEcho = { terminal: true, nobody: first === '', program: isProgramsEcho(first, typed.text) }[typed.source];
  return isEcho ? output.slice(end + 1) : output;
}
