import stripAnsi from 'strip-ansi';
import { END_OF_INPUT } from '../../../../core/dialogue/dialogue.js';

/** How much of a long line's end a line editor still shows, after it has scrolled or wrapped the rest. */
const SHOWN_END = 10;

/**
 * The output that follows a typed line, without that line's echo. For `abc` the echo is a first line of `abc`, or of
 * `***` or nothing for a password. A line editor that moves the cursor may draw the prompt again before the `abc`.
 */
export function withoutEcho(output: string, typed: string | undefined): string {
  const end = output.indexOf('\n');
  if (typed === undefined || typed === END_OF_INPUT || end === -1) return output;
  const first = output.slice(0, end).replace(/\r+$/, '');
  const shown = stripAnsi(first);
  const isRedrawn =
    ['\r', '\b', '\x1b'].some((code) => first.includes(code)) && shown.endsWith(typed.slice(-SHOWN_END));
  const isEcho = first === typed || shown === '' || shown === '*'.repeat([...typed].length) || isRedrawn;
  return isEcho ? output.slice(end + 1) : output;
}
