// From a pair's two files to its result, as a contest judge would get it.

import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXITED } from '../../../core/dialogue/dialogue.js';
import type { Limits, Program, Redirection } from '../../../core/dialogue/program.js';
import { caseResult } from '../../../core/judge/case-result.js';
import { programChecker } from '../../../core/judge/checkers/program.js';
import { textChecker } from '../../../core/judge/checkers/text/text.js';
import { parseValidatorFlags, tokensChecker } from '../../../core/judge/checkers/tokens.js';
import type { CaseResult } from '../../../core/judge/result.js';
import { runCase } from '../../../core/judge/run-case.js';
import type { CaseFile, LargeFile, StoredCase } from '../../../core/judge/test-case.js';
import { readSurroundings } from '../../../core/transcript/read-case.js';
import { makeTemporaryFolder } from '../../backends/temporary-folder.js';
import { disk } from '../../files/disk.js';
import { withHints } from '../hints.js';
import { NO_EXERCISE } from '../reference.js';
import type { Setting } from '../setting.js';
import { usageOf, withAdvice } from '../usage.js';
import { judgeProgramsFor } from './judge-program.js';
import { checkedSize, firstLineIn, inputPieces, MAX_PAIR_FILE_MIB, rawFile, textFile } from './read-pair.js';
import { updateAnswer } from './update-answer.js';

type PairFile = Required<CaseFile>;

/** Chooses the program, which may be a built-in that knows the input's first line. */
type ProgramFor = (firstLine: () => string) => Program;

/**
 * The limits for a pair. Unless set, the output limit allows twice the answer's size, or a fixed size if `--update` is
 * to make the answer.
 */
function limitsFor({ limits, options }: Setting, answerBytes: number | undefined): Limits {
  const unknown = options.update ? MAX_PAIR_FILE_MIB / 4 : 0;
  const following = answerBytes === undefined ? unknown : Math.ceil((2 * answerBytes) / 2 ** 20);
  return { ...limits, outputMib: options.outputLimit ?? Math.max(limits.outputMib, following) };
}

function saved(pieces: Iterable<Uint8Array>, path: string): string {
  writeFileSync(path, '');
  for (const piece of pieces) appendFileSync(path, piece);
  return path;
}

async function checkIn(folder: string, where: PairFile, setting: Setting, programFor: ProgramFor): Promise<CaseResult> {
  const { options, warn, pairRules } = setting;
  const { comparison } = pairRules;
  const open = (path: string): LargeFile => (comparison === 'text' ? textFile(path, warn) : rawFile(path));
  checkedSize(where.inputFile);
  // Only --update, a checker and an interactor are given an input that has no answer.
  const hasAnswer = existsSync(where.file);
  const limits = limitsFor(setting, hasAnswer ? checkedSize(where.file) : undefined);
  const input =
    comparison === 'text' ? saved(inputPieces(where.inputFile, warn), join(folder, 'input')) : where.inputFile;
  const answer = open(hasAnswer ? where.file : saved([], join(folder, 'answer')));
  const output = rawFile(saved([], join(folder, 'output')));

  const flags = pairRules.flagsFor(where.inputFile);
  const paths = { input, output: output.path, answer: answer.path, flags };
  const judge =
    typeof comparison === 'object' ? judgeProgramsFor(comparison, paths, folder, options.signal) : undefined;
  const builtIn =
    comparison === 'tokens'
      ? tokensChecker({ ...NO_EXERCISE, validatorFlags: parseValidatorFlags(flags.join(' ')) })
      : textChecker(NO_EXERCISE, []);
  const checker = judge ? programChecker(judge, builtIn) : builtIn;
  const redirection: Redirection = judge?.redirection ?? { kind: 'files', input, output: output.path };
  const testCase: StoredCase = {
    expected: { turns: [], closing: '', end: EXITED },
    delivery: { kind: 'redirected', redirection, files: { input: rawFile(input), answer, output } },
    surroundings: readSurroundings(disk, where, warn),
    policy: {},
    // With no answer file, a failure points at the input file.
    source: { ...where, file: hasAnswer ? where.file : where.inputFile, form: 'pair', lineNumbers: [] },
  };
  const program = programFor(() => firstLineIn(rawFile(input)));

  const judged = await runCase(program, testCase, { checker, limits });
  if (typeof comparison === 'object' && !comparison.checker && checkedSize(output.path) > 0) pairRules.noteUnchecked();
  const about = { inputFile: where.inputFile, ...usageOf(judged.run) };
  const result = { ...withHints(caseResult(testCase, judged, limits), { testCase, judged }, options), ...about };
  if (options.update && !(result.passed && hasAnswer)) {
    const refusal = await updateAnswer({ file: where.file, output, checker, open }, judged);
    if (refusal !== undefined) return withAdvice(result, `The case was not updated, as ${refusal}.`);
    return { name: where.name, file: where.file, verdict: 'AC', passed: true, updated: true, ...about };
  }
  return { ...result, passed: result.passed || (result.verdict === 'PE' && options.acceptWording === true) };
}

export function checkPair(where: PairFile, setting: Setting, programFor: ProgramFor): Promise<CaseResult> {
  const { path, remove } = makeTemporaryFolder();
  return checkIn(path, where, setting, programFor).finally(remove);
}
