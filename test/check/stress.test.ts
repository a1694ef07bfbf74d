import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { shortestFailure } from '../../src/node/check/stress/search.js';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'sh', 'python3'));

const PROGRAMS = {
  'gen.py': 'import sys\nassert input() == sys.argv[1]\nprint({2: 100002, 4: 104}.get(int(sys.argv[1]), 1))\n',
  'brute.py': 'print(int(input()) * 2)\n',
};
const WRONG_IF_LARGE = 'read n; [ $n -gt 100 ] && echo 0 || echo $((2 * n))';

function stressing(files: Record<string, string> = {}) {
  const folder = folderWith({ ...PROGRAMS, ...files });
  const at = (name: string) => join(folder, name);
  const usual = { generate: at('gen.py'), against: at('brute.py'), runs: 6, jobs: 2 };
  const run = (script: string, options = {}) =>
    check(at('data'), { command: ['sh', '-c', script], ...usual, ...options });
  return { at, run, read: (name: string) => readFileSync(at(name), 'utf8') };
}

test('the shortest failure is shown and saved, once, and over nothing that is there', async () => {
  const { at, run, read } = stressing({ 'data/stress-4.ans': 'mine' });
  const failure = { input: { lines: ['104'] }, expected: '208', actual: '0' };
  for (const _ of [1, 2])
    expect((await run(WRONG_IF_LARGE)).cases).toMatchObject([{ verdict: 'WA', name: 'stress-4-2', failure }]);
  expect(readdirSync(at('data')).map((name) => [name, read(`data/${name}`)])).toEqual([
    ['stress-4-2.ans', '208\n'],
    ['stress-4-2.in', '104\n'],
    ['stress-4.ans', 'mine'],
  ]);
});

test('a program that agrees passes, by tokens or by a checker too, and nothing is saved', async () => {
  const { at, run } = stressing({ judge: '#!/bin/sh\n[ $(cat "$2") -gt $(cat "$3") ]\n' });
  chmodSync(at('judge'), 0o755);
  const passed = { passed: true, cases: [{ name: '6 generated inputs' }] };
  expect(await run('read n; echo $((2 * n)).001', { tolerance: 0.01 })).toMatchObject(passed);
  expect(await run('echo 999999', { checker: at('judge'), checkerStyle: 'testlib' })).toMatchObject(passed);
  expect(existsSync(at('data'))).toBe(false);
});

test.each([
  [
    { 'gen.py': 'print(1 // (3 - int(input())) ** 2)\n' },
    /gen\.py: the generator failed on seed 3\. .*ZeroDivisionError/,
  ],
  [{ 'gen.py': 'import sys\nsys.exit("no")\n' }, /the generator failed on seed 1\. .* no$/],
  [
    { 'brute.py': 'assert input() == "1"\nprint(2)\n' },
    /brute\.py: the reference failed on seed 2, whose input is "100002"/,
  ],
  [{ 'gen.py': 'import sys\nprint("oops", file=sys.stderr)\n' }, /generator printed nothing on seed 1\. .* oops$/],
  [{ 'brute.py': 'pass\n' }, /reference printed nothing on seed 1, whose input is "1"/],
  [
    { 'brute.py': 'import threading\nprint(0)\nthreading.Thread(target=lambda: 1 // 0).start()\n' },
    /the reference failed on seed 1.*ZeroDivisionError/,
  ],
  [{ 'brute.py': 'print(\n' }, /the reference failed\. The program did not compile/],
])('a fault in %j is named as the cause', async (files, message) => {
  const { at, run } = stressing(files);
  await expect(run('read n; echo $((2 * n))')).rejects.toThrow(message);
  expect(existsSync(at('data'))).toBe(false);
});

