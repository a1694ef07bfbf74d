// Checks one case file: chooses the program that splits it into turns, the program to test, and the rules.

import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { throwIfStopped } from '../../core/backends/stop-signal.js';
import type { Program } from '../../core/dialogue/program.js';
import { surrounded } from '../../core/dialogue/surroundings.js';
import type { Judged } from '../../core/judge/attempt.js';
import { withCalls } from '../../core/judge/calls/calls-checker.js';
import { caseResult } from '../../core/judge/case-result.js';
import type { Checker } from '../../core/judge/checkers/checker.js';
import { textChecker } from '../../core/judge/checkers/text/text.js';
import type { CaseResult } from '../../core/judge/result.js';
import { runCase } from '../../core/judge/run-case.js';
import type { CaseFile, StoredCase } from '../../core/judge/test-case.js';
import { decodeText } from '../../core/text/decode.js';
import { InputError } from '../../core/text/errors.js';
import { isBlank } from '../../core/text/words.js';
import { argumentsFile, readArguments } from '../../core/transcript/arguments.js';
import { readCase, readSurroundings } from '../../core/transcript/read-case.js';
import { disk } from '../files/disk.js';
import { copyingCaseFiles } from './case-files.js';
import { withoutColour } from './changed-output.js';
import { programOf } from './command-program.js';
import { withHints } from './hints.js';
import { checkPair } from './pairs/check-pair.js';
import { startsAsTranscript } from './pairs/lone-input.js';
import { checkedSize, firstLineIn, holdsText, textFile } from './pairs/read-pair.js';
import { redirecting } from './pairs/redirecting.js';
import { NO_EXERCISE, type ReferenceProgram, recognisedReference } from './reference.js';
import type { Setting } from './setting.js';
import { update } from './update.js';
import { usageOf } from './usage.js';

export class NoProgramError extends InputError {
  constructor(file: string | undefined) {
    super('there is nothing to check this against; give a command after --, or name an --exercise', { file });
  }
}

function referenceFor(firstLine: string, { exercise, options }: Setting): ReferenceProgram | undefined {
  return exercise ?? recognisedReference(firstLine, options);
}

function firstLineOf({ delivery, expected: { turns } }: StoredCase): string {
  const start = delivery.kind === 'file' ? delivery.input : `${turns[0]?.output ?? ''}${turns[0]?.input ?? ''}`;
  const text = typeof start === 'string' ? start : decodeText(start, undefined, () => {});
  return text.split('\n', 1000).find((line) => !isBlank(line)) ?? '';
}

/** The command, or else the reference. */
function programFor(reference: ReferenceProgram | undefined, file: string, { underTest }: Setting): Program {
  const program = underTest ?? reference?.program;
  if (program === undefined) throw new NoProgramError(file);
  return program;
}

/** Reads a case just as its file has it, with none of an exercise's allowances. */
function readAsWritten(where: CaseFile, setting: Setting, bytes?: Buffer): Promise<StoredCase> {
  const splitterFor = (firstLine: string) => {
    const reference = referenceFor(firstLine, setting);
    const program = reference?.program ?? programFor(undefined, where.file, setting);
    return { program, limits: setting.limits, isUnderTest: !reference, prompts: reference?.rules.prompts ?? [] };
  };
  return readCase(disk, where, splitterFor, bytes ? () => {} : setting.warn, bytes);
}

async function load(where: CaseFile, setting: Setting): Promise<[StoredCase, Checker]> {
  const { exercise, options } = setting;
  // `--update` writes exact lines, so it compares without the exercise's allowances.
  if (exercise && !options.update) return [await exercise.load(where), await exercise.checker()];
  const stored = await readAsWritten(where, setting);
  // Only an exercise lists its replies, and the checker for those is slow to load.
  const checkerOf = exercise ? (await import('../../core/judge/checkers/checkers.js')).CHECKERS.text : textChecker;
  const checker = checkerOf(referenceFor(firstLineOf(stored), setting)?.rules ?? NO_EXERCISE, []);
  return [stored, withCalls({ tolerance: undefined, allowsAddedLines: false, checkerFor: () => checker }, [])];
}

/** Plays a case. If it states its own seed, a new copy of the program is started with that seed. */
async function judge(testCase: StoredCase, checker: Checker, setting: Setting): Promise<Judged> {
  const { options, limits, exercise, underTest, adapt = (program) => program } = setting;
  const play = (program: Program): Promise<Judged> => runCase(program, testCase, { checker, limits });
  const { seed = options.seed } = testCase.expected;
  if (seed !== options.seed && options.command)
    return play(adapt(await programOf(options.command, { ...options, seed }, () => {})));
  if (seed !== options.seed && exercise && !underTest) return exercise.withSeed(seed, play);
  return play(underTest ?? programFor(referenceFor(firstLineOf(testCase), setting), testCase.source.file, setting));
}

