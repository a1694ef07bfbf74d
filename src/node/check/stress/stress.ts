// `check --generate`: plays generated inputs to a reference and to the program, until they differ.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { throwIfStopped } from '../../../core/backends/stop-signal.js';
import { wrapping } from '../../../core/dialogue/program.js';
import { DEFAULT_SEED } from '../../../core/dialogue/random.js';
import type { CaseResult, CheckResult } from '../../../core/judge/result.js';
import { InputError } from '../../../core/text/errors.js';
import { counted } from '../../../core/text/words.js';
import { makeTemporaryFolder } from '../../backends/temporary-folder.js';
import type { OnCase } from '../boards.js';
import { caseQueue } from '../case-queue.js';
import { checkFile } from '../check-file.js';
import { DEFAULT_RUNS } from '../options.js';
import { packageOf } from '../pairs/find-package.js';
import type { Setting } from '../setting.js';
import type { CleanUps } from '../source-command.js';
import { withAdvice, withLimitAdvice } from '../usage.js';
import { type HelperFiles, helperProgram } from './helper-program.js';
import { type GeneratedPair, savePair } from './save-pair.js';
import { type StressJob, shortestFailure } from './search.js';

interface FailedPair extends GeneratedPair {
  readonly result: CaseResult;
  /** False if the program did not build or start, and so has not failed on this input. */
  readonly hasRun: boolean;
}

/** In a problem package, only the pairs under `data/sample` and `data/secret` are cases. */
function folderToSaveIn({ paths }: Setting): string {
  const [[named = ''], root] = [paths, packageOf(paths)];
  const isTop = root !== undefined && [root, join(root, 'data')].some((each) => resolve(each) === resolve(named));
  return isTop ? join(root, 'data', 'secret') : named;
}

/** Checks the pair in two files as it would be once it is saved. */
async function checkGenerated(
  { input, output }: HelperFiles,
  setting: Setting,
): Promise<Pick<FailedPair, 'result' | 'hasRun'>> {
  const program = setting.underTest;
  let hasRun = false;
  const underTest =
    program &&
    wrapping(program, async (script, limits) => {
      const run = await program.play(script, limits);
      hasRun = run.end.kind !== 'not-compiled' && run.end.kind !== 'not-judged';
      return run;
    });
  const result = await checkFile({ name: 'stress test', file: output, inputFile: input }, { ...setting, underTest });
  return { result, hasRun };
}

async function jobsFor(setting: Setting, runs: number, cleanUps: CleanUps): Promise<StressJob<FailedPair>[]> {
  const { options, pairRules } = setting;
  const generator = await helperProgram('generator', options.generate ?? '', setting, cleanUps);
  const reference = await helperProgram('reference', options.against ?? '', setting, cleanUps);
  const flags = pairRules.flagsFor(join(folderToSaveIn(setting), 'stress.in'));
  const asSaved = { ...setting, pairRules: { ...pairRules, flagsFor: () => flags } };
  const scratch = makeTemporaryFolder();
  cleanUps.push(scratch.remove);
  // An input from a generator that ignores its seed can't be confirmed, so one that writes files takes turns.
  const queued = caseQueue({ ...options, jobs: undefined });
  return Array.from({ length: Math.min(options.jobs ?? availableParallelism() + 1, runs) }, (_, index) => {
    const files = { input: join(scratch.path, `${index}.in`), output: join(scratch.path, `${index}.out`) };
    return {
      async generate(seed) {
        writeFileSync(files.input, `${seed}\n`);
        const { bytes, silence } = await queued(() => generator(files, seed));
        if (silence) throw silence;
        return bytes;
      },
      async play(input, seed) {
        writeFileSync(files.input, input);
        const { bytes: answer, silence } = await reference(files, seed);
        const { result, hasRun } = await checkGenerated(files, asSaved);
        if (result.passed) return undefined;
        if (silence && hasRun) throw silence;
        return { seed, input, answer, result, hasRun };
      },
    };
  });
}

function withListener(job: StressJob<FailedPair>, onInput: (input: Uint8Array) => void): StressJob<FailedPair> {
  const generate = async (seed: number): Promise<Uint8Array> => {
    const input = await job.generate(seed);
    onInput(input);
    return input;
  };
  return { ...job, generate };
}

function reported(failed: FailedPair, setting: Setting): CaseResult {
  const { result, seed, hasRun } = failed;
  const folder = folderToSaveIn(setting);
  if (!hasRun)
    return { name: result.name, file: folder, verdict: result.verdict, passed: false, failure: result.failure };
  const saved = savePair(folder, failed);
  const where = `The input is from seed ${seed}, and is saved as ${saved.inputFile}.`;
  return withAdvice(withLimitAdvice({ ...result, ...saved }), where);
}

export async function stress(setting: Setting, onCase: OnCase, cleanUps: CleanUps): Promise<CheckResult> {
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED, signal, generate } = setting.options;
  const { comparison } = setting.pairRules;
  if (typeof comparison === 'object' && comparison.interactor)
    throw new InputError('a stress test compares two outputs, and this problem is interactive; leave out --generate');
  let firstInput: Uint8Array | undefined;
  let [hasVaried, generated] = [false, 0];
  const onInput = (input: Uint8Array): void => {
    firstInput ??= input;
    hasVaried ||= Buffer.compare(firstInput, input) !== 0;
    if (++generated <= runs) setting.options.onRun?.();
  };
  const jobs = (await jobsFor(setting, runs, cleanUps)).map((job) => withListener(job, onInput));
  const failed = await shortestFailure(jobs, seed, runs, (unconfirmed) =>
    setting.warn(
      `seed ${unconfirmed} failed beside other runs but not alone, so inputs are now played one at a time; a program may write a scratch file, or vary from run to run`,
      {},
    ),
  );
  throwIfStopped(signal);
  if (!failed && runs > 1 && !hasVaried)
    setting.warn('the generator printed the same input for every seed; use the seed, which is its last argument', {
      file: generate,
    });
  const result: CaseResult = failed
    ? reported(failed, setting)
    : { name: counted(runs, 'generated input'), file: folderToSaveIn(setting), verdict: 'AC', passed: true };
  await onCase(result, true);
  return { version: 1, passed: result.passed, cases: [result] };
}
