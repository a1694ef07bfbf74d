// What `check` adds to a case's result.
import type { Run } from '../../core/dialogue/program.js';
import type { CaseResult, Verdict } from '../../core/judge/result.js';

const LIMIT_FLAGS: Partial<Record<Verdict, string>> = {
  TLE: '--time-limit',
  MLE: '--memory-limit',
  OLE: '--output-limit',
};

/** Time to a hundredth of a second, and memory rounded up, so that a run over its limit never looks within it. */
export function usageOf({ seconds, memoryMib, end }: Run): Pick<CaseResult, 'seconds' | 'memoryMib'> {
  if (end.kind === 'not-judged') return {};
  return {
    ...(seconds !== undefined && { seconds: Math.round(seconds * 100) / 100 }),
    ...(memoryMib !== undefined && { memoryMib: Math.ceil(memoryMib) }),
  };
}

/** The result with one more sentence in its failure's message. */
export function withAdvice(result: CaseResult, sentence: string): CaseResult {
  const { failure } = result;
  // A checker's own words may have no full stop.
  const message = `${failure?.message.replace(/[^.!?]$/, '$&.')} ${sentence}`;
  return failure ? { ...result, failure: { ...failure, message } } : result;
}

/** For a pair that went over a limit, names the flag that raises it. */
export function withLimitAdvice(result: CaseResult): CaseResult {
  const flag = result.inputFile && LIMIT_FLAGS[result.verdict];
  return flag ? withAdvice(result, `${flag} raises the limit.`) : result;
}