/** A marked transcript writes the code as JSON does. */
function hasEscapeCodes({ file }: CaseFile): boolean {
  if (!existsSync(file)) return false;
  checkedSize(file);
  const text = textFile(file, () => {});
  return holdsText(text, '\x1b') || holdsText(text, '\\u001b');
}

/** The setting with its program made ready for one case: its folder, and whether colour counts. */
async function adaptedTo(where: CaseFile, setting: Setting): Promise<Setting> {
  const { exercise, underTest, options, pairRules } = setting;
  if (!underTest) return setting;
  // A case that is read as it is written does not bring the exercise's files.
  const given = options.update || pairRules.comparison !== 'text' ? await exercise?.surroundings() : undefined;
  const ignoresColour = options.ignoreColour && !hasEscapeCodes(where);
  const adapt = (program: Program): Program => {
    const placed = exercise ? surrounded(program, given) : copyingCaseFiles(program, where);
    return ignoresColour ? withoutColour(placed) : placed;
  };
  return { ...setting, adapt, underTest: adapt(underTest) };
}

/**
 * `--update` takes a lone `input1.txt` for a pair's input, and writes its answer. But it may be a transcript instead.
 */
async function unlessTranscript(where: CaseFile, setting: Setting): Promise<CaseFile> {
  const { name, file, inputFile } = where;
  if (!setting.options.update || !inputFile?.toLowerCase().endsWith('.txt') || existsSync(file)) return where;
  checkedSize(inputFile);
  const firstLine = firstLineIn(textFile(inputFile, () => {}));
  const program = referenceFor(firstLine, setting)?.program ?? programFor(undefined, inputFile, setting);
  const surroundings = readSurroundings(disk, where, () => {});
  const isTranscript = await startsAsTranscript(firstLine, surrounded(program, surroundings), setting.limits);
  return isTranscript ? { name, file: inputFile } : where;
}

/** Plays one case, and rewrites it if that is asked for. */
export async function checkFile(found: CaseFile, given: Setting): Promise<CaseResult> {
  // Pseudocode runs in this thread, and would give the caller's timer no turn to send the signal.
  if (given.options.signal) await setImmediate();
  throwIfStopped(given.options.signal);
  const setting = await adaptedTo(found, given);
  const where = await unlessTranscript(found, setting);
  const { options, limits, paths, exercise, underTest } = setting;
  const { inputFile } = where;
  if (!exercise && !underTest?.takesRedirection && readArguments(disk, where, () => {})) {
    const problem = 'only a command takes arguments, not pseudocode or a reference; give one after --';
    throw new InputError(problem, { file: argumentsFile(where) });
  }
  // An exercise's pairs are judged as `mark` judges them, unless something else is asked for.
  if (inputFile !== undefined && (!exercise || options.update || setting.pairRules.comparison !== 'text')) {
    return checkPair({ ...where, inputFile }, setting, (firstLine) =>
      redirecting(underTest ?? programFor(referenceFor(firstLine(), setting), where.file, setting)),
    );
  }
  const [testCase, checker] = await load(where, setting);
  let judged = await judge(testCase, checker, setting);
  if (exercise && (checker.study || testCase.expected.chance) && !options.update)
    judged = await exercise.rejudge({ testCase, judged }, underTest ?? exercise.program, limits);
  if (judged.verdict === 'PE' && exercise && !options.update && !(await exercise.scoresWording()))
    judged = { ...judged, verdict: 'AC', slip: undefined };
  const result = {
    ...withHints(caseResult(testCase, judged, limits), { testCase, judged }, options),
    ...usageOf(judged.run),
  };
  if (result.failure === undefined) return result;
  if (!options.update) return { ...result, passed: result.verdict === 'PE' && options.acceptWording === true };

  const refusal = await update(testCase, judged, {
    checker,
    limits,
    isNamed: paths.includes(where.file),
    reference: referenceFor(firstLineOf(testCase), setting)?.program,
    reread: (bytes) => readAsWritten(where, setting, bytes),
  });
  if (refusal === undefined)
    return { name: where.name, file: where.file, verdict: 'AC', passed: true, updated: true, ...usageOf(judged.run) };
  const message = `${result.failure.message} The case was not updated, as ${refusal}.`;
  return { ...result, failure: { ...result.failure, message } };
}