test('a right program that writes a scratch file passes, and a wrong one is still caught', async () => {
  const { at, run, read } = stressing({ 'gen.py': 'print(input())\n' });
  const options = { cwd: at('.'), jobs: 3, onWarning: () => {} };
  const viaFile = 'cat > notes; sleep 0.1; read n < notes';
  expect((await run(`${viaFile}; echo $((2 * n))`, options)).passed).toBe(true);
  expect(existsSync(at('data'))).toBe(false);
  expect((await run(`${viaFile}; echo $((n == 5 ? 0 : 2 * n))`, options)).passed).toBe(false);
  expect(read('data/stress-5.in')).toBe('5\n');
});

test("the helpers have the solution's folder, environment and stack, but not its limits", async () => {
  const { at, run } = stressing({
    'words.txt': '7\n',
    'gen.py': 'print(open("words.txt").read() + input())\n',
    'brute.py': `import os, resource, time
assert resource.getrlimit(resource.RLIMIT_STACK)[0] > 2**29
held = b"x" * 40_000_000
time.sleep(0.4)
print(int(input()) * int(os.environ["FACTOR"]))
`,
  });
  const options = { generate: 'gen.py', against: 'brute.py', cwd: at('.'), env: { FACTOR: '3' }, runs: 2 };
  expect((await run('echo 21', { ...options, timeLimit: 0.3, memoryLimit: 30 })).passed).toBe(true);
});

test('an empty answer passes if the program agrees', async () => {
  expect((await stressing({ 'brute.py': 'pass\n' }).run('true')).passed).toBe(true);
});

test('the input on which a checker breaks is saved', async () => {
  const { at, run, read } = stressing({ judge: '#!/bin/sh\nexit 9\n' });
  chmodSync(at('judge'), 0o755);
  expect((await run('echo 2', { checker: at('judge') })).cases).toMatchObject([{ verdict: 'JE', name: 'stress-1' }]);
  expect(read('data/stress-1.in')).toBe('1\n');
});

test('a Python generator that never seeds itself still varies, and one that prints a constant gets a warning', async () => {
  const warnings = [];
  const options = { onWarning: (text) => warnings.push(text) };
  await stressing({ 'gen.py': 'import random\nprint(random.randrange(10**6))\n' }).run(
    'read n; echo $((2 * n))',
    options,
  );
  expect(warnings).toEqual([]);
  await stressing().run('echo 2', { ...options, generate: 'sh -c "echo 1"' });
  expect(warnings).toEqual([expect.stringContaining('the same input for every seed')]);
});

test('a program that does not start has not failed on an input', async () => {
  const { at, run } = stressing();
  expect((await run('', { command: ['no-such-program'] })).cases).toMatchObject([
    { verdict: 'JE', name: 'stress test' },
  ]);
  expect(existsSync(at('data'))).toBe(false);
});

test.each([
  [['data', '--generate', 'gen.py', '--', 'cat'], 'needs a generator, a reference and a program'],
  [['gen.py', '--generate', 'gen.py', '--against', 'brute.py', '--', 'cat'], 'needs one folder'],
  [['data', '--generate', 'absent.py', '--against', 'brute.py', '--', 'cat'], 'absent.py: there is no such generator'],
])('check %j is bad usage', async (args, words) => {
  const { stderr, exitCode } = await questjudge(['check', ...args], { cwd: folderWith(PROGRAMS) });
  expect([stderr, exitCode]).toEqual([expect.stringContaining(words), 2]);
});

test.each([1, 2, 7])('%i jobs find the same failure, and pass over a later error', async (count) => {
  const job = {
    generate: async (seed) => new Uint8Array(1000 - seed),
    async play(_, seed) {
      await new Promise((done) => setTimeout(done, seed === 10 ? 30 : 0));
      if (seed === 12) throw new Error('the reference failed');
      return seed % 10 === 0 ? seed : undefined;
    },
  };
  expect(await shortestFailure(Array(count).fill(job), 1, 900)).toBe(210);
});

test('a failure is confirmed on its own input if the generator ignores its seed', async () => {
  let count = 0;
  const job = {
    generate: async () => Uint8Array.of(++count),
    play: async ([value]) => (value === 3 ? value : undefined),
  };
  expect(await shortestFailure([job, job], 1, 5)).toBe(3);
});
