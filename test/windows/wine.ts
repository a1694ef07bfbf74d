// Runs the built command with Windows builds of Node and Python, which install.sh has put in the cache folder.
import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import { cli } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

const home = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'questjudge-wine');

/** Wine shows the root folder as drive Z. */
export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

const env = {
  PATH: process.env.PATH,
  HOME: homedir(),
  LANG: 'C.UTF-8',
  WINEPREFIX: join(home, 'prefix'),
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  WINEDEBUG: '-all',
  WINEPATH: ['node', 'python'].map((name) => windowsPath(join(home, name))).join(';'),
};

export function needsWine(context: TestContext) {
  needs(context, 'wine');
  if (!existsSync(join(home, 'prefix.done'))) context.skip('needs test/windows/install.sh to have been run');
}

/** Starts the command. Its streams are files, because Node under Wine can't use a Linux pipe. */
export function start(args: string[], cwd: string, input = '', nodeFlags: string[] = []) {
  const streams = folderWith();
  const path = (name: string) => join(streams, name);
  writeFileSync(path('stdin'), input);
  const stdio = [openSync(path('stdin'), 'r'), openSync(path('stdout'), 'w'), openSync(path('stderr'), 'w')];
  const command = [join(home, 'node', 'node.exe'), ...nodeFlags, windowsPath(cli), ...args];
  const child = spawn('wine', command, { cwd, env, stdio });
  for (const fd of stdio) closeSync(fd);
  const exited = new Promise<number | null>((resolve) => child.on('exit', resolve));
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = () => ({
    stdout: readFileSync(path('stdout'), 'utf8'),
    stderr: readFileSync(path('stderr'), 'utf8'),
  });
  return { printed, exited };
}

export async function onWindows(args: string[], cwd: string, input = '', nodeFlags: string[] = []) {
  const { printed, exited } = start(args, cwd, input, nodeFlags);
  const exitCode = await exited;
  return { ...printed(), exitCode };
}
