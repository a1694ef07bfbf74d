import { type VerifyOptions, verifyExercise } from '../marking/verify.js';
import { checkSummary } from '../report/check-summary.js';
import { exitCodeOf, printCase } from './check.js';
import { print, remark } from './outcome.js';

/** `questjudge verify` */
export async function verify(exercise: string, flags: VerifyOptions): Promise<void> {
  const cases = await verifyExercise(exercise, { ...flags, onWarning: remark });
  for (const result of cases) await printCase(result);
  await print(checkSummary(cases));
  process.exitCode = exitCodeOf(cases);
}
