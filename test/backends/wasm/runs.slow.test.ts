import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FIXED_CLOCK, HIGHEST_DRAW, LOWEST_DRAW } from '../../../src/core/dialogue/chance.js';
import { END_OF_INPUT } from '../../../src/core/dialogue/dialogue.js';
import { DEFAULT_LIMITS } from '../../../src/core/dialogue/program.js';
import { exploreStory } from '../../../src/core/explore/explore.js';
import { openStory } from '../../../src/core/explore/open.js';
import { nodeHost } from '../../../src/node/host.js';
import { PYTHON_VERSION } from '../../../src/portable/wasm/backend.js';
import { needs } from '../../support/needs.js';
import { play } from '../echo.js';
import { prepare, ready, submitted } from '../prepared.js';
import { testPythonRuns } from '../python-runs.js';

const WASM = { backend: 'wasm' };
const python = (source) => ready({ 'a.py': source }, WASM);

describe('as natively', () => testPythonRuns(WASM));

test('the version that results give is the one that runs', async () => {
  const { closing } = await play(await python('import platform; print(platform.python_version())'));
  expect(closing).toBe(`${PYTHON_VERSION}\n`);
});

const files = [{ path: 'in/names.txt', bytes: Buffer.from('Zoë\r\n') }];
const chance = { draws: [LOWEST_DRAW, HIGHEST_DRAW], clock: FIXED_CLOCK };

test.for([
  ['draws', 'from random import *\nprint(randint(1, 6), choice("abc"), random())', [], { chance }],
  ['the clock', 'import datetime, time\ntime.sleep(60)\nprint(datetime.datetime.now(), time.ctime())', [], { chance }],
  ['a seed', 'import random\nprint(random.sample(range(99), 9), random.random())', []],
  ['data files', `f = open('out', 'w'); f.write(open('in/names.txt').read()); input()`, [], { files }],
  ['a removed file', `import os; os.remove('in/names.txt'); os._exit(3)`, [], { files }],
  ['the end of input', 'import sys\nprint(sys.stdin.read())\ntry: input()\nexcept EOFError: pass', ['a', END_OF_INPUT]],
  ['deep recursion', 'from functools import *\nf = lru_cache(None)(lambda n: n and f(n - 1) + 1)\nprint(f(300))', []],
  ['sys.maxsize', 'import sys; print(min(sys.maxsize, 10**12))', []],
  ['atexit', 'import atexit; atexit.register(print, "bye")', []],
  ['a turtle', 'print("drawing")\nimport turtle\nturtle.Screen()', []],
  ['a database', `import sqlite3; print(sqlite3.connect('a.db').execute('create table t(a)').fetchall())`, []],
  [
    'the usual modules',
    `import datetime, hashlib, locale, logging, shutil, time, uuid
print(datetime.datetime.strptime('2020', '%Y'), hashlib.md5(b'').hexdigest(), len(str(uuid.uuid4())))
print(shutil.get_terminal_size(), time.process_time() >= 0, time.thread_time() >= 0, bool(locale.setlocale(0, '')))`,
    [],
  ],
])('%s: the run is the native one', async ([, source, input, surroundings], context) => {
  needs(context, 'python3', 'bwrap');
  const runOn = async (backend) => {
    const program = await ready({ 'a.py': source }, { backend });
    const run = await program.play({ kind: 'turns', input, surroundings }, DEFAULT_LIMITS);
    const { turns, closing, end, changedFiles, chanceUse, cutShort } = run;
    return { turns, closing, end, changedFiles, chanceUse, cutShort };
  };
  const native = await runOn('native');
  expect(native.end.errors ?? '').toBe('');
  expect(await runOn('wasm')).toEqual(native);
});

test('a syntax error names its file and line', async () => {
  expect(await prepare({ 'Main.py': 'import b', 'b.py': '\nif x = 1: pass' }, WASM)).toMatchObject({
    kind: 'not-compiled',
    errors: expect.stringMatching(/File "b.py", line 2.*SyntaxError/s),
  });
});

