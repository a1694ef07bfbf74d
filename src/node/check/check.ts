import { warnerOf } from '../../core/engines/library.js';
import type { CaseResult, CheckResult } from '../../core/judge/result.js';
import type { CaseFile } from '../../core/judge/test-case.js';
import { InputError, QuestjudgeError } from '../../core/text/errors.js';
import { abortable } from '../backends/abortable.js';
import { checkUnderBestBoard, type OnCase } from './boards.js';
import { caseQueue } from './case-queue.js';
import { checkFile, NoProgramError } from './check-file.js';
import { isPseudocode } from './command-program.js';
import type { NamedExercise } from './named-exercise.js';
import type { CheckOptions } from './options.js';
import { checkContestFlags } from './pairs/pair-rules.js';
import { Zips } from './pairs/zips.js';
import { type CheckPlan, planOf, settingOf } from './plan.js';
import type { CleanUps } from './source-command.js';
import { checkStressFlags } from './stress/flags.js';
import { withLimitAdvice } from './usage.js';
import { type LibraryCheckOptions, pathOf, validOptions } from './validate-options.js';

/** A case that can't be judged is a result too, so that it doesn't stop the others. */
export function notJudged({ name, file }: CaseFile, error: unknown): CaseResult {
  if (!(error instanceof QuestjudgeError)) throw error;
  return {
    name,
    file: error.file ?? file,
    ...(error.line !== undefined && { line: error.line }),
    verdict: 'JE',
    passed: false,
    failure: { message: error.problem, before: [] },
    ...(error instanceof InputError && { unreadable: true }),
  };
}

async function checkAll(plan: CheckPlan, zips: Zips, onCase: OnCase, exercise?: NamedExercise): Promise<CheckResult> {
  const { found, options, underTest } = plan;
  const setting = settingOf(plan, exercise);
  const queued = caseQueue(options);
  const pending = found.map((where) =>
    queued(() => checkFile(where, setting)).then(
      (result) => ({ result: withLimitAdvice(result), lacksProgram: false }),
      (error: unknown) => ({ result: notJudged(where, error), lacksProgram: error instanceof NoProgramError }),
    ),
  );
  const settled = Promise.allSettled(pending);
  if (!underTest && !exercise && (await Promise.all(pending)).every(({ lacksProgram }) => lacksProgram))
    throw new NoProgramError(plan.paths[0]);
  const cases: CaseResult[] = [];
  try {
    for await (const { result, lacksProgram } of pending) {
      const shown = zips.result(result);
      cases.push(shown);
      await onCase(shown, lacksProgram || !result.unreadable);
    }
  } finally {
    await settled;
  }
  return { version: 1, passed: cases.every(({ passed }) => passed), cases };
}

async function checkOnce(paths: readonly string[], given: CheckOptions, onCase: OnCase): Promise<CheckResult> {
  checkContestFlags(given);
  checkStressFlags(paths, given);
  const cleanUps: CleanUps = [];
  const zips = new Zips(cleanUps);
  try {
    const unpacked = await zips.unpack(paths, given.update === true);
    const plan = await planOf(unpacked, given, zips.warner(warnerOf(given)), cleanUps);
    if (given.generate !== undefined)
      return await (await import('./stress/stress.js')).stress(settingOf(plan), onCase, cleanUps);
    if (plan.exerciseName === undefined) return await checkAll(plan, zips, onCase);
    // Exercises need a YAML parser, a validator and the compilers, which a plain check should not wait for.
    const { withExercise } = await import('./named-exercise.js');
    return await withExercise(plan.exerciseName, plan.options, (exercise) => checkAll(plan, zips, onCase, exercise));
  } catch (error) {
    throw zips.error(error);
  } finally {
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  }
}

/** {@link check}, which also hands over each result in order as soon as it is known. */
export function checkEach(paths: readonly string[], given: CheckOptions, onCase: OnCase): Promise<CheckResult> {
  const hasBoards = given.command !== undefined && given.generate === undefined && isPseudocode(given.command, given);
  return hasBoards ? checkUnderBestBoard(paths, given, onCase, checkOnce) : checkOnce(paths, given, onCase);
}

/**
 * Checks a program against case files, or folders of them, as `questjudge check` does.
 * A case that fails, or can't be read, is in the result and is never thrown.
 *
 * @example
 * const result = await check('cases', { command: ['python3', 'feud.py'] });
 * expect(result.passed, formatCheck(result)).toBe(true);
 * @throws {InputError} if there is no case, nothing to check them against, or an option that makes no sense.
 */
export async function check(
  paths: string | URL | readonly (string | URL)[],
  options: LibraryCheckOptions = {},
): Promise<CheckResult> {
  return abortable(validOptions(options), (own) => checkEach([paths].flat().map(pathOf), own, () => {}));
}
