import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { check, formatCheck } from '../../src/index.js';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'sh', 'realpath'));

const sh = (script: string) => ['sh', '-c', script];

test('NAME.files keeps its execute bits, empty folders and dot files', async () => {
  const folder = folderWith({
    'a.transcript': 'hi\n.env\n.git\nempty\nhook.sh\nref\n[[exit 0]]\n',
    'a.files/hook.sh': '#!/bin/sh\necho hi\n',
    'a.files/.env': '',
    'a.files/.DS_Store': '',
    'a.files/.git/HEAD': 'ref\n',
  });
  chmodSync(join(folder, 'a.files/hook.sh'), 0o555);
  mkdirSync(join(folder, 'a.files/empty'));
  const result = await check(folder, { command: sh('./hook.sh; test -x .env || LC_ALL=C ls -A; cat .git/HEAD') });
  expect(result.passed, formatCheck(result)).toBe(true);
});

test("neither --update nor record saves the temporary folder's name", async () => {
  const cwd = folderWith({
    'a.transcript': 'x\n[[exit 0]]\n',
    'b.in': '',
    'a.files/x': '',
    'b.files/x': '',
    'c.files/x': '',
  });
  const command = sh('realpath x; basename "$PWD"');
  await check(cwd, { command, update: true });
  await questjudge(['record', 'c.transcript', '--', ...command], { cwd });
  const saved = ['a.transcript', 'b.out', 'c.transcript'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  expect(saved).toEqual(['./x\n.\n[[exit 0]]\n', './x\n.\n', './x\n.\n[[exit 0]]\n']);
  expect((await check(cwd, { command })).passed).toBe(true);
});

test('--ignore-colour drops the codes in every form of case but one that has some, and is hinted at', async () => {
  const folder = folderWith({
    'marked.transcript': 'Name? <<Al>>\nHi Al\n',
    'pair.in': 'Al\n',
    'pair.out': 'Name? Hi Al\n',
    'pasted.txt': 'Name? Al\nHi Al\n',
    'red.transcript': '[[print "\\u001b[1mName? "]]\n<<Al>>\n[[print "\\u001b[31mHi Al\\n"]]\n',
  });
  const command = sh('printf "\\033[1mName? "; read name; printf "\\033[32mHi $name\\n"');
  const { cases } = await check(folder, { command, ignoreColour: true });
  expect(cases.map(({ passed }) => passed)).toEqual([true, true, true, false]);
  const [plain] = (await check(folder, { command })).cases;
  expect(plain.failure?.hint).toContain('--ignore-colour');
});

test('--ignore-colour keeps the bytes that are not UTF-8', async () => {
  const folder = folderWith({ 'a.in': '', 'a.out': Buffer.from('caf\xe9 \x9b1m\n', 'latin1') });
  const command = sh('printf "\\033[32mcaf\\351\\033[0m \\2331m\\n"');
  expect((await check(folder, { command, ignoreColour: true, compare: 'tokens' })).passed).toBe(true);
});
