import { beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/core/dialogue/program.js';
import { commandProgram } from '../../src/node/backends/native/command.js';
import { needs } from '../support/needs.js';
import { expectEcho, play, processesWith, sample } from './echo.js';

beforeEach((context) => needs(context, 'python3'));

describe.for([
  ['with /proc', true],
  ['in the fallback', false],
] as const)('%s', ([, probe]) => {
  const python = (source: string) => commandProgram(['python3', '-c', `import os, sys, time\n${source}`], { probe });

  test('many plays at once keep their own turns, and empty lines', async () => {
    const program = await commandProgram(['python3', '-X', 'utf8', sample('echo.py')], { probe });
    await Promise.all(Array.from({ length: 6 }, () => expectEcho(program, 20)));
  });

  test('a bare except sees no end of input, and a digit in a prompt is output', async () => {
    const run = await play(await python(`while True:\n try: input('1 or 2? ')\n except: print('caught')`), ['2']);
    expect(run).toMatchObject({
      turns: [{ output: '1 or 2? ', input: '2' }],
      closing: '1 or 2? ',
      isConcurrent: false,
    });
  });

  test('a line longer than a pipe arrives whole', async () => {
    expect((await play(await python('print(len(input()))'), ['x'.repeat(300_000)])).closing).toBe('300000\n');
  });

  test('a crash keeps its code and the end of its errors', async () => {
    const { turns, end } = await play(await python(`input(); sys.stderr.write('x' * 99999); 1 / 0`), ['a', 'b']);
    expect(turns).toHaveLength(1);
    expect(end).toMatchObject({ kind: 'exited', code: 1, errors: expect.stringMatching(/^.{0,8192}by zero\n$/s) });
    expect((await play(await python('os.abort()'))).end).toMatchObject({ kind: 'killed', signal: 'SIGABRT' });
  });

  test('a character is never cut between turns, and a bad byte is replaced', async () => {
    const run = await play(await python(String.raw`os.write(1, b'a\xe2\x99'); input(); os.write(1, b'\xa5\xff\r\n')`), [
      '',
    ]);
    expect(run).toMatchObject({ turns: [{ output: 'a' }], closing: '♥\ufffd\r\n' });
  });

  test('a whole script ends its input and keeps the bytes', async () => {
    const program = await python(`time.sleep(0.05); os.write(1, open('/dev/stdin', 'rb').read())`);
    const run = await program.play({ kind: 'whole', input: Uint8Array.of(97, 255) }, DEFAULT_LIMITS);
    expect(run).toMatchObject({ turns: [], closing: 'a\ufffd', bytes: Uint8Array.of(97, 255), end: { code: 0 } });
  });

  test('a program may read none of a large input', async () => {
    const run = await (await python('pass')).play({ kind: 'whole', input: 'x\n'.repeat(1e6) }, DEFAULT_LIMITS);
    expect(run.end).toEqual({ kind: 'exited', code: 0, errors: '' });
  });

  test.for([
    ['a loop', 'while True: pass', 'time'],
    ['a sleep', 'time.sleep(99)', 'time'],
    ['many short sleeps', 'while True: time.sleep(0.001)', 'time'],
    ['endless printing', `while True: print('♥' * 999)`, 'output'],
    ['too much printing and a quick exit', `os.write(1, b'x' * 2000); os._exit(0)`, 'output'],
    ['endless errors', `while True: os.write(2, b'x' * 9999)`, 'output'],
    ['a large list', `kept = b'x' * (80 << 20); time.sleep(99)`, 'memory'],
  ] as const)('%s is over the limit, and what was printed is kept', async ([, source, limit]) => {
    const limits = { seconds: limit === 'time' ? 0.4 : 20, memoryMib: 60, outputMib: 0.001 };
    const run = await play(await python(`print('before', end='')\n${source}`), [], limits);
    expect(run.end).toEqual({ kind: 'over-limit', limit });
    expect(run.closing).toMatch(/^before[♥x]{0,1048}$/);
  });

  test('children are gone afterwards, however they left their parent', async () => {
    const word = `straggler-${process.pid}-${probe}`;
    const source = `# ${word}\nif os.fork() == 0:\n os.setsid()\n if os.fork() == 0: os.close(1); time.sleep(99)\n os._exit(0)\nos.wait()`;
    expect((await play(await python(source))).end).toMatchObject({ code: 0 });
    expect(processesWith(word)).toEqual([]);
  });
});

test('a delay of our own is not charged to a program that has filled its pipe', async () => {
  const program = await commandProgram(['sh', '-c', 'read a; head -c 300000 /dev/zero; read b']);
  const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120);
  const stalling = setInterval(stall, 1);
  const run = await play(program, ['a'], { seconds: 0.1 }).finally(() => clearInterval(stalling));
  expect([run.end.kind, run.closing.length]).toEqual(['waiting', 300_000]);
});

test('Node loses no output by exiting at once, and its endless printing is over the output limit', async () => {
  const exits = await commandProgram(['node', '-e', `console.log('x'.repeat(999999)); process.exit()`]);
  expect((await play(exits)).closing).toHaveLength(1e6);
  const floods = await commandProgram(['node', '-e', `for (;;) console.log('x'.repeat(999))`]);
  expect((await play(floods)).end).toEqual({ kind: 'over-limit', limit: 'output' });
});

test.for([
  [['no-such-program'], /no-such-program was not found/],
  [[sample('echo.py')], /is not executable/],
  [[], /./],
] as const)('%j is not judged', async ([command, reason]) => {
  const { end } = await play(await commandProgram(command));
  expect(end).toEqual({ kind: 'not-judged', reason: expect.stringMatching(reason) });
});

test('the switch leaves a program that is not Python with whole scripts only', async (context) => {
  vi.stubEnv('QUESTJUDGE_NO_PROBE', '1');
  context.onTestFinished(() => void vi.unstubAllEnvs());
  const program = await commandProgram(['cat']);
  expect(program.showsTurns).toBe(false);
  expect((await program.play({ kind: 'whole', input: 'a\n' }, DEFAULT_LIMITS)).closing).toBe('a\n');
  expect((await play(program)).end.kind).toBe('not-judged');
});

test('no signal handler outlives a play', async () => {
  const before = process.listenerCount('SIGINT');
  await play(await commandProgram(['true']));
  expect(process.listenerCount('SIGINT')).toBe(before);
});
