import { fileURLToPath } from 'node:url';
import { execa, type Options } from 'execa';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cli = `${root}dist/cli.cjs`;

/** Runs the built command. It never rejects, and its output is kept to the last byte. */
export async function questjudge(args: string[], options: Options = {}) {
  const input = options.input ?? '';
  const result = await execa(process.execPath, [cli, ...args], {
    reject: false,
    stripFinalNewline: false,
    cwd: root,
    ...options,
    input,
  });
  return { stdout: String(result.stdout), stderr: String(result.stderr), exitCode: result.exitCode };
}
