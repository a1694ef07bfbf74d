import { readdirSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import which from 'which';

/** The Microsoft Store puts an alias on the PATH for its Python. `stat` fails on that, so `which` can't see it. */
function storeAlias(program: string, searchPath = process.env.PATH ?? ''): string | undefined {
  if (process.platform !== 'win32') return undefined;
  const name = program.replace(/(\.exe)?$/i, '.exe');
  const folders = /[\\/]/.test(program) ? [''] : searchPath.split(delimiter).filter(Boolean);
  const isListed = (path: string): boolean =>
    namesIn(dirname(path)).some((each) => each.toLowerCase() === basename(path).toLowerCase());
  return folders.map((folder) => resolve(folder, name)).find(isListed);
}

/** The full path of a program, found as a shell would find it. */
export function locate(program: string, searchPath?: string): string | undefined {
  const path = which.sync(program, { nothrow: true, path: searchPath });
  return path === null ? storeAlias(program, searchPath) : resolve(path);
}

/** What a tool prints on one stream, or nothing if it is missing or fails. */
export async function ask(
  program: string,
  args: readonly string[],
  { stream = 'stdout', input = '' }: { readonly stream?: 'stdout' | 'stderr'; readonly input?: string } = {},
): Promise<string | undefined> {
  const file = locate(program);
  if (file === undefined) return undefined;
  const { execa } = await import('execa');
  // Go would otherwise download whichever version a go.mod in our own folder names.
  const result = await execa(file, args, { reject: false, input, env: { GOTOOLCHAIN: 'local' } });
  return result.failed ? undefined : result[stream];
}

/** How to get a Debian package, in brackets, to follow advice. It is empty where there can be no `apt`. */
export function aptHint(name: string): string {
  return process.platform === 'linux' ? ` (Debian and Ubuntu: apt install ${name})` : '';
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** The `lib` folder beside a program's `bin`, if it has shared libraries of its own there. */
export function ownLibraries(executable: string): string[] {
  const folder = join(dirname(dirname(executable)), 'lib');
  const isSystemFolder = ['/usr/lib', '/lib'].includes(folder);
  return !isSystemFolder && namesIn(folder).some((name) => /\.so(\.|$)/.test(name)) ? [folder] : [];
}
