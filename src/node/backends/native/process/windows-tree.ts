import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isRunning } from '../../../files/is-running.js';

/** Windows has no process groups. `taskkill` follows parents' ids, so it finds nothing once the root has ended. */
export function killWindowsTree(root: number): void {
  if (!isRunning(root)) return;
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  spawnSync(taskkill, ['/pid', String(root), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
}
