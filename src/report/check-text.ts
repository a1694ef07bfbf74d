import type { CaseResult, CheckResult } from '../judge/result.js';
import { located } from '../text/errors.js';
import { visible } from '../text/words.js';
import { type Colours, failureLines } from './failure-text.js';
import { VERDICT_WORDS } from './verdict-words.js';

export function caseText(result: CaseResult, paint: Colours): string {
  const { name, verdict, passed, failure, updated } = result;
  if (failure === undefined) return `${paint.green('✓')} ${visible(name)}${updated ? ': updated' : ''}\n`;
  if (passed) return `${paint.yellow('✓')} ${visible(name)}: ${VERDICT_WORDS[verdict]}, which is accepted\n`;
  // Its reason is an error, which goes to stderr.
  const lines = verdict === 'JE' ? [] : failureLines({ ...failure, message: located(failure.message, result) }, paint);
  return `${paint.red('✗')} ${paint.bold(visible(name))}: ${VERDICT_WORDS[verdict]}\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

export function wordingHint(cases: readonly CaseResult[]): string {
  const failed = cases.filter(({ passed }) => !passed);
  if (failed.length === 0 || failed.some(({ verdict }) => verdict !== 'PE')) return '';
  return '\nOnly the wording differs: --accept-wording passes it, and --update rewrites the cases.\n';
}

export function checkSummary(cases: readonly CaseResult[]): string {
  return `\n${cases.filter(({ passed }) => passed).length} of ${cases.length} passed\n`;
}

/** Workflow commands, which GitHub Actions shows on the case file's line. */
export function annotations({ cases }: CheckResult): string {
  const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => data(visible(text)).replace(/[:,]/g, encodeURIComponent);
  return cases
    .flatMap(({ name, file, line = 1, verdict, passed, failure }) => {
      if (passed || failure === undefined) return [];
      const title = property(`${name}: ${VERDICT_WORDS[verdict]}`);
      return `::error file=${property(file)},line=${line},title=${title}::${data(failureLines(failure).join('\n'))}\n`;
    })
    .join('');
}
