// Since Go 1.20 the standard library is compiled on first use, which takes many seconds. So we compile its usual
// packages once, and each build reads that cache through links of its own. No submission ever writes to it.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { minorOf } from '../../core/languages/versions.js';
import { trackedChild } from '../files/leftovers.js';
import { trackedFolder } from '../files/tracked-folder.js';
import type { Toolchain } from './tools.js';

const USUAL_PACKAGES =
  'bufio bytes errors fmt io log math math/rand os os/exec regexp sort strconv strings time unicode';

/** The same for the cache and for each build, or the cache would be of no use. */
export function goEnvironment({ executable }: Toolchain): Record<string, string> {
  return {
    GOROOT: dirname(dirname(executable)),
    GOENV: 'off',
    GOFLAGS: '',
    GOPROXY: 'off',
    GOTOOLCHAIN: 'local',
    GOWORK: 'off',
    CGO_ENABLED: '0',
    GOMAXPROCS: '2',
  };
}

async function fill(folder: string, toolchain: Toolchain): Promise<void> {
  const { execa } = await import('execa');
  mkdirSync(dirname(folder), { recursive: true });
  const { path: draft, remove } = trackedFolder(() => mkdtempSync(`${folder}-`));
  try {
    const cache = join(draft, 'cache');
    const env = { ...goEnvironment(toolchain), GOCACHE: cache, GOTMPDIR: draft, PATH: process.env.PATH, HOME: draft };
    const args = ['build', ...USUAL_PACKAGES.split(' ')];
    await trackedChild(() => execa(toolchain.executable, args, { cwd: draft, env, extendEnv: false }));
    // Go rewrites this file, which it could not do through a link to a read-only one.
    rmSync(join(cache, 'trim.txt'), { force: true });
    await execa('chmod', ['-R', 'a+rX', cache]);
    renameSync(cache, folder);
  } finally {
    remove();
  }
}

const caches = new Map<string, Promise<string | undefined>>();

/** The cache's folder. Nothing if this Go needs none, or it can't be made, which only makes builds slower. */
export function sharedGoCache(toolchain: Toolchain): Promise<string | undefined> {
  if (minorOf(toolchain.version) < 20) return Promise.resolve(undefined);
  const key = createHash('sha256').update(toolchain.executable).digest('hex').slice(0, 8);
  const folder = join(
    process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'questjudge',
    `go-${toolchain.version}-${key}`,
  );
  const found = (): string | undefined => (existsSync(folder) ? folder : undefined);
  const cache = caches.get(folder) ?? (found() ? Promise.resolve(folder) : fill(folder, toolchain).then(found, found));
  caches.set(folder, cache);
  return cache;
}
