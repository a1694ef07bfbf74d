import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS, type Program, type Run, type Script } from '../../src/core/dialogue/program.js';
import type { Tracing } from '../../src/core/dialogue/trace.js';
import { needs } from '../support/needs.js';
import { ready, sampleText } from './prepared.js';

const TRACING = { mostSteps: 10_000 };
const TICKETS = { 'tickets.py': sampleText('traced/tickets.py') };
const VISIT = ['y', '30 and 7', 'fri', 'y', 'ten', 'n'];

const traced = (program: Program, input: string[], tracing: Tracing = TRACING) =>
  program.play({ kind: 'turns', input, tracing }, DEFAULT_LIMITS);
const shown = ({ turns, closing, end }: Run) => ({ turns, closing, end });
const numbers = (lines: readonly string[] = []) => lines.map((line) => Number(line.split(':')[1]));
const pairsOn = ({ trace }: Run, line: number) =>
  trace?.operands.filter(({ site }) => site.includes(`:${line}#`)).map(({ left, right }) => [left, right]);
const waysOn = ({ trace }: Run, line: number) =>
  trace?.branches.filter((way) => way.includes(`:${line}#`)).map((way) => way.replace(/^\S+ /, ''));

describe.for(['native', 'wasm'] as const)('Python, %s', (backend) => {
  const python = (context, files: Record<string, string>) => {
    if (backend === 'native') needs(context, 'bwrap', 'python3');
    return ready(files, { backend });
  };

  test('a trace has the lines, the ways and the operands, and the output is unchanged', async (context) => {
    const program = await python(context, TICKETS);
    const run = await traced(program, VISIT);
    const plain = await program.play({ kind: 'turns', input: VISIT }, DEFAULT_LIMITS);
    expect([shown(run), plain.trace]).toEqual([shown(plain), undefined]);
    expect(run.closing).toBe('In pounds. 16 []\n');
    expect(numbers(run.trace?.missedLines)).toEqual([8]);
    expect(pairsOn(run, 7)?.join(' ')).toBe('0,30 0,7 30,120 7,120');
    expect(pairsOn(run, 9)?.join(' ')).toBe('30,18 7,18 fri,sat fri,sun');
    expect(pairsOn(run, 11)?.join(' ')).toBe('fri,mon fri,tue');
    expect([7, 9, 11, 17, 18].map((line) => waysOn(run, line)?.join(' '))).toEqual([
      'false',
      'false true false false true',
      'false',
      'false true',
      'handled',
    ]);
  });

  test('a for loop tells none, one and more turns apart', async (context) => {
    const program = await python(context, TICKETS);
    const runs = await Promise.all(['', '1', '1 2 3'].map((ages) => traced(program, ['y', ages, 'fri'])));
    expect(runs.map((run) => waysOn(run, 22))).toEqual([['never'], ['once'], ['often']]);
  });

  test('every kind of script gives the same trace', async (context) => {
    const program = await python(context, TICKETS);
    const lines = VISIT.values();
    const scripts: Script[] = [
      { kind: 'live', answer: () => lines.next().value },
      { kind: 'whole', input: VISIT.join('\n') },
    ];
    const { trace } = await traced(program, VISIT);
    for (const script of scripts)
      expect((await program.play({ ...script, tracing: TRACING }, DEFAULT_LIMITS)).trace).toEqual(trace);
  });

  test.for(['input()', 'exit("Bye")', 'os._exit(3)', '1 / 0'])(
    'a run that ends in %s has a trace',
    async (end, context) => {
      const program = await python(context, { 'a.py': `import os\n${end}\nprint()` });
      const run = await traced(program, []);
      expect(run.trace).toMatchObject({ lines: ['a.py:1', 'a.py:2'], missedLines: ['a.py:3'] });
      expect(shown(run)).toEqual(shown(await program.play({ kind: 'turns', input: [] }, DEFAULT_LIMITS)));
    },
  );

  test("the program's own methods are called no more often", async (context) => {
    const program = await python(context, { 'a.py': sampleText('traced/noisy.py') });
    const run = await traced(program, []);
    expect(run.end).toMatchObject({ code: 0 });
    expect(shown(run)).toEqual(shown(await program.play({ kind: 'turns', input: [] }, DEFAULT_LIMITS)));
  });

  test('each case of a match is a way, and so is matching none', async () => {
    const source = 'match input():\n  case "a" | "b": print(1)\n  case "c" if input(): print(2)';
    const program = await ready({ 'a.py': source }, { backend: backend === 'wasm' ? backend : 'auto' });
    const [first, none] = [await traced(program, ['b']), await traced(program, ['z'])];
    expect([waysOn(first, 2), waysOn(none, 1)]).toEqual([['matched'], ['unmatched']]);
    expect(pairsOn(none, 1)?.join(' ')).toBe('z,a z,b z,c');
  });

  test('a site keeps a few pairs, of numbers that JSON can hold and of short texts', async (context) => {
    const source = 'for n in range(99): n < 50\n"x" * 999 == "y"\n9**99 > 1e999 > 0\nTrue == 1 == "1"';
    const run = await traced(await python(context, { 'a.py': source }), []);
    expect([1, 2, 3, 4].map((line) => pairsOn(run, line)?.length)).toEqual([8, 1, 0, 0]);
    expect(pairsOn(run, 2)).toEqual([['x'.repeat(80), 'y']]);
  });

  test('an imported file is traced and mutated, with dice and files', async (context) => {
    const roll = 'import random\ndef roll():\n  return random.randint(1, 6)';
    const main = 'import recorder\nopen("log", "w").write(str(recorder.roll()) + open("given").read())\ninput()';
    const program = await python(context, { 'game/Main.PY': main, 'game/recorder.py': roll });
    const surroundings = { chance: { draws: [0.99] }, files: [{ path: 'given', bytes: Buffer.from('!') }] };
    const play = (mutant?: Tracing['mutant']) =>
      program.play({ kind: 'turns', input: [], surroundings, tracing: { ...TRACING, mutant } }, DEFAULT_LIMITS);
    const runs = [await play(), await play({ path: 'game/recorder.py', text: roll.replace('6', '5') })];
    expect(runs.map(({ changedFiles }) => new TextDecoder().decode(changedFiles?.[0]?.bytes))).toEqual(['6!', '5!']);
    expect(runs[0]?.trace?.lines).toEqual(expect.arrayContaining(['game/Main.PY:3', 'game/recorder.py:3']));
    expect(runs[1]?.trace).toMatchObject({ lines: [], steps: runs[0]?.trace?.steps });
  });

  test('a mutant that never ends stops at the same step, and one that does not compile says so', async (context) => {
    const program = await python(context, { 'a.py': 'print("right")' });
    const mutant = (text: string) => traced(program, [], { mostSteps: 10, mutant: { path: 'a.py', text } });
    expect(await mutant('while True:\n  try: print(end="x")\n  except: pass')).toMatchObject({
      closing: 'xxxx',
      end: { kind: 'over-limit', limit: 'time' },
      trace: { steps: 11 },
    });
    expect((await mutant('[0 for _ in iter(int, 1)]')).end.kind).toBe('over-limit');
    expect((await mutant('break')).end.kind).toBe('not-compiled');
    expect((await traced(program, [])).closing).toBe('right\n');
  });
});

