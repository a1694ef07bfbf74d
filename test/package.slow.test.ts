import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { root } from './support/command.js';
import { folderWith } from './support/folder.js';
import { needs } from './support/needs.js';

const input = readFileSync('fixtures/characters/cases/warrior.in', 'utf8');
const output = readFileSync('fixtures/characters/cases/warrior.out', 'utf8').trimEnd();
const env = { npm_config_prefer_offline: 'true' };

/** The working tree as a fresh clone has it: nothing installed and nothing built. */
async function freshCheckout() {
  const folder = folderWith();
  const { stdout } = await execa('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: root,
  });
  for (const file of stdout.split('\0').filter((file) => file && existsSync(file))) cpSync(file, join(folder, file));
  return folder;
}

/** An installed command must find all that it needs outside `dist/commands`: fixtures, Python's files and the page's scripts. */
async function expectToMarkAndShare(command: string) {
  const cwd = folderWith({ 'mine.py': readFileSync('fixtures/feud/solutions/right/feud.py') });
  const { stdout } = await execa(command, ['mark', 'feud', 'mine.py', '--single', '--no-sandbox'], { cwd });
  expect(stdout).toContain('10/10');
  await execa(command, ['share', 'feud', '--out', 'feud.html'], { cwd });
  expect(readFileSync(join(cwd, 'feud.html'), 'utf8').match(/data-part="[^"]*"/g)).toContain('data-part="page.js"');
}

test('a fresh checkout runs at once, and its packed file installs as a command and a typed library', async (context) => {
  needs(context, 'git', 'python3');
  const checkout = await freshCheckout();
  expect((await execa('npm', ['start', '--silent', '--', 'run'], { cwd: checkout, input, env })).stdout).toBe(output);

  // Running Python from a clone leaves its bytecode there, which fits only that version of Python.
  await execa('python3', ['-m', 'compileall', '-q', 'src', 'fixtures/ferry'], { cwd: checkout });
  const cwd = folderWith({ 'package.json': '{ "type": "module" }' });
  const packed = await execa('npm', ['pack', '--silent', '--pack-destination', cwd], { cwd: checkout, env });
  const { stdout: packedFiles } = await execa('tar', ['--list', '--file', packed.stdout], { cwd });
  expect(packedFiles).toContain('package/dist/commands/command-line.cjs');
  expect(packedFiles).not.toMatch(/\.(v8|pyc|node|so)$|__pycache__/m);
  await execa('npm', ['install', `./${packed.stdout}`], { cwd, env });
  const installed = (...args) => execa(join(cwd, 'node_modules/.bin/questjudge'), args, { cwd, input });
  expect((await installed()).stdout).toBe(output);
  await expectToMarkAndShare(join(cwd, 'node_modules/.bin/questjudge'));
  await installed('export', 'characters', '--to', 'script', '--out', 'main.js');
  expect((await execa('node', ['main.js'], { cwd, input })).stdout).toBe(output);

  const use = `import { runFeud } from 'questjudge';\nexport const text: string = runFeud('f\\nmint', { book: 'full' });\n`;
  writeFileSync(
    join(cwd, 'use.ts'),
    `${use}// @ts-expect-error\nexport const wrong = () => runFeud('f', { book: 'big' });`,
  );
  await execa(join(root, 'node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'use.ts'], { cwd });
  const used = await execa('node', ['-e', 'import("./use.js").then(({ text }) => console.log(text))'], { cwd });
  expect(used.stdout).toContain('Cannot find herb.');
});

test('the command installs globally from a git URL', async (context) => {
  needs(context, 'git', 'python3');
  const [checkout, prefix] = [await freshCheckout(), folderWith()];
  const git = (...args) =>
    execa('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: checkout });
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'Test');
  await execa('npm', ['install', '--global', '--prefix', prefix, `git+file://${checkout}`], {
    cwd: prefix,
    env,
  });
  expect((await execa(join(prefix, 'bin/questjudge'), { input })).stdout).toBe(output);
  await expectToMarkAndShare(join(prefix, 'bin/questjudge'));
});
