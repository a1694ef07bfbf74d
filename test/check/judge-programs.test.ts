import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'sh', 'cat', 'head', 'mkfifo', 'sleep'));

const sh = (script) => ['sh', '-c', script];

/** A folder in which `judge` is a shell script. */
function withScript(judge, script, files) {
  const folder = folderWith({ ...files, [judge]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, judge), 0o755);
  return folder;
}

const DIVIDES =
  'read n <"$1"; read d; [ $((n % d)) = 0 ] && exit 42; echo "$d is no factor $4" >"$3judgemessage.txt"; exit 43';
const DOUBLES = 'read n <"$1"; echo $n; read twice; [ "$twice" = $((2 * n)) ] && exit 42; exit 43';

test.each([
  [DIVIDES, 'echo 3', 'AC', undefined],
  [DIVIDES, 'echo 5', 'WA', 'The checker does not accept this output: 5 is no factor strict'],
  ['exit 42', 'exit 1', 'RE', 'exit code 1'],
  ['echo oops >&2', 'true', 'JE', 'the checker ended with exit code 0 (oops); it must exit with 42'],
])('the checker %j on %j gives %s', async (script, program, verdict, words) => {
  const folder = withScript('judge', script, { 'a.in': '12\n' });
  const options = { command: sh(program), checker: join(folder, 'judge'), validatorFlags: 'strict' };
  const [result] = (await check(folder, options)).cases;
  expect(result.file).toBe(join(folder, 'a.in'));
  expect([result.verdict, result.failure?.message]).toEqual([verdict, words && expect.stringContaining(words)]);
});

test.each([
  ['a right reply', DOUBLES, 'read n; echo $((2 * n))', 'AC'],
  ['a wrong reply, whatever follows it', DOUBLES, 'echo 1; sleep 99', 'WA'],
  ['a crash before the reply', DOUBLES, 'exit 3', 'RE'],
  ['a crash after a right reply', DOUBLES, 'echo 24; cat >/dev/null; exit 3', 'RE'],
  ['both waiting', DOUBLES, 'read n; read more', 'TLE'],
  ['much that the program never reads', 'head -c 300000 /dev/zero; exit 42', 'true', 'AC'],
  ['an interactor that crashes', 'kill -SEGV $$', 'cat', 'JE'],
])('with an interactor, %s is judged', async (_, script, program, verdict) => {
  const folder = withScript('judge', script, { 'a.in': '12\n' });
  const { cases } = await check(folder, { command: sh(program), interactor: join(folder, 'judge'), timeLimit: 0.5 });
  expect(cases).toMatchObject([{ verdict }]);
});

