import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { beforeEach, describe, expect, test } from 'vitest';
import { findCases } from '../../src/core/transcript/find-cases.js';
import { check } from '../../src/index.js';
import { disk } from '../../src/node/files/disk.js';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'sh', 'cat', 'head', 'mkfifo', 'sleep'));

const sh = (script) => ['sh', '-c', script];
const verdictsOf = ({ cases }) => cases.map(({ verdict }) => verdict);

/** The result of one pair, for a program that prints `output`. */
async function judged(answer, output, options = {}) {
  const cwd = folderWith({ 'a.in': '', 'a.ans': answer, printed: output });
  return (await check(cwd, { command: ['cat', 'printed'], cwd, ...options })).cases[0];
}

describe('finding pairs', () => {
  const LAYOUTS = [
    ['input/input00.txt', 'output/output00.txt'],
    ['in/01.txt', 'out/01.txt'],
    ['in/1.in', 'out/1.out'],
    ['Input/big', 'Output/big'],
    ['input01.txt', 'output01.txt'],
    ['in_1.txt', 'out_1.txt'],
    ['1.in.txt', '1.out.txt'],
    ['task.in.1a', 'task.out.1a'],
    ['01', '01.a'],
    ['I.1', 'O.1'],
    ['A.IN', 'A.OUT'],
  ];

  test.each(LAYOUTS)('%s goes with %s, whichever is named', (input, answer) => {
    const folder = folderWith({ [input]: '', [answer]: '' });
    const pair = { inputFile: join(folder, input), file: join(folder, answer) };
    for (const path of [folder, pair.inputFile, pair.file])
      expect(findCases(disk, [path], expect.unreachable)).toMatchObject([pair]);
  });

  test.each(LAYOUTS)('an answer that is made for %s is %s', (input, answer) => {
    const folder = folderWith({ [input]: '' });
    expect(findCases(disk, [folder], expect.unreachable, true)).toMatchObject([{ file: join(folder, answer) }]);
  });

  test('transcripts with such words in their names stay transcripts', () => {
    const names = ['input-errors.txt', 'input1.txt', 'log-in.txt', 'log-out.txt', 'output-errors.txt'];
    const found = findCases(
      disk,
      [folderWith(Object.fromEntries(names.map((name) => [name, ''])))],
      expect.unreachable,
    );
    expect(found.map(({ inputFile }) => inputFile)).toEqual(names.map(() => undefined));
  });

  test.each([[['output/test1.txt']], [['input/greeting.txt', 'output/table.txt']], [['input1.txt', 'a.in', 'a.out']]])(
    'the .txt files of %j stay transcripts',
    (names) => {
      const folder = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
      const transcripts = findCases(disk, [folder], expect.unreachable).filter(
        ({ inputFile }) => inputFile === undefined,
      );
      expect(transcripts).toHaveLength(names.filter((name) => name.endsWith('.txt')).length);
    },
  );

  test('a pair takes the arguments and files that are named after its input', async () => {
    const folder = folderWith({
      'in/input1.txt': '',
      'in/input1.args': 'data\n',
      'in/input1.files/data': 'one\n',
      'out/output1.txt': 'one\n',
      'I.2': '',
      'I.2.args': 'data\n',
      'I.2.files/data': 'two\n',
      'O.2': 'two\n',
    });
    expect(verdictsOf(await check(folder, { command: ['cat'], onWarning: expect.unreachable }))).toEqual(['AC', 'AC']);
  });

  test('a half among pairs is left out with a warning', () => {
    const warnings = [];
    const folder = folderWith({ 'input1.txt': '', 'output1.txt': '', 'input2.txt': '', 'in/3.txt': '' });
    expect(findCases(disk, [folder], (message) => warnings.push(message))).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining('../out/3.txt'), expect.stringContaining('output2.txt')]);
  });

  test('a zip is read, named in the results, and never written', async () => {
    const files = { 'all/in/1.txt': Buffer.from('7\n'), 'all/out/1.txt': Buffer.from('7\n') };
    const folder = folderWith({ 'd.zip': zipSync(files), 'cut.zip': zipSync(files).subarray(0, 60) });
    const zip = join(folder, 'd.zip');
    expect((await check(zip, { command: ['cat'] })).cases).toMatchObject([
      { name: 'in/1', file: join(zip, 'all/out/1.txt'), verdict: 'AC' },
    ]);
    await expect(check(zip, { command: ['cat'], update: true })).rejects.toThrow('unpack it first');
    await expect(check(join(folder, 'cut.zip'), { command: ['cat'] })).rejects.toThrow(
      "cut.zip: this zip can't be read",
    );
  });
});

