import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'vitest';

/** The full path of a program on PATH. */
export function locate(program: string) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** Skips the test, by name, on a machine that lacks one of these programs. In CI a skipped test fails the run. */
export function needs(context: TestContext, ...programs: string[]) {
  const missing = programs.filter((program) => locate(program) === undefined);
  if (missing.length > 0) context.skip(`needs ${missing.join(', ')}`);
}