describe('runs that share a process', () => {
  const native = (context, source: string) => {
    needs(context, 'bwrap', 'python3');
    return ready({ 'a.py': source }, { backend: 'native' });
  };

  test.for([
    'import random\nprint(random.random(), random.randint(1, 6))\nrandom.seed(4)\ninput()',
    'import math\nmath.pi += 1\nprint(math.pi)',
    'import math as m\nother = m\nother.e *= 2\nprint(m.e)',
    'import time\ntime.sleep(9)\nprint(time.time())',
    'from datetime import date\nprint(date.today())',
    'import sys\nprint(sys.stdin.readline())\nsys.stdout = sys.stderr',
    'print(open("log", "a").tell(), file=open("log", "a"))\nprint(open("log").read())',
    'while True:\n  try: print(int(input()))\n  except: print("Again")\n  finally: print("Done")\n  if input(): break',
    'def f(n): return f(n + 1)\ntry: f(0)\nexcept RecursionError: print("Deep")',
    'print(input())\nexit("Bye")',
    'print(1 / len(input()[9:]))',
  ])('leave nothing behind: %j', async (source, context) => {
    const program = await native(context, source);
    const scripts: Script[] = [
      { kind: 'turns', input: ['1'], surroundings: { chance: { draws: [0.9], clock: 1e9 }, files: [] } },
      { kind: 'whole', input: 'x\r\ny\n', surroundings: { chance: { clock: 1e9 } } },
      { kind: 'turns', input: [], surroundings: { chance: { clock: 1e9 } } },
    ];
    const playAll = async (tracing?: Tracing) => {
      const runs = [...scripts, ...scripts].map((script) => program.play({ ...script, tracing }, DEFAULT_LIMITS));
      return (await Promise.all(runs)).map(({ seconds, isMostlyAsleep, trace, ...run }) => run);
    };
    expect(await playAll(TRACING)).toEqual(await playAll());
  });

  test.for([
    ['sum(range(10**12))', 'time'],
    ['kept = "x" * (200 << 20)', 'memory'],
    ['print("x" * 9999)', 'output'],
  ])('%s is held to the %s limit, and nobody is asked twice', async ([line, limit], context) => {
    const program = await native(context, `if input():\n  ${line}`);
    const lines = ['go'].values();
    const limits = { seconds: limit === 'time' ? 0.3 : 20, memoryMib: 100, outputMib: 0.001 };
    const run = await program.play({ kind: 'live', answer: () => lines.next().value, tracing: TRACING }, limits);
    expect(run).toMatchObject({ turns: [{ input: 'go' }], end: { kind: 'over-limit', limit } });
    expect((await traced(program, [''])).trace?.lines).toEqual(['a.py:1']);
  });
});

