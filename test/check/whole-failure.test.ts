import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { lineDiff } from '../../src/core/judge/line-diff.js';
import { check, formatCheck } from '../../src/index.js';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'sh', 'cat'));

const counting = (count: number, change = (n: number): string | string[] => String(n)) =>
  Array.from({ length: count }, (_, index) => change(index + 1)).flat();
const text = (lines: string[]) => `${lines.join('\n')}\n`;
const numbered = (lines: string[]) => lines.map((line, index) => ({ line: index + 1, text: line })).values();
const diffOf = (expected: string[], actual: string[]) =>
  lineDiff(numbered(expected), numbered(actual), (one, other) => one === other);
const changes = (diff) => diff?.hunks.flat().flatMap(({ kind, text }) => (kind === 'same' ? [] : `${kind} ${text}`));

async function failureOf(files: Record<string, string>, options = {}) {
  const [result] = (await check(folderWith(files), { command: ['cat'], ...options })).cases;
  return { ...result.failure, text: formatCheck(result).split('\n').slice(2).join('\n') };
}

test('a pair shows its input, and one wrong line needs no diff', async () => {
  const { text } = await failureOf({ '1.in': '7 35\n', '1.out': '42\n' }, { command: ['echo', '41'] });
  expect(text).toBe('  input     7 35\n  expected  42\n  actual    41\n');
});

test('every wrong line is shown with its context, and a long input is cut', async () => {
  const printed = counting(30, (n) => (n === 2 ? 'two' : n === 28 ? [] : String(n)));
  const failure = await failureOf({ '1.in': text(printed), '1.out': text(counting(30)) });
  expect(failure.text.slice(failure.text.indexOf('            20\n'))).toBe(`            20
            (cut to 20 lines: the input is longer)
  │ 1
  expected  2
  actual    two
  diff      - expected, + actual
        1   1
        2 - 2
        2 + two
        3   3
        4   4
        ⋮
       26   26
       27   27
       28 - 28
       29   29
       30   30
`);
});

test('a diff says when it is cut', async () => {
  const failure = await failureOf({ '1.in': text(counting(5000, (n) => `-${n}`)), '1.out': text(counting(5000)) });
  expect(failure.text).toMatch(/20 \+ -20\n +\(cut to 40 lines: more lines differ\)\n$/);
});

test('lines that the comparison accepts are no difference', async () => {
  const pair = { '1.in': '1.0001  YES\n\n5\n2\n7\n', '1.out': '1 yes\n4\n2\n6\n' };
  expect(changes((await failureOf(pair, { tolerance: 0.01 })).diff)).toEqual([
    'expected 4',
    'actual 5',
    'expected 6',
    'actual 7',
  ]);
});

test('a transcript shows its later differences, but not its patterns or its open prompt', async () => {
  const transcript = '[[print like "Took * ms"]]\nN? <<1>>\n10\nN? <<2>>\n2\nN? <<3>>\n30\n';
  const command = ['sh', '-c', 'echo Took 5 ms; while printf "N? "; read n; do echo $n; done'];
  const { diff } = await failureOf({ 'a.transcript': transcript }, { command });
  expect(changes(diff)).toEqual(['expected 10', 'actual 1', 'expected 30', 'actual 3']);
});

test('two wrong answers stay in their places, and a shift is followed past the window', () => {
  expect(changes(diffOf(['YES', 'NO'], ['NO', 'YES']))).toEqual([
    'expected YES',
    'actual NO',
    'expected NO',
    'actual YES',
  ]);
  const shifted = counting(1000, (n) => (n === 199 || n === 900 ? [] : String(n)));
  expect(changes(diffOf(counting(1000), shifted))).toEqual(['expected 199', 'expected 900']);
});

test('the lines that a diff does not name are the same on both sides', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 15 });
  fc.assert(
    fc.property(lines, lines, (expected, actual) => {
      const named = diffOf(expected, actual).hunks.flat();
      const rest = (all: string[], side: string) =>
        all.filter((_, index) => !named.some(({ kind, line }) => kind === side && line === index + 1));
      expect(rest(actual, 'actual')).toEqual(rest(expected, 'expected'));
    }),
  );
});

test('mark shows the whole failure of a program with no prompts, but nothing of a hidden case', async (context) => {
  needs(context, 'python3');
  const folder = folderWith({
    'e/exercise.yaml': 'solution: model.py\ncompare: tokens\ngenerate: false\nhidden: [secret]\n',
    'e/model.py': 'for n in input().split():\n    print(int(n) * 2)\n',
    'e/cases/open.in': '31 32\n',
    'e/cases/open.out': '62\n64\n',
    'e/cases/secret.in': '4441 4442\n',
    'e/cases/secret.out': '8882\n8884\n',
    'class/al.py': 'for n in input().split():\n    print(n)\n',
  });
  const { stdout, stderr } = await questjudge(['mark', 'e', 'class/al.py', '--single', '--out', 'out'], {
    cwd: folder,
  });
  expect(stdout + stderr).toMatch(/31 32[\s\S]*2 - 64\n +2 \+ 32/);
  const pages = readdirSync(join(folder, 'out/feedback')).filter((name) => name.endsWith('.html'));
  const page = pages.map((name) => readFileSync(join(folder, 'out/feedback', name), 'utf8')).join();
  expect(page).toMatch(/31 32[\s\S]*<mark>64<\/mark>/);
  expect(page).not.toMatch(/444[12]|888[24]/);
});

test.each([
  ['Ol?, Zo?? 4', expect.stringContaining('LC_ALL=C.UTF-8')],
  ['Olá, Zoë?', undefined],
])('a question mark in place of an accent is put down to the locale: %s', async (printed, hint) => {
  const failure = await failureOf(
    { 'a.transcript': '<<Zoë>>\nOlá, Zoë 3\n' },
    { command: ['sh', '-c', `read n; echo '${printed}'`] },
  );
  expect(failure.hint).toEqual(hint);
});

test.each([
  ['1\n3\n', 'A line is missing.', { kind: 'expected', text: '2' }],
  ['1\n9\n2\n3\n', 'There is an extra line.', { kind: 'actual', text: '9' }],
])('%j for 1, 2, 3 is not shown as a wrong line', async (printed, message, line) => {
  const folder = folderWith({ 'a.in': printed, 'a.out': '1\n2\n3\n' });
  const [{ failure }] = (await check(folder, { command: ['cat'] })).cases;
  expect(failure?.message).toBe(message);
  expect(failure?.diff?.hunks.flat().filter(({ kind }) => kind !== 'same')).toMatchObject([line]);
});
