// Runs the user's checker or interactor for one pair.
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { StopSignal } from '../../../core/backends/backend.js';
import type { Limits, Redirection } from '../../../core/dialogue/program.js';
import { type CheckerStyle, EXIT_CODES } from '../../../core/judge/checkers/checker-styles.js';
import { textBetween } from '../../../core/judge/checkers/pieces.js';
import type { JudgePrograms } from '../../../core/judge/checkers/program.js';
import { playRedirected } from '../../backends/native/process/play-redirected.js';
import { checkedSize, rawFile } from './read-pair.js';

/** The limits that the package format gives a validator. */
export const JUDGE_LIMITS: Limits = { seconds: 60, memoryMib: 2048, outputMib: 8 };
const FEEDBACK_FILES = ['teammessage.txt', 'judgemessage.txt'];
const FEEDBACK_BYTES = 4096;

/** What starts each of them. With testlib there may be both: the checker then reads what the interactor wrote. */
export interface JudgeCommands {
  readonly style: CheckerStyle;
  readonly checker: readonly string[] | undefined;
  readonly interactor: readonly string[] | undefined;
}

function endOf(file: string): string {
  const size = checkedSize(file);
  return textBetween(rawFile(file).pieces(), Math.max(0, size - FEEDBACK_BYTES), size);
}

interface JudgedPair {
  readonly input: string;
  readonly output: string;
  readonly answer: string;
  readonly flags: readonly string[];
}

/** `folder` is the pair's own temporary one. The redirection connects the program to the interactor, if there is one. */
export function judgeProgramsFor(
  { style, checker, interactor }: JudgeCommands,
  { input, output, answer: original, flags }: JudgedPair,
  folder: string,
  signal: StopSignal | undefined,
): JudgePrograms & { readonly redirection: Redirection | undefined } {
  const [feedback, answer] = [join(folder, 'feedback'), join(folder, 'judge-answer')];
  mkdirSync(feedback);
  // An interactor for testlib writes to its second argument, which in Kattis's style is the answer.
  copyFileSync(original, answer);
  const args =
    style === 'testlib' ? [resolve(input), output, answer] : [resolve(input), answer, feedback + sep, ...flags];
  const acceptingCode = EXIT_CODES[style].accepts;
  return {
    style,
    redirection: interactor && {
      kind: 'interactor',
      command: [...interactor, ...args],
      limits: JUDGE_LIMITS,
      acceptingCode,
    },
    async check() {
      if (checker === undefined) return undefined;
      const files = { kind: 'files', input: output, output: join(folder, 'checker-output') } as const;
      return (await playRedirected({ command: [...checker, ...args], env: process.env, signal }, files, JUDGE_LIMITS))
        .end;
    },
    feedback: () =>
      FEEDBACK_FILES.map((name) => join(feedback, name))
        .filter((file) => existsSync(file))
        .map(endOf)
        .join('\n'),
  };
}
