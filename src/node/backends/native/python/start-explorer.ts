// Runs `explorer.py` in the sandbox.

import type { PrepareOptions } from '../../../../core/backends/backend.js';
import type { Found } from '../../../../core/languages/entry.js';
import type { InstalledLanguage } from '../../../../core/languages/language.js';
import type { ExplorerConnection } from '../../../../portable/python/story.js';
import { PYTHON_QUIRKS } from '../../../../portable/quirks.js';
import { workingCopy } from '../../../../portable/working-copy.js';
import type { Toolchain } from '../../../toolchains/tools.js';
import { Workspace } from '../workspace.js';
import { LauncherProcess } from './launcher-process.js';

export function startExplorer(
  found: Found<InstalledLanguage>,
  toolchain: Toolchain,
  options: PrepareOptions,
): ExplorerConnection {
  const workspace = new Workspace(options, options.signal);
  workspace.fill(workingCopy(found, PYTHON_QUIRKS));
  // Each play of the story brings its own seed.
  const launcher = new LauncherProcess('explorer', { workspace, selection: found, toolchain, seed: 0 });
  return {
    send: (message) => launcher.send(message),
    receive: (patienceSeconds) =>
      launcher.receive<never>(patienceSeconds).catch((error: Error) => {
        throw new Error(`${error.message}, or play the story yourself`);
      }),
    close: () => launcher.close().finally(() => workspace.dispose()),
  };
}
