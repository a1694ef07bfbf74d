import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { folderWith } from '../support/folder.js';
import { needsWine, onWindows, start } from './wine.js';

const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const DOUBLE = crlf('n = int(input("Number? "))\nprint("Café bill:", n * 2)\n');
const CASE = crlf('Number? 4\nCafé bill: 8\n');
/** Wine's time is by the clock, and it starts a process slowly. */
const PATIENT = ['--time-limit', '60'];

beforeEach(needsWine);

test('run plays a built-in exercise from input with CRLF', async () => {
  const input = crlf('warrior\nThorin\n100\n15\n8\n2\ndefend 20\nstatus\n');
  expect(await onWindows(['run'], folderWith(), input)).toEqual({
    stdout: 'Thorin takes 12 damage\nThorin: 88/100 HP\n',
    stderr: '',
    exitCode: 0,
  });
});

test('record saves a dialogue, and check judges it, a pasted case and a pair', async () => {
  const folder = folderWith({
    'my work/double.py': DOUBLE,
    'wrong.py': DOUBLE.replace('* 2', '* 3'),
    'cases/pasted.txt': CASE,
    'cases/pair.in': crlf('5\n'),
    'cases/pair.out': crlf('Number? Café bill: 10\n'),
  });
  const [saved, program] = ['cases\\saved.transcript', 'my work\\double.py'];
  const recorded = await onWindows(['record', saved, ...PATIENT, '--', 'python', program], folder, crlf('7\n'));
  expect(recorded).toMatchObject({ stderr: expect.stringContaining('Saved 1 turn'), exitCode: 0 });
  expect(readFileSync(join(folder, 'cases/saved.transcript'), 'utf8')).toMatch(/^[^\r]*Café bill: 14\n[^\r]*$/);
  const right = await onWindows(['check', 'cases', ...PATIENT, '--', program], folder);
  expect(right).toMatchObject({ stdout: expect.stringContaining('3 of 3 passed'), exitCode: 0 });
  const wrong = await onWindows(['check', saved, ...PATIENT, '--', 'python', 'wrong.py'], folder);
  expect(wrong).toMatchObject({ stdout: expect.stringContaining('21'), exitCode: 1 });
});

test("a Python that stat can't see, as the Microsoft Store's, is found and run", async () => {
  const folder = folderWith({
    'double.py': DOUBLE,
    'one.txt': CASE,
    'alias.cjs': `const fs = require('fs');
const { statSync } = fs;
fs.statSync = (path, ...rest) => {
  if (/python3?\\.exe$/i.test(path)) throw Object.assign(new Error('EACCES'), { code: 'EACCES' });
  return statSync(path, ...rest);
};`,
  });
  // With no "--", as PowerShell passes them.
  for (const command of [['double.py'], ['python', 'double.py']]) {
    const checked = await onWindows(['check', 'one.txt', ...PATIENT, ...command], folder, '', ['-r', './alias.cjs']);
    expect(checked).toMatchObject({ stdout: expect.stringContaining('1 of 1 passed'), exitCode: 0 });
  }
});

test('check ends the processes that a program started', async () => {
  const folder = folderWith({
    'child.py': 'import time\nfor _ in range(300):\n    open("beats", "a").write(".")\n    time.sleep(0.1)\n',
    'parent.py': `import os, subprocess, sys, time
subprocess.Popen([sys.executable, "child.py"])
while not os.path.exists("beats"):
    time.sleep(0.05)
input("Ready? ")\n`,
    'one.transcript': '[[print "Ready? "]]\n[[waits for input]]\n',
  });
  const checked = await onWindows(['check', 'one.transcript', ...PATIENT, '--', 'python', 'parent.py'], folder);
  expect(checked).toMatchObject({ stdout: expect.stringContaining('1 of 1 passed'), exitCode: 0 });
  const beats = () => readFileSync(join(folder, 'beats'), 'utf8');
  const atEnd = beats();
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(beats()).toBe(atEnd);
});