describe('comparing', () => {
  test('a line may be longer than 1 MiB, in any encoding', async () => {
    const line = `${'é€ '.repeat(400_000)}x`;
    const cwd = folderWith({ 'a.in': `${line}\r\nb`, 'a.ans': Buffer.from(`\ufeff${line}\r\nb`, 'utf16le') });
    expect(verdictsOf(await check(cwd, { command: ['cat'] }))).toEqual(['AC']);
  });

  test('in such a line, spacing is still wording, and anything else is wrong', async () => {
    const line = '123456789 '.repeat(110_000);
    expect(await judged(`${line}7\n`, `${line} 7 \r\n`)).toMatchObject({ verdict: 'PE' });
    expect(await judged(`a\n${line}7\n`, `a\n\n${line}8\n`)).toMatchObject({ verdict: 'WA', line: 2 });
  });

  test('a slip early in a large output does not hide a wrong number late in it', async () => {
    const lines = `${'ab'.repeat(500)}\n`.repeat(1500);
    expect(await judged(`Yes\n${lines}7\n`, `yes\n\n${lines}8\n`)).toMatchObject({
      verdict: 'WA',
      line: 1502,
      failure: { expected: '7', actual: '8' },
    });
    expect(await judged(`Yes\n${lines}7\n`, `yes\n\n${lines}7\n`)).toMatchObject({ verdict: 'PE', line: 1 });
    expect(await judged(`${lines}\n`.repeat(2), `${lines}\n`.repeat(2).replaceAll('\n', '\r\n'))).toMatchObject({
      verdict: 'AC',
    });
  });

  test('a missing space at the end of a line is wording, though the line equals the input', async () => {
    const folder = folderWith({ 'sorted.in': '1 2 3\n', 'sorted.out': '1 2 3 \n' });
    expect(verdictsOf(await check(folder, { command: ['cat'] }))).toEqual(['PE']);
  });

  test('tokens ignore spacing, and a tolerance implies them', async () => {
    expect(await judged('1 2\n', '1\n2', { compare: 'tokens' })).toMatchObject({ verdict: 'AC' });
    expect(await judged('3.14\n', '3.1401', { tolerance: 0.001 })).toMatchObject({ verdict: 'AC' });
    expect(await judged('a\n1 3.14\n', 'a\n1 3.2', { tolerance: 0.001 })).toMatchObject({
      verdict: 'WA',
      line: 2,
      failure: { before: [{ text: 'a' }], expected: '1 3.14', actual: '1 3.2' },
    });
    await expect(judged('', '', { tolerance: 1, compare: 'text' })).rejects.toThrow('leave out --compare');
  });
});

describe('running', () => {
  test('output is buffered as usual, and the stack may grow to the memory limit', async () => {
    const cwd = folderWith({ 'a.in': '', 'a.ans': `\n${(100 + 8) * 1024}\n` });
    const command = sh('echo "$_STDBUF_O"; ulimit -s');
    expect(verdictsOf(await check(cwd, { command, memoryLimit: 100 }))).toEqual(['AC']);
  });

  test('a peak of memory counts however brief it is', async () => {
    const command = ['dd', 'if=/dev/zero', 'of=/dev/null', 'bs=24M', 'count=1'];
    const over = await judged('', '', { command, memoryLimit: 24 });
    expect(over).toMatchObject({ verdict: 'MLE', failure: { message: expect.stringContaining('--memory-limit') } });
    expect(over.memoryMib).toBeGreaterThan(24);
    expect(await judged('', '', { command, memoryLimit: 30 })).toMatchObject({ verdict: 'AC' });
  });

  test('the output limit follows the answer, unless it is given', async () => {
    const large = `${'x'.repeat(999)}\n`.repeat(9000);
    expect(await judged(large, large)).toMatchObject({ verdict: 'AC' });
    expect(await judged('x'.repeat(2000), 'x'.repeat(2000), { outputLimit: 0.001 })).toMatchObject({
      verdict: 'OLE',
      failure: { message: expect.stringContaining('--output-limit') },
    });
  });

  test.each([
    [sh('kill -SEGV $$'), 'RE', 'SIGSEGV'],
    [sh('exit 139'), 'RE', 'exit code 139'],
    [['no-such-program'], 'JE', 'no-such-program was not found'],
  ])('%j ends as %s', async (command, verdict, words) => {
    const failure = { message: expect.stringContaining(words) };
    expect(await judged('', '', { command })).toMatchObject({ verdict, failure });
  });

  test('--update makes a missing answer, but not from a crash', async () => {
    const cwd = folderWith({ 'input01.txt': '7\n', 'b.in': '' });
    const result = await check(cwd, { command: sh('read n && echo $n'), update: true });
    expect(verdictsOf(result)).toEqual(['RE', 'AC']);
    expect(readdirSync(cwd).sort()).toEqual(['b.in', 'input01.txt', 'output01.txt']);
    expect(['input01.txt', 'output01.txt'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([
      '7\n',
      '7\n',
    ]);
  });

  test('--update gives no answer to a transcript that is named like an input', async () => {
    const cwd = folderWith({ '01-input.txt': 'Name? Al\nHi Al\n', 'input2.txt': 'Bo\n' });
    const result = await check(cwd, { command: sh('printf "Name? "; read n; echo Hi $n'), update: true });
    expect(verdictsOf(result)).toEqual(['AC', 'AC']);
    expect(readdirSync(cwd).sort()).toEqual(['01-input.txt', 'input2.txt', 'output2.txt']);
  });

  test('each pair shows its time and memory, and the summary names the slowest', async () => {
    const cwd = folderWith({ 'a.in': '0', 'a.out': '', 'b.in': '0.4', 'b.out': '' });
    const { stdout } = await questjudge(['check', '.', '--', ...sh('read n; sleep $n')], { cwd });
    expect(stdout.replace(/\d\.\d\d s, \d+ MiB/g, 'USED')).toBe(
      '✓ a (USED)\n✓ b (USED)\n\nSlowest: b (USED)\n2 of 2 passed\n',
    );
  });
});

test('one run after another has its own folder, environment and end', async (context) => {
  needs(context, 'sh', 'python3');
  const cases = folderWith({ 'a.in': '', 'a.out': 'é=1\n' });
  const verdict = async (script: string, options = {}) =>
    (await check(cases, { command: ['sh', '-c', script], ...options })).cases[0].verdict;
  expect(await verdict('echo $WORD', { env: { WORD: 'é=1' } })).toBe('AC');
  expect(await verdict('echo $WORD')).toBe('WA');
  expect(await verdict('cat a.out', { cwd: cases })).toBe('AC');
  expect(await verdict('cat a.out')).toBe('RE');
  expect(await verdict('kill -SEGV $$')).toBe('RE');
  expect(await verdict('echo é=1')).toBe('AC');
});
