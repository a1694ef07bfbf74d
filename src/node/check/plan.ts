// What a check finds and builds before it plays any case.

import { resolve } from 'node:path';
import { withExitAsReply, withExitMessages } from '../../core/backends/exit-message.js';
import { DEFAULT_SEED } from '../../core/dialogue/random.js';
import type { CaseFile } from '../../core/judge/test-case.js';
import type { Warn } from '../../core/text/errors.js';
import { isCallsFile } from '../../core/transcript/calls-file.js';
import { findCases } from '../../core/transcript/find-cases.js';
import { runsPython } from '../backends/native/command.js';
import { disk } from '../files/disk.js';
import { isFolder } from '../files/files.js';
import { limitsOf } from './command-program.js';
import type { NamedExercise } from './named-exercise.js';
import type { CheckOptions } from './options.js';
import { casesInPackage, packageOf, refusePackages } from './pairs/find-package.js';
import type { KattisPackage } from './pairs/kattis-package.js';
import { contestFlag, pairRulesOf } from './pairs/pair-rules.js';
import type { Setting } from './setting.js';
import { builtProgram, type CleanUps } from './source-command.js';
import { targetsOf } from './targets.js';

export interface CheckPlan extends Omit<Setting, 'exercise' | 'limits'> {
  readonly found: readonly CaseFile[];
  readonly exerciseName: string | undefined;
  readonly problem: KattisPackage | undefined;
}

export function settingOf(plan: CheckPlan, exercise?: NamedExercise): Setting {
  return { ...plan, exercise, limits: limitsOf(plan.options, exercise?.limits ?? plan.pairRules.limits) };
}

/** A flag that would do nothing, with no sign of that, gets a warning. */
function warnOfIdleFlags(given: CheckOptions, found: readonly CaseFile[], warn: Warn): void {
  const flag = contestFlag(given);
  if (flag !== undefined && found.some(({ inputFile }) => inputFile === undefined))
    warn(`${flag} applies only to pairs, so transcripts are compared as usual`, {});
  if (given.terminal && found.some(({ inputFile }) => inputFile !== undefined))
    warn('--terminal applies only to transcripts, so pairs are run on files as usual', {});
  const { command: [own] = [], checker, interactor, generate, against, cwd = '' } = given;
  const mayBeC = (word: string | undefined): boolean =>
    !!word && (/\.c[cpx+]*(\s|$)/i.test(word) || isFolder(resolve(cwd, word)));
  if (given.buildFlags !== undefined && ![own, checker, interactor, generate, against].some(mayBeC))
    warn('--build-flags applies only to a source in C or C++, and none is named', {});
}

export async function planOf(
  named: readonly string[],
  given: CheckOptions,
  warn: Warn,
  cleanUps: CleanUps,
): Promise<CheckPlan> {
  const [paths, exerciseName] = targetsOf(named, given);
  const root = given.exercise === undefined ? packageOf(paths) : undefined;
  const problem = root === undefined ? undefined : (await import('./pairs/kattis-package.js')).readPackage(root, warn);
  const needsNoAnswer = (given.checker ?? given.interactor) !== undefined || problem?.isInteractive === true;
  const takesLoneInputs = needsNoAnswer || given.update === true;
  const found =
    given.generate !== undefined
      ? []
      : root === undefined
        ? findCases(disk, paths, warn, takesLoneInputs)
        : casesInPackage(root, paths, warn, takesLoneInputs);
  if (root === undefined && (contestFlag(given) ?? given.compare ?? exerciseName) === undefined) refusePackages(found);
  warnOfIdleFlags(given, found, warn);
  const pairRules = await pairRulesOf(given, problem, warn, cleanUps);
  // With a seed, Python runs as it does when it is marked.
  const options = exerciseName === undefined ? given : { ...given, seed: given.seed ?? DEFAULT_SEED };
  const command = options.command?.map((word) => {
    const path = resolve(options.cwd ?? '', word);
    const filled = problem?.filled(path, cleanUps) ?? path;
    return filled === path ? word : filled;
  });
  const built = command && (await builtProgram(command, options, warn, cleanUps));
  const isAsMarked = exerciseName !== undefined && built?.command !== undefined && runsPython(built.command);
  const program = isAsMarked ? withExitAsReply(withExitMessages(built.program)) : built?.program;
  const hasCalls = program && found.some(({ file }) => isCallsFile(file));
  const underTest = hasCalls
    ? await (await import('./calls-program.js')).takingCalls(program, options, cleanUps)
    : program;
  return {
    paths,
    found,
    warn,
    exerciseName,
    problem,
    pairRules,
    underTest,
    options: { ...options, command: built?.command },
  };
}
