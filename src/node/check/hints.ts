// What `check` adds to a failure: the end of stderr, and a likely cause that lies outside the program's logic.

import { END_OF_INPUT, inputOf, outputsOf } from '../../core/dialogue/dialogue.js';
import type { Attempt } from '../../core/judge/attempt.js';
import { errorLines } from '../../core/judge/explain.js';
import { hasEscapes } from '../../core/judge/normalise.js';
import type { CaseResult, Failure } from '../../core/judge/result.js';
import { alternatives, clip, isBlank } from '../../core/text/words.js';
import { directivesLike } from '../../core/transcript/directives.js';
import type { CheckOptions } from './options.js';

interface FailedAttempt extends Attempt {
  readonly failure: Failure;
  readonly stderr: string;
  readonly options: CheckOptions;
}

const SEARCHED_CHARACTERS = 8 * 1024;

/** What needs a terminal, by the message that it gives without one. */
const TERMINAL_USES: readonly (readonly [string, RegExp])[] = [
  ['getpass', /GetPassWarning|Password input may be echoed/],
  ['System.console()', /java\.io\.Console|System\.console\(\)/],
  ['setRawMode', /setRawMode is not a function/],
  ['curses', /_curses\.error|Error opening terminal/],
  ['termios', /termios\.error|tc[gs]etattr/],
  ['/dev/tty', /\/dev\/tty\b/],
  ['a terminal call', /Inappropriate ioctl for device|not a (tty|terminal)/i],
];
const NO_LOCALE = /unsupported locale setting|_S_create_c_locale|cannot change locale|Setting locale failed/;
const ASCII_ONLY = /Unicode(En|De)codeError: 'ascii' codec/;

/** With `--stderr merge`, error messages are at the end of the output. */
function messagesOf({ stderr, judged }: FailedAttempt): string {
  return `${stderr}\n${outputsOf(judged.run).join('').slice(-SEARCHED_CHARACTERS)}`;
}

function directiveHint({ failure, testCase }: FailedAttempt): string | undefined {
  const { expected = '' } = failure;
  const isPattern = testCase.expected.patterns !== undefined && expected.startsWith('[[print ');
  const forms = isPattern ? undefined : directivesLike(expected);
  if (forms === undefined) return undefined;
  const where = testCase.source?.file.toLowerCase().endsWith('.transcript') ? '' : ', in a .transcript file';
  return `This line was taken as text. For a directive, write ${alternatives(forms)} on a line of its own${where}.`;
}

function lastPromptHint({ judged: { slip, fault }, testCase }: FailedAttempt): string | undefined {
  const { part, turn = 0, actual = '' } = fault ?? slip ?? {};
  if (part !== 'prompt' || isBlank(actual) || inputOf(testCase.expected)[turn] !== END_OF_INPUT) return undefined;
  return `To expect this prompt, write [[print ${JSON.stringify(clip(actual, 80))}]] before [[type eof]].`;
}

function terminalHint(failed: FailedAttempt): string | undefined {
  if (failed.options.terminal) return undefined;
  const messages = messagesOf(failed);
  const [use] = TERMINAL_USES.find(([, message]) => message.test(messages)) ?? [];
  return use && `The program uses ${use}, which needs a real terminal. Add --terminal.`;
}

function localeHint(failed: FailedAttempt): string | undefined {
  const { expected = '', actual = '' } = failed.failure;
  const messages = messagesOf(failed);
  if (NO_LOCALE.test(messages))
    return 'The program asks for a locale that is not installed here. Install it, or choose one from "locale -a".';
  // Only the first difference counts, since misread input changes the rest: `Olá, Zoë 3` becomes `Ol?, Zo?? 4`.
  const at = expected.split('').findIndex((character, index) => character !== actual[index]);
  const isReplaced = /\P{ASCII}/u.test(expected[at] ?? '') && actual[at] === '?';
  if (!isReplaced && !ASCII_ONLY.test(messages)) return undefined;
  return 'The program seems to run in a locale that has only ASCII. Set LC_ALL=C.UTF-8.';
}

function stderrHint({ failure: { expected = '' }, stderr, testCase }: FailedAttempt): string | undefined {
  // A short text, such as `12`, may be inside a message by chance, so it must be a whole line.
  const text = expected.trim();
  const isThere = text.length > 3 ? stderr.includes(text) : stderr.split('\n').some((line) => line.trim() === text);
  // A pasted transcript is split where the program waits, so a prompt on stderr is taken as typed.
  const firstTyped = testCase.source?.form === 'pasted' ? testCase.expected.turns[0]?.input : undefined;
  const prompt = /^[^\n]+?[?:>]/.exec(stderr)?.[0];
  const wasTyped = prompt !== undefined && firstTyped?.startsWith(prompt) === true;
  if (!wasTyped && (isBlank(text) || !isThere)) return undefined;
  return 'The missing text is on stderr. Add --stderr merge to compare that too, as a terminal shows it.';
}

function shellHint({ judged: { slip, fault }, options }: FailedAttempt): string | undefined {
  const [file = ''] = options.terminal ? [] : (options.command ?? []);
  const { part, actual } = fault ?? slip ?? {};
  if (part !== 'prompt' || actual !== '' || !/(^|[/.])(ba|da|z)?sh$/.test(file)) return undefined;
  return 'The shell\'s "read -p" shows its prompt only on a real terminal. Add --terminal.';
}

function colourHint({ judged, testCase, failure: { expected = '', actual = '' } }: FailedAttempt): string | undefined {
  const isInCase = [expected, ...outputsOf(testCase.expected)].some(hasEscapes);
  if (isInCase || ![actual, ...outputsOf(judged.run)].some(hasEscapes)) return undefined;
  return 'The output has codes for colour or for the screen. Add --ignore-colour to drop them.';
}

const HINTS = [directiveHint, terminalHint, localeHint, stderrHint, shellHint, colourHint, lastPromptHint];

export function withHints(result: CaseResult, attempt: Attempt, options: CheckOptions): CaseResult {
  const { failure } = result;
  if (failure === undefined) return result;
  const { run, differsOnlyInPrompts } = attempt.judged;
  const stderr = 'errors' in run.end ? run.end.errors : (run.errors ?? '');
  // Where stderr is a part of the output, the reason for a crash is at the end of that.
  const isMerged = result.verdict === 'RE' && (options.terminal === true || options.stderr === 'merge');
  const said = stderr || (isMerged ? run.closing.slice(-SEARCHED_CHARACTERS) : '');
  const errors = failure.errors ?? errorLines({ kind: 'exited', code: 0, errors: said });
  const [hint] = HINTS.flatMap((find) => find({ ...attempt, failure, stderr, options }) ?? []);
  return {
    ...result,
    failure: { ...failure, ...(errors.length > 0 && { errors }), ...(hint !== undefined && { hint }) },
    ...(result.verdict === 'PE' && differsOnlyInPrompts && { onlyPrompts: true }),
  };
}
