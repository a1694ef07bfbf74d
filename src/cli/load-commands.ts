import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { packageFile } from '../text/package-files.js';

/**
 * Runs the bundle of `command-line.ts`, with the compiled code that the build saved, since compiling it takes longer
 * than a small `check`. `mark` has its own, which is larger and slower to load. Another version of Node ignores that
 * code, and is only slower.
 */
export function loadCommands(): void {
  const filename = packageFile('dist', 'commands.cjs');
  const cacheFile = `${filename}.${process.argv[2] === 'mark' ? 'mark' : 'check'}.v8`;
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(`(function (require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });
  if (process.env.QUESTJUDGE_WRITE_CODE_CACHE === '1') {
    process.on('exit', () => writeFileSync(cacheFile, script.createCachedData()));
  }
  script.runInThisContext()(createRequire(filename), filename, dirname(filename));
}