test('a teacher makes an exercise, verifies and runs it, marks a class and reviews it', async () => {
  const folder = folderWith({
    'model.py': DOUBLE,
    'class/ann/main.py': crlf('from parts.bill import bill\nprint("Café bill:", bill(int(input("Number? "))))\n'),
    'class/ann/parts/bill.py': crlf('def bill(n):\n    return n + n\n'),
    'class/bob.py': DOUBLE.replace('* 2', '* 3'),
    'class/cy.c': 'int main(void) { return 0; }\n',
  });
  const made = await onWindows(['init', 'the bill', '--solution', 'model.py'], folder);
  expect(made).toMatchObject({ stdout: expect.stringContaining('verify "the bill"'), exitCode: 0 });
  writeFileSync(join(folder, 'the bill/cases/example.txt'), CASE);
  expect(await onWindows(['verify', 'the bill'], folder)).toMatchObject({ exitCode: 0 });
  const ran = await onWindows(['run', '.\\the bill'], folder, crlf('21\n'));
  expect(ran).toMatchObject({ stdout: expect.stringContaining('Café bill: 42\n'), exitCode: 0 });

  const marked = await onWindows(['mark', 'the bill', 'class', '--out', 'marks', '--format', 'json'], folder);
  expect(JSON.parse(marked.stdout).submissions).toMatchObject([
    { name: 'ann', verdict: 'AC', backend: 'wasm' },
    { name: 'bob', verdict: 'WA', backend: 'wasm' },
    { name: 'cy', verdict: 'JE', flags: [{ message: expect.stringContaining('WSL 2') }] },
  ]);

  const { printed } = start(['review', 'marks'], folder);
  await vi.waitFor(() => expect(printed().stdout).toMatch(/^http:\/\/127\.0\.0\.1:.*\n/), { timeout: 120_000 });
  const page = await fetch(printed().stdout.trim());
  expect([page.status, await page.text()]).toEqual([200, expect.stringContaining('bob')]);
});

test('names that Windows reserves or forbids are marked from a zip, and marked again', async () => {
  const program = strToU8('OUTPUT "hello"\n');
  const folder = folderWith({ 'class.zip': zipSync({ 'con.pseudo': program, 'who?/aux.pseudo': program }) });
  for (const _ of ['first', 'again'])
    expect(await onWindows(['mark', 'feud', 'class.zip', '--out', 'marks'], folder)).toMatchObject({ exitCode: 0 });
  const pages = readdirSync(join(folder, 'marks'), { recursive: true, encoding: 'utf8' }).map((path) => basename(path));
  expect(pages).toEqual(expect.arrayContaining(['con_.html', 'who_.html']));
});

test('explore finds the endings of a Python story', async () => {
  const story = 'if input("Go left or right? ") == "left":\n    print("You win.")\nelse:\n    print("You die.")\n';
  const { stdout } = await onWindows(
    ['explore', 'story.py', '--format', 'json'],
    folderWith({ 'story.py': crlf(story) }),
  );
  expect(JSON.parse(stdout)).toMatchObject({ backend: 'wasm', endings: { length: 2 } });
});

test('doctor finds that Python works, and gives no advice for Linux', async () => {
  const { stdout } = await onWindows(['doctor'], folderWith());
  expect(stdout).toMatch(/✓ Python .*WebAssembly/);
  expect(stdout).not.toMatch(/\bapt\b|bubblewrap|ptrace|--no-sandbox/);
});

test('check gives a Python program its data file and its draws', async () => {
  const folder = folderWith({
    'roll.py': crlf('import random\ninput("Ready? ")\nprint(open("name.txt").read().strip(), random.randint(1, 6))\n'),
    'one.files/name.txt': crlf('Ann\n'),
    'one.transcript': crlf('[[seed draws 0.6]]\nReady? <<y>>\nAnn 4\n'),
  });
  const checked = await onWindows(['check', 'one.transcript', ...PATIENT, '--', 'python', 'roll.py'], folder);
  expect(checked).toMatchObject({ stdout: expect.stringContaining('1 of 1 passed'), exitCode: 0 });
});
