// `verify PACKAGE`: each of a Kattis package's submissions must get the verdict that its folder names.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { warnerOf } from '../../../core/engines/library.js';
import type { CaseResult, Verdict } from '../../../core/judge/result.js';
import { findProgram } from '../../../core/languages/entry.js';
import { readProgram } from '../../../core/languages/read-program.js';
import { VERDICT_WORDS } from '../../../core/report/verdict-words.js';
import { InputError, type Warn } from '../../../core/text/errors.js';
import { naturalOrder } from '../../../core/text/words.js';
import { disk } from '../../files/disk.js';
import { notJudged } from '../check.js';
import { checkFile } from '../check-file.js';
import type { CheckOptions } from '../options.js';
import { type CheckPlan, planOf, settingOf } from '../plan.js';
import type { Setting } from '../setting.js';
import { builtProgram, type CleanUps } from '../source-command.js';
import { isPackage } from './find-package.js';
import { visibleNames } from './kattis-package.js';
import { Zips } from './zips.js';

/** The verdicts that fit each folder of `submissions/`. Kattis files too much memory as a run-time error. */
const FITTING: ReadonlyMap<string, readonly Verdict[]> = new Map([
  ['accepted', ['AC']],
  ['wrong_answer', ['WA', 'OLE']],
  ['time_limit_exceeded', ['TLE']],
  ['run_time_error', ['RE', 'MLE']],
  ['brute_force', ['TLE', 'RE', 'MLE']],
  ['rejected', ['WA', 'TLE', 'RE', 'MLE', 'OLE']],
  ['partially_accepted', ['WA', 'TLE', 'RE', 'MLE', 'OLE']],
]);
/** For the accepted submissions, while the real limit is still to be worked out from them. */
const GENEROUS_SECONDS = 60;

interface FiledSubmission {
  readonly name: string;
  readonly file: string;
  readonly fitting: readonly Verdict[];
}

function whyLeftOut(file: string): string | undefined {
  const found = findProgram(readProgram(disk, file));
  if (found === undefined || found.language.runner === 'built-in')
    return 'its language is not one that can be built here';
  return /^#!.*\bpython2/.test(found.entry.text) ? 'it is in Python 2' : undefined;
}

/** The accepted ones come first. */
function submissionsIn(root: string, warn: Warn): FiledSubmission[] {
  const top = join(root, 'submissions');
  if (existsSync(join(top, 'submissions.yaml')))
    warn("this file is not read, so each submission is held to its folder's verdict", {
      file: join(top, 'submissions.yaml'),
    });
  for (const folder of visibleNames(top).filter(
    (name) => !FITTING.has(name) && visibleNames(join(top, name)).length > 0,
  ))
    warn('this folder is left out, as its name is no verdict', { file: join(top, folder) });
  const filed = [...FITTING].flatMap(([folder, fitting]) =>
    visibleNames(join(top, folder))
      .sort(naturalOrder)
      .flatMap((name) => {
        const file = join(top, folder, name);
        const reason = whyLeftOut(file);
        if (reason !== undefined) warn(`this submission is left out, as ${reason}`, { file });
        return reason === undefined ? { name: `${folder}/${name}`, file, fitting } : [];
      }),
  );
  if (filed.length === 0) throw new InputError('there is no submission to run; add one to accepted/', { file: top });
  return filed;
}

async function settingFor(file: string, plan: CheckPlan, timeLimit: number, cleanUps: CleanUps): Promise<Setting> {
  const path = plan.problem?.filled(resolve(file), cleanUps) ?? file;
  const { program, command } = await builtProgram([path], plan.options, plan.warn, cleanUps);
  return settingOf({ ...plan, underTest: program, options: { ...plan.options, command, timeLimit } });
}

/** Goes on after the cases that have `passed`. As a judge does, it stops at the first case that fails. */
async function judged(plan: CheckPlan, setting: Setting, passed: readonly CaseResult[] = []): Promise<CaseResult[]> {
  const results = [...passed];
  for (const where of plan.found.slice(passed.length)) {
    if (results.at(-1)?.passed === false) break;
    results.push(await checkFile(where, setting).catch((error: unknown) => notJudged(where, error)));
  }
  return results;
}

function resultOf({ name, file, fitting }: FiledSubmission, cases: readonly CaseResult[], seconds: number): CaseResult {
  const failed = cases.find(({ passed }) => !passed);
  const verdict = failed?.verdict ?? 'AC';
  if (fitting.includes(verdict)) return { name, file, verdict: 'AC', passed: true };
  if (failed && verdict === 'JE')
    return { name, file, verdict, passed: false, failure: failed.failure, unreadable: failed.unreadable };
  const what = failed
    ? `"${VERDICT_WORDS[verdict]}"${verdict === 'CE' ? '' : ` on ${failed.name}`}. ${failed.failure?.message}`
    : `"${VERDICT_WORDS.AC}" on every case, with a time limit of ${seconds} s.`;
  const message = `Its folder does not fit its verdict, which is ${what}`;
  return {
    name,
    file,
    verdict,
    passed: false,
    failure: { before: [], ...failed?.failure, message },
  };
}

export async function verifyPackage(
  path: string,
  options: Pick<CheckOptions, 'jobs' | 'onWarning'>,
  onResult: (result: CaseResult) => unknown,
): Promise<CaseResult[]> {
  const cleanUps: CleanUps = [];
  const zips = new Zips(cleanUps);
  try {
    const [root = path] = await zips.unpack([path], false);
    if (!isPackage(root))
      throw new InputError('this is no problem package; it needs problem.yaml and data/', { file: path });
    const warn = zips.warner(warnerOf(options));
    const [submissions, plan] = [submissionsIn(root, warn), await planOf([root], options, warn, cleanUps)];
    const limit = pLimit(options.jobs ?? availableParallelism());
    const results: CaseResult[] = [];
    /** Gives the time of the slowest case that passed, if any did. */
    const verify = async (some: readonly FiledSubmission[], seconds: number): Promise<number | undefined> => {
      const pending = some.map((submission) =>
        limit(async () => {
          const setting = await settingFor(submission.file, plan, seconds, cleanUps);
          return { submission, setting, together: await judged(plan, setting) };
        }),
      );
      await Promise.allSettled(pending);
      let slowest: number | undefined;
      for (const { submission, setting, together } of await Promise.all(pending)) {
        // Submissions may disturb each other, as through a scratch file, so a case that failed is played again alone.
        const passed = together.filter((each) => each.passed);
        const cases = some.length > 1 && limit.concurrency > 1 ? await judged(plan, setting, passed) : together;
        for (const each of cases) if (each.passed) slowest = Math.max(slowest ?? 0, each.seconds ?? 0);
        const result = zips.result(resultOf(submission, cases, seconds));
        results.push(result);
        await onResult(result);
      }
      return slowest;
    };
    const [stated, isAccepted] = [plan.problem?.seconds, ({ fitting }: FiledSubmission) => fitting.includes('AC')];
    const slowest = await verify(submissions.filter(isAccepted), stated ?? GENEROUS_SECONDS);
    const inferred = slowest === undefined ? undefined : plan.problem?.secondsFor(slowest);
    await verify(
      submissions.filter((each) => !isAccepted(each)),
      stated ?? inferred ?? settingOf(plan).limits.seconds,
    );
    return results;
  } catch (error) {
    throw zips.error(error);
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