test.for([
  ['threads', 'import threading; threading.Thread(target=print).start()'],
  ['threads', 'from concurrent.futures import ThreadPoolExecutor; ThreadPoolExecutor().submit(print)'],
  ['other processes', 'import os; os.system("ls")'],
  ['other processes', 'import subprocess; subprocess.run(["ls"])'],
  ['other processes', 'import os; os.fork()'],
  ['sockets', 'import asyncio; asyncio.run(asyncio.sleep(0))'],
  ['signals', 'import signal; signal.alarm(1)'],
  ['the module dbm', 'import shelve; shelve.open("a")'],
  ['the module curses', 'import curses'],
  ['the module tzdata', 'import zoneinfo; zoneinfo.ZoneInfo("Europe/London")'],
  ['the module _multiprocessing', 'import multiprocessing; multiprocessing.Process(target=print).start()'],
  ['select', 'import select; select.select([0], [], [], 1)'],
  ['ctypes', 'import ctypes'],
  ['direct use', 'import io; io.FileIO(0).read()'],
])('a program that needs %s is not judged, even if it catches errors: %s', async ([need, line]) => {
  const { end } = await play(await python(`try: ${line}\nexcept: print('caught')`));
  expect(end).toEqual({ kind: 'not-judged', reason: expect.stringContaining(`needs ${need}`) });
});

test.for(['requests', 'PIL', 'winsound'])('the missing module %s is named', async (name) => {
  const { end } = await play(await python(`import ${name}`));
  expect(end).toEqual({ kind: 'not-judged', reason: expect.stringContaining(`needs the module ${name}`) });
});

test.for(['Time', 'RANDOM', 'cprofile'])('%s, a standard module in the wrong capitals, is a crash', async (name) => {
  const { end } = await play(await python(`import ${name}`));
  expect(end).toMatchObject({ code: 1, errors: expect.stringContaining(`No module named '${name}'`) });
});

test('a size that needs 64 bits is not the program’s fault', async () => {
  const { end } = await play(await python('print(len(range(10**10)))'));
  expect(end).toEqual({ kind: 'not-judged', reason: expect.stringContaining('32 bits') });
});

test('arguments reach the program, for that run alone', async () => {
  const script = { kind: 'turns', input: [], surroundings: { args: ['-v', 'a b'] } };
  const program = await python('import sys; print(sys.argv[1:])');
  expect((await program.play(script, DEFAULT_LIMITS)).closing).toBe("['-v', 'a b']\n");
  expect((await play(program)).closing).toBe('[]\n');
});

test('recursion through C goes as deep as it does natively', async () => {
  const source =
    'import functools, sys\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: n and f(n - 1) + 1)';
  expect((await play(await python(`${source}\nprint(f(10000))`))).closing).toBe('10000\n');
});

test('a loop inside C is stopped, and the turns before it are kept', async () => {
  const run = await play(await python('print(input("? ")); sum(range(10**12))'), ['a'], { seconds: 0.1 });
  expect(run).toMatchObject({ turns: [{ output: '? ', input: 'a' }], closing: 'a\n', end: { limit: 'time' } });
});

test('neither a busy machine nor a slow answer counts as its time', async () => {
  const program = await python('input(); print(sum(n * n for n in range(10**6)) > 0)');
  const spin = 'for (const end = Date.now() + 60_000; Date.now() < end; );';
  const rivals = Array.from({ length: 8 * availableParallelism() }, () => spawn(process.execPath, ['-e', spin]));
  onTestFinished(() => {
    for (const rival of rivals) rival.kill();
  });
  const answer = () => new Promise((resolve) => setTimeout(resolve, 2000, ''));
  const run = await program.play({ kind: 'live', answer }, { ...DEFAULT_LIMITS, seconds: 0.1 });
  expect(run).toMatchObject({ closing: 'True\n', end: { code: 0 } });
});

test('programs that share an interpreter keep their own code, and one may wait for another', async () => {
  const [first, second] = [await python('print("first", input())'), await python('print("second", end="")')];
  const answer = async () => (await play(second)).closing;
  for (const _ of [1, 2])
    expect((await first.play({ kind: 'live', answer }, DEFAULT_LIMITS)).closing).toBe('first second\n');
});

describe('a story', () => {
  const options = { sandbox: true, seed: 1, ...WASM };
  const explore = (source) => exploreStory(nodeHost, submitted({ 'a.py': source }), options);

  test('may keep files, which each play finds as they were handed in', async () => {
    const source = `import os\nprint(os.path.exists('save'))\nopen('save', 'w')\nprint('Won' if input() == 'a' else 'Lost')`;
    expect(await explore(source)).toMatchObject({ backend: 'wasm', complete: true, endings: [{}, {}], faults: [] });
  });

  test.for([
    ['threads', 'import threading; threading.Thread().start()'],
    ['the module colorama', 'import colorama'],
  ])('that needs %s is not judged', async ([need, line]) => {
    const result = await explore(`if input() == 'a':\n  ${line}`);
    expect(result).toEqual({ kind: 'not-judged', reason: expect.stringContaining(`needs ${need}`) });
  });

  test('that does not compile gets the message', async () => {
    expect(await openStory(nodeHost, submitted({ 'a.py': 'if' }), options)).toMatchObject({ kind: 'not-compiled' });
  });
});
