import { expect, test } from 'vitest';
import type { PrepareOptions } from '../../src/core/backends/backend.js';
import { DEFAULT_LIMITS, type Script } from '../../src/core/dialogue/program.js';
import { dialoguesOf, expectEcho, play } from './echo.js';
import { ready, sampleText } from './prepared.js';

/** What every back end must do for a Python program. */
export function testPythonRuns(options: Partial<PrepareOptions>) {
  const python = (source: string, seed = 1) =>
    ready({ 'a.py': `import os, sys, time\n${source}` }, { ...options, seed });

  test('1,000 turns are in their place, play after play', async () => {
    const program = await python(sampleText('echo.py'));
    await Promise.all([expectEcho(program, 1000), expectEcho(program, 0), expectEcho(program, 3)]);
  });

  test.for([
    'sys.stdin.readline()',
    'next(sys.stdin)',
    'sys.stdin.buffer.readline().decode()',
    'open(0).readline()',
    `open('/dev/stdin').readline()`,
    'os.read(0, 99).decode()',
    `''.join(iter(lambda: sys.stdin.read(1), '\\n')) + '\\n'`,
  ])('%s reads a turn, and a bare except sees no end', async (read) => {
    await expectEcho(
      await python(`while True:\n try: os.write(1, b'say: '); print('got', ${read}, end='')\n except: print('!')`),
    );
  });

  test('live and whole scripts work too', async () => {
    const program = await python(`print(input('♥? ')); print(sys.stdin.read(), end='')`);
    const answer = (output: string) => (output === '♥? ' ? 'é' : undefined);
    const live = await program.play({ kind: 'live', answer }, DEFAULT_LIMITS);
    expect(live).toMatchObject({ turns: [{ output: '♥? ', input: 'é' }], closing: 'é\n', end: { kind: 'waiting' } });
    const whole = await program.play({ kind: 'whole', input: 'a\nb' }, DEFAULT_LIMITS);
    expect(whole).toMatchObject({
      turns: [],
      bytes: new TextEncoder().encode('♥? a\nb'),
      end: { kind: 'exited', code: 0 },
    });
  });

  test('sleeping and clearing the screen do nothing, and exit() works', async () => {
    const source = `import subprocess\nstart = time.time(); time.sleep(99); print(time.time() - start > 98)
os.system('cls'); os.system('clear'); subprocess.run(['clear']); subprocess.call('cls', shell=True); exit(3)`;
    expect(await play(await python(source))).toMatchObject({ closing: 'True\n', end: { code: 3, errors: '' } });
  });

  test('chance and the order of sets depend on the seed alone', async () => {
    const source = `from random import *\nprint(random(), Random().random(), set('abcdefg'))\nfor _ in 'ab': seed(); print(random())`;
    const [program, again, other] = [await python(source), await python(source), await python(source, 2)];
    const { closing } = await play(program);
    expect(new Set(closing.trim().split('\n')).size).toBe(3);
    expect([(await play(program)).closing, (await play(again)).closing]).toEqual([closing, closing]);
    expect((await play(other)).closing).not.toBe(closing);
  });

  test("a traceback has only the pupil's frames", async () => {
    const { end } = await play(await ready({ 'My Game.PY': 'import b', 'b.py': 'open("none")' }, options));
    const files = 'errors' in end ? end.errors.match(/File ".*"/g) : [];
    expect(files).toEqual(['File "My Game.PY"', 'File "b.py"']);
    expect(end).toMatchObject({ code: 1, errors: expect.stringMatching(/open\("none"\).*FileNotFoundError/s) });
  });

  test('an exit message is the last reply, and the rest of stderr is not', async () => {
    const run = await play(await python(`print('Hi'); print('debug', file=sys.stderr); sys.exit('Too many')`));
    expect(run).toMatchObject({ closing: 'Hi\nToo many\n', end: { kind: 'exited', code: 0 } });
  });

  test("the functions that we replace give Python's own messages", async () => {
    const mistakes = {
      'input("Word", "? ")': /^input expected at most 1 argument, got 2$/,
      'input(prompt="? ")': /^input\(\) takes no keyword arguments$/,
      'input + 1': /^unsupported operand type\(s\) for \+: 'builtin_function_or_method' and 'int'$/,
      'int(repr(input))': /'<built-in function input>'$/,
      'open()': /^open\(\) missing required argument 'file' \(pos 1\)$/,
      'os.read(0)': /^read expected 2 arguments, got 1$/,
      'os.system()': /^system\(\) missing required argument 'command' \(pos 1\)$/,
      'time.sleep()': /^(time\.)?sleep\(\) takes exactly one argument \(0 given\)$/,
      'time.time(1)': /^(time\.)?time\(\) takes no arguments \(1 given\)$/,
      'time.localtime(1, 2)': /^localtime\(\) takes at most 1 argument \(2 given\)$/,
      'random.random(1)': /^(Random\.)?random\(\) takes no arguments \(1 given\)$/,
      'random.randint(1)': /^(Random\.)?randint\(\) missing 1 required positional argument: 'b'$/,
      'random.seed(1, 2, 3)': /^(Random\.)?seed\(\) takes from 1 to 3 positional arguments but 4 were given$/,
      'random.choice[0]': /^'method' object is not subscriptable$/,
      'datetime.datetime.now(1, 2)': /^now\(\) takes at most 1 argument \(2 given\)$/,
      'datetime.date.today() + 1': /'datetime.date' and 'int'$/,
      'sys.setrecursionlimit()': /setrecursionlimit\(\) takes exactly one argument \(0 given\)$/,
    };
    const program = await python(`import datetime, random
for line in ${JSON.stringify(Object.keys(mistakes))}:
  try: eval(line)
  except Exception as error: print(error)`);
    for (const chance of [undefined, { draws: [0.5], clock: 1e9 }]) {
      const { closing } = await program.play({ kind: 'turns', input: [], surroundings: { chance } }, DEFAULT_LIMITS);
      expect(closing.trimEnd().split('\n')).toEqual(Object.values(mistakes).map((each) => expect.stringMatching(each)));
    }
  });

  test('a traceback that the program prints itself has none of our frames', async () => {
    const source = `import traceback\ntry: open('none')\nexcept OSError: traceback.print_exc(file=sys.stdout)`;
    expect((await play(await python(source))).closing.match(/File ".*"/g)).toEqual(['File "a.py"']);
  });

  test.for([
    `ModuleNotFoundError: No module named 'numpy'`,
    `ModuleNotFoundError: No module named 'os'`,
    '_tkinter.TclError: no display',
    'OverflowError: Python int too large to convert to C ssize_t',
  ])('a program that only says %j has crashed', async (text) => {
    const [name, message] = text.split(': ');
    const raises = `raise ${name?.replace('_tkinter.Tcl', 'OS')}(${JSON.stringify(message)})`;
    for (const source of [`print(${JSON.stringify(text)}, file=sys.stderr); sys.exit(1)`, raises])
      expect((await play(await python(source))).end).toMatchObject({ kind: 'exited', code: 1 });
  });

  test('a package that its source imports is missing, but a misspelt module is a crash', async () => {
    const kindOf = async (name: string) => (await play(await python(`import ${name}`))).end.kind;
    expect([await kindOf('qrcode_maker'), await kindOf('maths')]).toEqual(['not-judged', 'exited']);
  });

  test('what a program writes to our descriptors is never our message', async () => {
    const program = await python(`text = input().encode() + b'\\n'
for path in ('/dev/connection', '/dev/unsupported'):
  if os.path.exists(path): os.write(os.open(path, os.O_WRONLY), text)
for fd in range(3, 20):
  try: os.write(fd, text)
  except OSError: pass`);
    for (const text of ['not json', '{"kind":"files","changed":7}', 'threads'])
      expect((await play(program, [text])).end.kind).toMatch(/^(exited|waiting)$/);
  });

  test.for([
    [`os.umask(0o77)`, 'os.umask(0)'],
    [`os.chmod('.', 0o700)`, `os.stat('.').st_mode`],
    [`os.utime('.', (7, 7))`, `os.stat('.').st_mtime == 7`],
    [`os.utime('data.txt', (7, 0))`, `os.stat('data.txt').st_atime == 7`],
    [`open('data.txt').read()`, `os.stat('data.txt').st_atime > 0`],
    [`os.setxattr('.', 'user.a', b'7')`, `os.listxattr('.')`],
    [`os.setxattr('data.txt', 'user.a', b'7')`, `os.listxattr('data.txt')`],
    [`os.setxattr(os.environ['TMPDIR'], 'user.a', b'7')`, `os.listxattr(os.environ['TMPDIR'])`],
  ])('the next case reads nothing of %s', async ([leave, read]) => {
    const source = `import os\ntry: print(eval(input()))\nexcept (OSError, AttributeError): print('refused')`;
    const program = await ready({ 'a.py': source, 'data.txt': 'data' }, options);
    const before = await play(program, [read]);
    await play(program, [leave]);
    expect((await play(program, [read])).closing).toBe(before.closing);
  });

  test.for(['operator', 'fnmatch', 'json', 'dice', 'clock'])(
    "a pupil's own %s.py is the one imported, case after case",
    async (name) => {
      const files = { 'main.py': `import ${name}\nprint(${name}.mine)\nopen('save', 'w')`, [`${name}.py`]: 'mine = 1' };
      const program = await ready(files, options);
      expect([(await play(program)).closing, (await play(program)).closing]).toEqual(['1\n', '1\n']);
    },
  );

  test('Windows-1252 is understood, whatever the file declares', async () => {
    const source = Buffer.from('# coding: cp1252\r\nprint("caf\xe9 \x96")', 'latin1');
    expect((await play(await ready({ 'a.py': source }, options))).closing).toBe('café –\n');
  });

  test.for([
    ['while True: pass', 'time'],
    ['import threading; threading.Event().wait()', 'time'],
    [`while True:\n try: print('♥' * 99)\n except: pass`, 'output'],
    [`print('x' * 2000)`, 'output'],
    [`while True: sys.stderr.write('x' * 999)`, 'output'],
    [`kept = b'x' * (80 << 20); input()`, 'memory'],
    [`kept = []\nwhile True: kept.append('x' * 9999 + str(len(kept)))`, 'memory'],
  ] as const)('%j is over the %s limit, and the next case is unharmed', async ([source, limit]) => {
    const program = await python(`if input() == 'ok': exit()\nprint('before', end='')\n${source}`);
    const run = await play(program, ['bad'], { seconds: limit === 'time' ? 0.1 : 20, memoryMib: 60, outputMib: 0.001 });
    expect(run).toMatchObject({
      end: { kind: 'over-limit', limit },
      closing: expect.stringMatching(/^before[♥x\n]*$/),
    });
    expect((await play(program, ['ok'])).end).toMatchObject({ kind: 'exited', code: 0 });
  });

  test.for([
    `open('data.txt', 'w').write('DATA')`,
    `os.mkdir('new'); open(os.environ['TMPDIR'] + '/left', 'w')`,
    `os.makedirs('closed/in'); os.chmod('closed', 0)`,
    `os.remove('data.txt'); os.remove('a.py')`,
  ])('the next case sees nothing of %s', async (mischief) => {
    const source = `import os\nprint(open('data.txt').read(), sorted(os.listdir()), os.listdir(os.environ['TMPDIR']))\n${mischief}`;
    const program = await ready({ 'game/a.py': source, 'game/data.txt': 'data' }, options);
    for (const _ of [1, 2, 3]) {
      expect(await play(program)).toMatchObject({ closing: "data ['a.py', 'data.txt'] []\n", end: { code: 0 } });
    }
  });

  test.for([
    ['prints a lot', `print('♥' * 30000)`, 'waiting'],
    ['leaves a file', `open('left', 'w')`, 'waiting'],
    ['closes its folder', `os.mkdir('in'); os.chmod('in', 0)`, 'waiting'],
    ['crashes', '1 / 0', 'exited'],
    ['is killed', 'os.abort()', 'killed'],
    ['floods', `while True: print('x' * 999)`, 'over-limit'],
    ['hangs', 'while True: pass', 'over-limit'],
  ] as const)('a script gets the same run before and after one that %s', async ([, line, end]) => {
    const program = await python(`import random; print(random.random(), os.listdir())\nwhile True: exec(input('? '))`);
    const turns = (...input: string[]): Script => ({ kind: 'turns', input });
    const whole: Script = { kind: 'whole', input: 'print(2)\nexit(4)\n' };
    const scripts = [turns('print(1)'), whole, turns(line, 'print(3)'), turns(), turns('print(1)')];
    const limits = { seconds: 0.5, memoryMib: 200, outputMib: 0.2 };
    const runs = dialoguesOf(await Promise.all(scripts.map((script) => program.play(script, limits))));
    expect(runs.map((run) => run.end.kind)).toEqual(['waiting', 'exited', end, 'waiting', 'waiting']);
    expect(runs[4]).toEqual(runs[0]);
  });

  test("a pupil's own json.py is imported, though the launcher uses Python's", async () => {
    const program = await ready({ 'main.py': 'import json; print(json.MINE)', 'json.py': 'MINE = 1' }, options);
    expect((await play(program)).closing).toBe('1\n');
  });
}
