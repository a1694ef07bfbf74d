import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { initExercise } from '../../src/node/exercise/init.js';
import { addWorksheetCases } from '../../src/node/exercise/worksheet-cases.js';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'python3'));

const EGGS = 'print(int(input("Eggs? ")) // 6, "boxes")';
const ECHO = 'print("Parrot")\nwhile True: print(input("Say: ") + "!")';
const GUESS = `import random
secret = random.randint(1, 1000)
while (guess := int(input("Guess: "))) != secret: print("Low" if guess < secret else "High")
print("Yes")`;

test.for([
  ['run together', EGGS, 'Eggs? 20|3 boxes|Eggs? 6|1 boxes', ['1-2', '3-4'], []],
  [
    'under headings',
    EGGS,
    'Task 2||Example 1|Eggs? 20|3 boxes|Example 2|Eggs? 6|1 boxes|Good luck',
    ['4-5', '7-8'],
    [1, 3, 6, 9],
  ],
  ['double-spaced', EGGS, 'Eggs? 20||3 boxes||Eggs? 6||1 boxes', ['1-3', '5-7'], []],
  ['with a wrong reply', EGGS, 'Eggs? 20|4 boxes|Eggs? 6|1 boxes', ['1-2', '3-4'], []],
  ['of an endless loop', ECHO, 'Parrot|Say: a|a!|Say: b|b!|Parrot|Say: c|c!|The end', ['1-5', '6-8'], [9]],
  ['of a loop with no banner', 'while True: print(input("Say: "))', 'Say: a|a|Say: b|b||Say: c|c', ['1-4', '6-7'], []],
  ['that stop short', `${EGGS}\nprint("Bye")`, 'Eggs? 20|3 boxes|Eggs? 6|1 boxes|Bye', ['1-2', '3-5'], []],
  ['under a title like the banner', ECHO, 'Parrot||Parrot|Say: a|a!', ['3-5'], [1]],
  ['from Thonny', EGGS, '>>> %Run eggs.py|Eggs? 20|3 boxes|>>> ', ['2-3'], [1, 4]],
  [
    'of calls under headings',
    'def f(n): return n',
    'Example 1|>>> f(2)|2|Example 2|>>> f(0)|0||>>> f(1)|1',
    ['2-3', '5-9'],
    [1, 4],
  ],
  ['without prompts', 'print(int(input()) * 2)', 'First|4|8|Second|5|10', ['2-3', '5-6'], [1, 4]],
  [
    'with a prompt on its own line',
    'print("Age?")\nprint(int(input()) + 1)',
    'A|Age? 4|5|Age?|6|7',
    ['2-3', '4-6'],
    [1],
  ],
  ['with dice', GUESS, 'Guess: 1000|High|Guess: 1|Low|Guess: 2|Yes||Guess: 3|Yes', ['1-6', '8-9'], []],
  ['of calls', 'def twice(n): return 2 * n', 'Try these|>>> twice(2)|4|>>> twice(0)|0||Done', ['2-5'], [1, 7]],
])('examples %s are found', async ([, model, worksheet, ranges, leftOut]) => {
  const folder = folderWith({ 'model.py': model });
  initExercise(join(folder, 'task'), join(folder, 'model.py'));
  const found = await addWorksheetCases(join(folder, 'task'), worksheet.split('|'), { sandbox: false }, () => {});
  expect(found.cases.map(({ from, to }) => `${from}-${to}`)).toEqual(ranges);
  expect(found.leftOut.map(({ number }) => number)).toEqual(leftOut);
});

async function init(worksheet, files = {}) {
  const cwd = folderWith({ 'model.py': EGGS, 'sheet.txt': worksheet, ...files });
  return { cwd, ...(await questjudge(['init', 'eggs', '--solution', 'model.py', '--examples', 'sheet.txt'], { cwd })) };
}

test('one command makes the cases, says what it left out, and verifies', async () => {
  const own = 'Eggs? 12\n2 boxes\n';
  const { cwd, stdout, exitCode } = await init('Example\r\nEggs? 20\r\n3 boxes\r\n', {
    'eggs/cases/example-1.txt': own,
  });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(
    /example-2\.txt from lines 2 to 3\.\nLeft out line 1: "Example".*passed.*Next: questjudge mark/s,
  );
  expect(readdirSync(join(cwd, 'eggs/cases'))).toHaveLength(2);
  expect(readFileSync(join(cwd, 'eggs/cases/example-1.txt'), 'utf8')).toBe(own);
});

test('an example that disagrees with the model answer is kept, and fails', async () => {
  const { stdout, exitCode } = await init('Eggs? 20\n4 boxes\n');
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/4 boxes.*Correct the example or your answer/s);
});

test('a worksheet with no example is refused, and an empty one before anything is made', async () => {
  expect(await init('Hens? 3\n')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/sheet\.txt: no example/),
  });
  const { cwd, stderr } = await init('\n');
  expect(stderr).toContain('sheet.txt: this file is empty');
  expect(existsSync(join(cwd, 'eggs'))).toBe(false);
});

test('a file whose name is typed is copied if the example reads it, and not if it writes it', async () => {
  const cwd = folderWith({
    'copy.py': 'text = open(input("From: ")).read()\nopen(input("To: "), "w").write(text)\nprint(len(text), "letters")',
    'sheet.txt': 'From: poem.txt\nTo: out.txt\n5 letters\n',
    'poem.txt': 'roses',
    'out.txt': 'roses',
  });
  const args = ['init', 'copy', '--solution', 'copy.py', '--examples', 'sheet.txt', '--no-sandbox'];
  expect((await questjudge(args, { cwd })).exitCode).toBe(0);
  expect(readdirSync(join(cwd, 'copy/files'))).toEqual(['poem.txt']);
});
