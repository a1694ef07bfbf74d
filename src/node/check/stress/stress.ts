// `check --generate`: plays generated inputs to a reference and to the program, until they differ.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { throwIfStopped } from '../../../core/backends/stop-signal.js';
import { DEFAULT_SEED } from '../../../core/dialogue/random.js';
import type { CaseResult, CheckResult } from '../../../core/judge/result.js';
import { InputError } from '../../../core/text/errors.js';
import { counted } from '../../../core/text/words.js';
import { makeTemporaryFolder } from '../../backends/temporary-folder.js';
import type { OnCase } from '../boards.js';
import { checkFile } from '../check-file.js';
import { DEFAULT_RUNS } from '../options.js';
import { packageOf } from '../pairs/find-package.js';
import type { Setting } from '../setting.js';
import type { CleanUps } from '../source-command.js';
import { withAdvice } from '../usage.js';
import { helperCopies } from './helper-program.js';
import { type GeneratedPair, savePair } from './save-pair.js';
import { type StressJob, shortestFailure } from './search.js';

/** A reference is usually the slow and simple solution. */
const REFERENCE_SLOWNESS = 10;
const GENERATED_MIB = 64;

interface FailedPair extends GeneratedPair {
  readonly result: CaseResult;
}

/** In a problem package, only the pairs under `data/sample` and `data/secret` are cases. */
function folderToSaveIn({ paths }: Setting): string {
  const [[named = ''], root] = [paths, packageOf(paths)];
  const isTop = root !== undefined && [root, join(root, 'data')].some((each) => resolve(each) === resolve(named));
  return isTop ? join(root, 'data', 'secret') : named;
}

async function jobsFor(setting: Setting, runs: number, cleanUps: CleanUps): Promise<StressJob<FailedPair>[]> {
  const { options, limits, pairRules } = setting;
  const jobs = Math.min(options.jobs ?? availableParallelism() + 1, runs);
  const own = { ...limits, outputMib: Math.max(limits.outputMib, GENERATED_MIB) };
  const slow = { ...own, seconds: limits.seconds * REFERENCE_SLOWNESS };
  const generators = await helperCopies('generator', options.generate ?? '', { jobs, limits: own, setting }, cleanUps);
  const references = await helperCopies('reference', options.against ?? '', { jobs, limits: slow, setting }, cleanUps);
  const flags = pairRules.flagsFor(join(folderToSaveIn(setting), 'stress.in'));
  const asSaved = { ...setting, pairRules: { ...pairRules, flagsFor: () => flags } };
  const scratch = makeTemporaryFolder();
  cleanUps.push(scratch.remove);
  return generators.map((generator, index) => ({
    generate: (seed) => generator.outputFor(Buffer.from(`${seed}\n`), seed).finally(options.onRun),
    async play(input, seed) {
      const answer = (await references[index]?.outputFor(input, seed)) ?? new Uint8Array();
      const [inputFile, file] = [join(scratch.path, `${index}.in`), join(scratch.path, `${index}.out`)];
      writeFileSync(inputFile, input);
      writeFileSync(file, answer);
      const result = await checkFile({ name: `seed ${seed}`, file, inputFile }, asSaved);
      return result.passed ? undefined : { seed, input, answer, result };
    },
  }));
}

/** Counts a generator's different inputs, as far as two. */
function noting(job: StressJob<FailedPair>, different: Uint8Array[]): StressJob<FailedPair> {
  const generate = async (seed: number): Promise<Uint8Array> => {
    const input = await job.generate(seed);
    if (different.length < 2 && !different.some((each) => Buffer.compare(each, input) === 0)) different.push(input);
    return input;
  };
  return { ...job, generate };
}

/** A program that did not build or start has not failed on the input, so that is not saved. */
function reported(failed: FailedPair, setting: Setting): CaseResult {
  const { result, seed } = failed;
  const folder = folderToSaveIn(setting);
  if (result.seconds === undefined && (result.verdict === 'CE' || result.verdict === 'JE'))
    return { name: result.name, file: folder, verdict: result.verdict, passed: false, failure: result.failure };
  const saved = savePair(folder, failed);
  return withAdvice({ ...result, ...saved }, `The input is from seed ${seed}, and is saved as ${saved.inputFile}.`);
}

export async function stress(setting: Setting, onCase: OnCase, cleanUps: CleanUps): Promise<CheckResult> {
  const { runs = DEFAULT_RUNS, seed = DEFAULT_SEED, signal, generate } = setting.options;
  const { comparison } = setting.pairRules;
  if (typeof comparison === 'object' && comparison.interactor)
    throw new InputError('a stress test compares two outputs, and this problem is interactive; leave out --generate');
  const different: Uint8Array[] = [];
  const jobs = (await jobsFor(setting, runs, cleanUps)).map((job) => noting(job, different));
  const failed = await shortestFailure(jobs, seed, runs);
  throwIfStopped(signal);
  if (!failed && runs > 1 && different.length < 2)
    setting.warn('the generator printed the same input for every seed; use the seed, which is its last argument', {
      file: generate,
    });
  const result: CaseResult = failed
    ? reported(failed, setting)
    : { name: counted(runs, 'generated input'), file: folderToSaveIn(setting), verdict: 'AC', passed: true };
  await onCase(result, true);
  return { version: 1, passed: result.passed, cases: [result] };
}
