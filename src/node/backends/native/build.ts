// Builds a program in a workspace of its own, and tells the pupil's failures from environment faults.

import {
  type BuildFailure,
  notJudged,
  type PrepareOptions,
  type ReadyProgram,
} from '../../../core/backends/backend.js';
import type { Found } from '../../../core/languages/entry.js';
import type { InstalledLanguage } from '../../../core/languages/language.js';
import { hasCrashed, withEnd, withEndsRead } from '../../../portable/run-ends.js';
import { tidyErrors } from '../../../portable/tidy-errors.js';
import { fileOf, workingCopy } from '../../../portable/working-copy.js';
import { toolsOf } from '../../toolchains/toolchains.js';
import { seesTurns } from './probe.js';
import { warmPython } from './python/warm-python.js';
import { followRecipe } from './recipe.js';
import { toolchainFor } from './sandbox/other-user.js';
import { Workspace } from './workspace.js';

export function missingToolchain(language: InstalledLanguage): string {
  const [{ name }, { install }] = [language, toolsOf(language)];
  return `${name} is missing; ${install}`;
}

export async function build(
  found: Found<InstalledLanguage>,
  options: PrepareOptions,
): Promise<ReadyProgram | BuildFailure> {
  const { language } = found;
  const toolchain = await toolchainFor(language, options);
  if (toolchain === undefined) return notJudged(missingToolchain(language));
  const workspace = new Workspace(options, options.signal);
  let built: ReadyProgram | BuildFailure | undefined;
  try {
    const recipe = await toolsOf(language).recipe?.(found, toolchain, workspace);
    workspace.fill(workingCopy(found, toolsOf(language)), recipe?.staged.map(fileOf));
    built = recipe
      ? await followRecipe(workspace, recipe, found.entry.name, await seesTurns(options))
      : await warmPython({ workspace, selection: found, toolchain, seed: options.seed });
    const tidy = (errors: string): string =>
      tidyErrors(workspace.withoutPaths(errors), toolsOf(language), recipe?.staged ?? found.sources);
    if (built.kind === 'not-judged') return built;
    if (built.kind === 'not-compiled') {
      const errors = tidy(built.errors);
      const fault = toolsOf(language).buildFault?.(errors, found, toolchain);
      return fault === undefined ? { kind: 'not-compiled', errors } : notJudged(fault);
    }
    const { dispose, warnings } = built;
    const ready = {
      ...built,
      warnings: warnings && (async () => (await warnings()).map(tidy)),
      dispose: () => dispose().finally(() => workspace.dispose()),
    };
    return withEnd(withEndsRead(ready, found, toolsOf(language)), (end) => {
      if (!('errors' in end)) return end;
      const fault = hasCrashed(end) ? toolsOf(language).crashFault?.(end.errors, found, toolchain) : undefined;
      return fault === undefined ? { ...end, errors: tidy(end.errors) } : notJudged(fault);
    });
  } finally {
    if (built?.kind !== 'ready') workspace.dispose();
  }
}
