import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { track, uninterrupted } from './leftovers.js';

/** A program may have taken away the right to enter its folders, or nested them deeper than a path can be long. */
export function removeFolder(folder: string): void {
  if (process.platform === 'win32') {
    // A file can't be removed while a dying process or a virus scanner has it open.
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A later run removes what is left.
    }
    return;
  }
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    spawnSync('chmod', ['-R', 'u+rwx', folder], { stdio: 'ignore' });
    execFileSync('rm', ['-rf', folder], { stdio: 'pipe' });
  }
}

export interface TemporaryFolder {
  readonly path: string;
  remove(): void;
}

/** The folder that `make` makes and names. It is removed on Ctrl-C too. */
export function trackedFolder(make: () => string): TemporaryFolder {
  return uninterrupted(() => {
    const path = make();
    const untrack = track({ kind: 'folder', path }, () => removeFolder(path));
    return {
      path,
      remove() {
        removeFolder(path);
        untrack();
      },
    };
  });
}