describe('in the style of testlib', () => {
  const PAIR = { 'a.in': '12\n', 'a.out': '24\n' };
  const SAME = 'cmp -s "$2" "$3" && exit 0; echo "wrong answer for $(cat "$1")" >&2; exit 1';
  const RELAYS = 'cat "$1"; read reply || exit 2; echo $reply >"$2"';

  test.each([
    [SAME, 'echo 24', 'AC', undefined],
    [SAME, 'echo 25', 'WA', 'does not accept this output: wrong answer for 12'],
    ['exit 2', 'true', 'WA', 'does not accept'],
    ['echo FAIL bad answer >&2; exit 3', 'true', 'JE', 'a fault in itself or in the test (FAIL bad answer)'],
    ['echo "Traceback (most recent call last):" >&2; exit 1', 'true', 'JE', 'the checker crashed'],
    ['if then', 'true', 'JE', 'the checker crashed'],
    ['bash -c "if then"', 'true', 'JE', 'the checker crashed'],
    ['python3 -c "if then"', 'true', 'JE', 'SyntaxError'],
    ['exit 42', 'true', 'JE', '--checker-style kattis'],
  ])('the checker %j on %j gives %s', async (script, program, verdict, words) => {
    const folder = withScript('judge', script, PAIR);
    const options = { command: sh(program), checker: join(folder, 'judge'), checkerStyle: 'testlib' } as const;
    const [result] = (await check(folder, options)).cases;
    expect([result.verdict, result.failure?.message]).toEqual([verdict, words && expect.stringContaining(words)]);
  });

  test.each([
    ['read n; echo $((2 * n))', 'AC'],
    ['echo 1', 'WA'],
    ['true', 'WA'],
    ['exit 1', 'RE'],
  ])('the checker reads what the interactor wrote, so %j is %s', async (program, verdict) => {
    const folder = withScript('talk', RELAYS, PAIR);
    const judges = { interactor: join(folder, 'talk'), checker: join(withScript('judge', SAME, {}), 'judge') };
    const { cases } = await check(folder, { command: sh(program), ...judges, checkerStyle: 'testlib' });
    expect(cases).toMatchObject([{ verdict }]);
  });

  test('an interactor with no checker gets a warning, and one with no flag gets advice and spares the answer', async () => {
    const folder = withScript('talk', RELAYS, PAIR);
    const warnings = [];
    const options = {
      command: sh('echo 1'),
      interactor: join(folder, 'talk'),
      onWarning: (text) => warnings.push(text),
    };
    expect((await check(folder, { ...options, checkerStyle: 'testlib' })).passed).toBe(true);
    expect(warnings).toEqual([expect.stringContaining('add its --checker')]);
    expect((await check(folder, options)).cases[0].failure?.message).toContain('add --checker-style testlib');
    expect(readFileSync(join(folder, 'a.out'), 'utf8')).toBe('24\n');
  });
});

describe('a problem package', () => {
  const DATA = { 'data/secret/1.in': '12\n', 'data/secret/1.ans': '', 'data/invalid_input/1.in': 'x' };
  const verdicts = async (path, program) =>
    (await check(path, { command: sh(program), onWarning: expect.unreachable })).cases.map(({ verdict }) => verdict);

  test.each([
    ['validation: custom interactive', 'output_validators/judge'],
    ['problem_format_version: 2023-07-draft\ntype: [interactive]', 'output_validator/judge'],
  ])('with %j is played against its validator, even when only its data is named', async (yaml, judge) => {
    const folder = withScript(judge, DOUBLES, { ...DATA, 'problem.yaml': yaml });
    expect(await verdicts(folder, 'echo 24')).toEqual(['AC']);
    expect(await verdicts(join(folder, 'data/secret'), 'true')).toEqual(['WA']);
  });

  test('gives its flags, those of a group, and its limits', async () => {
    const folder = folderWith({
      'problem.yaml': 'validator_flags: case_sensitive',
      'domjudge-problem.ini': 'timelimit=0.3',
      'data/sample/1.in': '',
      'data/sample/1.ans': 'a 1.0',
      'data/secret/testdata.yaml': 'output_validator_flags: float_tolerance 0.5',
      'data/secret/deep/1.in': '',
      'data/secret/deep/1.ans': 'a 1.0',
    });
    expect(await verdicts(folder, 'echo a 1.1')).toEqual(['WA', 'AC']);
    expect(await verdicts(folder, 'echo A 1.0')).toEqual(['WA', 'WA']);
    expect(await verdicts(folder, 'sleep 3; echo a 1.0')).toEqual(['TLE', 'TLE']);
  });

  test.each([
    ['type: multi-pass', /"multi-pass" can't be judged here/],
    ['validation: custom', /needs exactly one output validator/],
    ['limits: { memory: lots }', /"limits.memory" is not as the format has it/],
    ['a: [', /problem\.yaml:\d: this is not valid YAML/],
  ])('with %j is refused', async (yaml, message) => {
    await expect(verdicts(folderWith({ ...DATA, 'problem.yaml': yaml }), 'true')).rejects.toThrow(message);
  });

  test('is not judged by plain rules when a search comes upon it', async () => {
    const folder = folderWith({
      'p/problem.yaml': 'type: interactive',
      'p/data/secret/1.in': '',
      'p/data/secret/1.ans': '',
    });
    await expect(verdicts(folder, 'true')).rejects.toThrow('has rules of its own');
  });
});
