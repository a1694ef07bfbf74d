// The user's own checker or interactor. How it is run is for the caller to say.

import { type End, EXITED } from '../../dialogue/dialogue.js';
import { clip, isBlank } from '../../text/words.js';
import { verdictOfEnd } from '../comparison.js';
import type { Difference } from '../difference.js';
import { errorLines, reportsCrash } from '../explain.js';
import type { Checker, FileComparison } from './checker.js';
import { type CheckerStyle, EXIT_CODES, styleOfCode } from './checker-styles.js';
import { textBetween } from './pieces.js';

const EXCERPT_BYTES = 1024;
const MESSAGE_LINES = 3;
const MESSAGE_LENGTH = 400;
/** As Python, a shell or Ruby reports one: `SyntaxError: …`, `check.sh: line 2: syntax error`, `… (SyntaxError)`. */
const SYNTAX_ERROR =
  /^(Syntax|Indentation|Tab)Error: |:( line)? ?\d+: ([Ss]yntax error|unexpected EOF)|\(SyntaxError\)$/m;

export interface JudgePrograms {
  readonly style: CheckerStyle;
  /** Runs the checker on the pair's output, if there is one. An interactor has already run, beside the program. */
  check(): Promise<End | undefined>;
  /** What they wrote in their feedback folder. */
  feedback(): string;
}

/** Python and Java crash with exit code 1 and a shell with 2, which are also how testlib rejects. */
function decisionOf(end: End, style: CheckerStyle): 'AC' | 'WA' | undefined {
  if (end.kind !== 'exited') return undefined;
  if (end.code === EXIT_CODES[style].accepts) return 'AC';
  return EXIT_CODES[style].rejects.includes(end.code) && !hasCrashed(end) ? 'WA' : undefined;
}

function hasCrashed({ code, errors }: Extract<End, { kind: 'exited' }>): boolean {
  return code <= 2 && (reportsCrash(errors) || SYNTAX_ERROR.test(errors));
}

function howItFailed(end: End, style: CheckerStyle): string {
  const [lastError] = errorLines(end).slice(-1);
  const said = lastError === undefined ? '' : ` (${lastError})`;
  if (end.kind === 'killed') return `crashed, with the signal ${end.signal}${said}`;
  if (end.kind === 'over-limit') return `went over its ${end.limit} limit`;
  if (end.kind !== 'exited') return end.kind === 'not-judged' ? `did not run, as ${end.reason}` : 'did not run';
  const { accepts, rejects, others } = EXIT_CODES[style];
  if (end.code in others) return `${others[end.code]}${said}`;
  const fitting = styleOfCode(end.code);
  if (fitting === style) return `crashed, with exit code ${end.code}${said}`;
  const advice = fitting ? `. If it is written for ${fitting}, add --checker-style ${fitting}` : '';
  return `ended with exit code ${end.code}${said}; it must exit with ${accepts} to accept or ${rejects[0]} to reject${advice}`;
}

export function programChecker(judge: JudgePrograms, forDialogues: Checker): Checker {
  return {
    ...forDialogues,
    async compareFiles(run, files): Promise<FileComparison> {
      const excerpt = (): string => textBetween(files.output.pieces(), 0, EXCERPT_BYTES).replace(/[^\n]$/, '$&\n');
      const fault: Difference = { turn: 0, part: 'end', isWording: false, index: 0, actualIndex: 3 };
      const ended = verdictOfEnd(run.end, EXITED);
      if (ended === 'JE' || (ended && !run.interactorEnd)) return { verdict: ended, fault, excerpt: excerpt() };
      const objection = (role: string, end: End | undefined): FileComparison | undefined => {
        const decision = end ? decisionOf(end, judge.style) : 'AC';
        if (end && decision === undefined)
          return { verdict: 'JE', fault, excerpt: '', reason: `the ${role} ${howItFailed(end, judge.style)}` };
        if (ended) return { verdict: ended, fault, excerpt: '' };
        if (end === undefined || decision === 'AC') return undefined;
        const lines = judge.feedback().split(/\r?\n/);
        const said = [...errorLines(end), ...lines.filter((line) => !isBlank(line))].slice(-MESSAGE_LINES).join(' / ');
        const message = `The ${role} does not accept this output${said ? `: ${clip(said, MESSAGE_LENGTH)}` : '.'}`;
        return { verdict: 'WA', fault: { ...fault, part: 'reply', message }, excerpt: excerpt() };
      };
      const found = objection('interactor', run.interactorEnd) ?? objection('checker', await judge.check());
      return found ?? { verdict: 'AC', excerpt: '' };
    },
  };
}
