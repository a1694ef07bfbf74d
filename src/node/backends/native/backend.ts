// Runs programs as processes, with this machine's own toolchains.

import {
  type Backend,
  type BuildFailure,
  notJudged,
  type PrepareOptions,
  type ReadyProgram,
} from '../../../core/backends/backend.js';
import type { Found } from '../../../core/languages/entry.js';
import type { InstalledLanguage } from '../../../core/languages/language.js';
import { hasCrashed, withEnd } from '../../../portable/run-ends.js';
import { toolsOf } from '../../toolchains/toolchains.js';
import { namingFullDisk, requireRoom } from '../temporary-folder.js';
import { build, missingToolchain } from './build.js';
import { toolchainFor, warnOfOpenFolders, whyClosed } from './sandbox/other-user.js';
import { requireBubblewrap, requireSandbox } from './sandbox/require-sandbox.js';
import { unlessBroken, whyBroken } from './self-test.js';

async function prepare(found: Found<InstalledLanguage>, options: PrepareOptions): Promise<ReadyProgram | BuildFailure> {
  const { language } = found;
  const obstacle = toolsOf(language).obstacle?.(found);
  if (obstacle !== undefined) return notJudged(obstacle);
  warnOfOpenFolders(options);
  // The sandbox is tested only if the build gave no result. One that compiled, or gave errors, shows that it works.
  const testSandbox = async (): Promise<void> => (options.sandbox ? requireSandbox() : undefined);
  const built = await build(found, options).catch((error: unknown) =>
    testSandbox().then(() => Promise.reject(namingFullDisk(error))),
  );
  if (built.kind !== 'ready') requireRoom('errors' in built ? built.errors : built.reason);
  if (built.kind === 'not-judged') return testSandbox().then(() => built);
  if (built.kind === 'not-compiled') return unlessBroken(language, options, built);
  return withEnd(built, (end) => {
    if (end.kind === 'not-judged') requireRoom(end.reason);
    // In the sandbox a program writes only to memory, so "No space left" means that it wrote too much.
    if (!options.sandbox && hasCrashed(end) && 'errors' in end) requireRoom(end.errors);
    return hasCrashed(end) ? unlessBroken(language, options, end) : end;
  });
}

export const native: Backend<InstalledLanguage> = {
  id: 'native',
  runs: (language) => language.runner !== 'built-in',
  explores: (language) => language.runner === 'python-launcher',
  async whyUnavailable(language, options) {
    // Even without the sandbox it needs a POSIX shell and fork(), which Windows lacks.
    if (options.sandbox || process.platform === 'win32') requireBubblewrap();
    const toolchain = await toolchainFor(language, options);
    return toolchain === undefined ? missingToolchain(language) : whyClosed(toolchain, options);
  },
  whyBroken,
  versionOf: async (language, options) => (await toolchainFor(language, options))?.version,
  prepare,
  async openStory(found, options) {
    const toolchain = await toolchainFor(found.language, options);
    if (toolchain === undefined) return notJudged(missingToolchain(found.language));
    warnOfOpenFolders(options);
    const { pythonStory } = await import('../../../portable/python/story.js');
    const { startExplorer } = await import('./python/start-explorer.js');
    const explorer = startExplorer(found, toolchain, options);
    return pythonStory(found, explorer, options, (seed) => prepare(found, { ...options, seed }));
  },
};