test('both back ends give the same trace', async (context) => {
  needs(context, 'bwrap', 'python3');
  const [native, wasm] = [await ready(TICKETS, { backend: 'native' }), await ready(TICKETS, { backend: 'wasm' })];
  expect((await traced(wasm, VISIT)).trace).toEqual((await traced(native, VISIT)).trace);
});

describe('pseudocode', () => {
  const text = sampleText('traced/tickets.pseudo');

  test('a trace has the lines, the ways and the operands', async () => {
    const program = await ready({ 'a.pseudo': text });
    const run = await traced(program, ['30', 'fri']);
    expect(run.closing).toBe('Open\n');
    expect(numbers(run.trace?.missedLines)).toEqual([4, 6]);
    expect([3, 9].map((line) => pairsOn(run, line)?.join(' '))).toEqual(['30,18 fri,sat fri,sun', 'fri,mon']);
    expect(pairsOn(run, 5)).toEqual([[30, 64]]);
    expect(waysOn(run, 3)).toEqual(['side false', 'side false', 'false']);
    const runs = await Promise.all(['18', '19', '20'].map((age) => traced(program, [age, 'fri'])));
    expect(runs.map((one) => waysOn(one, 12))).toEqual([['never'], ['once'], ['often']]);
  });

  test('a mutant runs in its place, within the steps', async () => {
    const program = await ready({ 'a.pseudo': text });
    const mutant = (text: string) =>
      traced(program, ['18', 'fri'], { mostSteps: 99, mutant: { path: 'a.pseudo', text } });
    expect((await mutant(text.replace('<', '<='))).closing).toBe('6\nOpen\n');
    expect((await mutant(text)).trace?.steps).toBe((await traced(program, ['18', 'fri'])).trace?.steps);
    expect(await mutant('WHILE TRUE\nx = 1\nENDWHILE')).toMatchObject({
      end: { limit: 'time' },
      trace: { steps: 100 },
    });
    expect((await mutant('IF')).end.kind).toBe('not-compiled');
  });
});
