import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { questjudge } from '../support/command.js';
import { exerciseWith, GREETER, GREETING } from '../support/exercise.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'python3'));

test.for([
  ['echoes each answer', GREETER, 'Ada\n', GREETING],
  ['leaves no prompt open', 'while True: print(input("? ") * 2)', 'a\nb\n', '? a\naa\n? b\nbb\n'],
  ['reads to the end', 'import sys\nprint(sum(map(int, sys.stdin)))', '1\n2\n', '3\n'],
  [
    'prints as it reads, and at the end',
    'import sys\nfor l in sys.stdin: print(l.strip())\nprint("end")',
    'a\n',
    'a\nend\n',
  ],
  ['loops with no prompt', 'while True: print(input() * 2)', 'a\nb\n', 'aa\nbb\n'],
  [
    'reads to the end after a prompt',
    'import sys\nn = input("n? ")\nprint(n, len(sys.stdin.read()))',
    'a\nbc\n',
    'n? a\na 3\n',
  ],
])('run plays a model answer that %s', async ([, model, input, stdout]) => {
  const folder = exerciseWith('', { 'model.py': model });
  expect(await questjudge(['run', folder], { input })).toEqual({ stdout, stderr: '', exitCode: 0 });
});

test('run takes an input file, --no-echo, and a folder with an engine', async () => {
  const folder = exerciseWith('', { 'a.in': 'Ada\r\n' });
  expect((await questjudge(['run', folder, join(folder, 'a.in'), '--no-echo'])).stdout).toBe('Name? Hello, Ada.\n');
  expect((await questjudge(['run', exerciseWith('engine: feud')], { input: 'f\nx\n' })).stdout).toMatch(/find herb/);
});

test('a crash exits with 1, and a folder that is no exercise with 2', async () => {
  const crashed = await questjudge(['run', exerciseWith('', { 'model.py': 'int(input())' })], { input: 'x\n' });
  expect(crashed).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('ValueError') });
  const refused = await questjudge(['run', folderWith()]);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('questjudge init') });
});
