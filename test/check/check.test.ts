import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeEach, describe, expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { cli, questjudge, root } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

const right = (name) => join(root, 'fixtures/feud/solutions/right', name);
const wrong = (name) => join(root, 'fixtures/feud/solutions/wrong', name);
const typical = readFileSync('fixtures/feud/cases/typical.txt', 'utf8');
const evaluate = readFileSync('fixtures/feud/reference-cases/evaluate.txt', 'utf8').replaceAll(
  'dandylion',
  'dandelion',
);
const GREET = 'print("Hello", input("Name? "))\n';

beforeEach((context) => needs(context, 'python3'));

/** Checks the cases among some files against main.py, or whatever the arguments name. */
async function run(files, args = [], options = {}) {
  const cwd = folderWith(files);
  const command = 'main.py' in files && !args.includes('--') ? ['--', 'python3', 'main.py'] : [];
  return { cwd, ...(await questjudge(['check', '.', ...args, ...command], { cwd, ...options })) };
}

async function verdicts(files, args = []) {
  const { stdout } = await run(files, ['--format', 'json', ...args]);
  return Object.fromEntries(JSON.parse(stdout).cases.map(({ name, verdict }) => [name, verdict]));
}

describe.for([[[]], [['--no-probe']]])('with the flags %j', ([flags]) => {
  test.for([
    ['Python', undefined, ['python3', right('feud.py')]],
    ['Python with a bare except', undefined, ['python3', right('bare-except.py')]],
    ['JavaScript', undefined, ['node', right('feud.js')]],
    ['Go', ['go', 'build', '-o', 'feud', right('feud.go')], ['./feud']],
    ['C', ['gcc', '-o', 'feud', right('feud.c')], ['./feud']],
    ['Java', ['javac', '-d', '.', right('Feud.java')], ['java', 'Feud']],
  ])('a right program in %s passes both published transcripts', async ([, build, command], context) => {
    const cwd = folderWith({ 'cases/typical.txt': typical, 'cases/evaluate.txt': evaluate });
    if (build) {
      needs(context, build[0]);
      await execa(build[0], build.slice(1), { cwd });
    }
    const { stdout, exitCode } = await questjudge(['check', 'cases', ...flags, '--', ...command], { cwd });
    expect({ stdout, exitCode }).toEqual({ stdout: '✓ evaluate\n✓ typical\n\n2 of 2 passed\n', exitCode: 0 });
  });

  test.for([
    ['python3', wrong('added-reply.py')],
    ['python3', wrong('keeps-cast-spell.py')],
    ['node', wrong('../right/feud.js'), 'x'],
  ])('wrong behaviour is WA: %s %s', async ([program, file, isCaseWrong]) => {
    const text = readFileSync('fixtures/feud/cases/cast-uses-spell.transcript', 'utf8');
    const files = { 'a.transcript': isCaseWrong ? text.replace('toadflex found.\n', '') : text };
    expect(await verdicts(files, [...flags, '--', program, file])).toEqual({ a: 'WA' });
  });
});

describe('a pasted transcript', () => {
  test('may have blank lines, typography, UTF-16 and an open prompt', async () => {
    const worn = `${typical}Forage herb, brew or cast a spell? f/b/c :`
      .replaceAll('\n', ' \r\n\r\n')
      .replace("'", '’')
      .replace(/ :/g, '\u00a0: ');
    expect(
      await verdicts({ 'a.txt': Buffer.from(`\ufeff${worn}`, 'utf16le') }, ['--', 'python3', right('feud.py')]),
    ).toEqual({ a: 'AC' });
  });

  test('is split by the program itself when nothing else knows it', async () => {
    const files = {
      'main.py': 'print("Hi")\nprint(int(input("Number 1: ")) + int(input()))',
      'a.txt': 'Hi\nNumber 1: –2\n5\n3\n',
      'b.transcript': 'Hi\nNumber 1: 2\n5\n8\n',
    };
    expect(await verdicts(files)).toEqual({ a: 'AC', b: 'WA' });
  });

  test('shows its own mistakes when there is no command', async () => {
    const { stdout, exitCode } = await run({ 'a.txt': typical.replace('Cannot find herb.', 'mint found.') });
    expect(stdout).toMatch(
      /a\.txt:15: This line is wrong\.[\s\S]*expected {2}mint found\.[\s\S]*actual {4}Cannot find herb\./,
    );
    expect(exitCode).toBe(1);
  });

  test('that can’t be split says where, and the other cases still run', async () => {
    const { stdout, stderr, exitCode } = await run({
      'a.txt': typical.replace('to cast? :', 'to kast? :'),
      'b.txt': typical,
    });
    expect(stderr).toMatch(/^a\.txt:11: can't tell what was typed: .* mark what was typed with << and >> .*\n$/);
    expect({ stdout, exitCode }).toEqual({ stdout: '✗ a: not judged\n✓ b\n\n1 of 2 passed\n', exitCode: 2 });
  });

  test('can’t be split by a program that holds back its prompts', async () => {
    const files = { 'main.py': 'print("Key:", input())', 'a.txt': 'Key: 1\n1\n', 'b.txt': 'x\nKey: x\n' };
    expect(await verdicts(files)).toEqual({ a: 'JE', b: 'AC' });
  });

  test('is never passed by a program that only reads', async () => {
    for (const source of ['while True: input()', 'input(); input()', 'input("N? "); input()'])
      expect(await verdicts({ 'main.py': source, 'a.txt': 'N? 1\n2\n' })).toEqual({ a: 'JE' });
  });
});

test('a pair gets all of its input and then its end, with empty lines kept, however the files were saved', async () => {
  const files = {
    'main.py': 'import sys\nprint([len(line) for line in sys.stdin.read().splitlines()], end="")',
    'deep/1.in': '\ufeffab\r\n\r\nc',
    'deep/1.ans': Buffer.from('\ufeff[2, 0, 1]\r\n', 'utf16le'),
    '2.in': 'a\n',
    '2.out': '[2]\n',
  };
  expect(await verdicts(files)).toEqual({ 'deep/1': 'AC', 2: 'WA' });
});

test('validator flags compare raw bytes, and may be empty', async () => {
  const files = {
    'main.py': 'import sys\nsys.stdout.buffer.write(b"PI\\n3.1 \\xff")',
    'a.in': '',
    'a.ans': Buffer.from('pi 3.14 \xff\n', 'latin1'),
  };
  expect(await verdicts(files, ['--validator-flags', ''])).toEqual({ a: 'WA' });
  expect(await verdicts(files, ['--validator-flags', 'float_tolerance 0.1'])).toEqual({ a: 'AC' });
});

test.each([
  ['reads all of its input first', 'import sys\nfor line in sys.stdin.read().split(): print(2 * int(line))', 'AC'],
  ['reads all of its input first, and is wrong', 'import sys\nfor line in sys.stdin.read().split(): print(line)', 'WA'],
  ['reads and never prints', 'import sys\nsys.stdin.read()', 'WA'],
])('a program that %s is judged on its whole output', async (_, source, verdict) => {
  expect(await verdicts({ 'main.py': source, 'a.transcript': '<<1>>\n2\n<<2>>\n4\n' })).toEqual({ a: verdict });
});

test.each([
  ['reads nothing', 'print("A? B? 3")', 'WA'],
  ['reads one line of two', 'input(); print("A? B? 3")', 'WA'],
  ['reads both', 'input(); input(); print("A? B? 3")', 'AC'],
  ['adds a question', 'input(); input(); print("A? B? 3\\nWhy?")', 'WA'],
  ['then crashes', 'input(); input(); print("A? B? 3\\nA? "); 1 / 0', 'RE'],
])('a program that prints only as it ends, and %s: %s', async (_, source, verdict) => {
  expect(await verdicts({ 'main.py': source, 'a.transcript': 'A? <<1>>\nB? <<2>>\n3\n' })).toEqual({ a: verdict });
});

test('a line too many from a program with threads is not taken for a prompt that met the end of input', async () => {
  const source = `import threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
try:
    while True: print(input("Go? "), "1 > 0", sep="\\n")
except EOFError: print()`;
  expect(await verdicts({ 'main.py': source, 'a.transcript': 'Go? <<1>>\n1\n' })).toEqual({ a: 'WA' });
});

test('a program that visibly asks after it has read does not pass', async () => {
  const source = 'while True: print("Name? Hello", input())';
  const files = { 'main.py': source, 'a.transcript': 'Name? <<Ann>>\nHello Ann\nName? <<Bo>>\nHello Bo\n' };
  expect(await verdicts(files)).toEqual({ a: 'WA' });
});

test('each limit gives its verdict, in order, within a screen, and one bad case stops no other', async () => {
  const source = `match input():
    case "time":
        while True: pass
    case "memory": hoard = [bytearray(b"x") * 10**7 for _ in range(500)]
    case "output":
        while True: print("ok\\x1b[2J" * 500)
    case "crash": raise ValueError("\\x1b[31mno luck")
print("ok")`;
  const names = ['crash', 'fine', 'memory', 'output', 'time'];
  const files = {
    'main.py': source,
    ...Object.fromEntries(names.map((name) => [`${name}.transcript`, `<<${name}>>\nok\n`])),
  };
  const { stdout } = await run(files, ['--time-limit', '1', '--memory-limit', '100', '--output-limit', '1']);
  expect(stdout.match(/^[✓✗] .*/gm)).toEqual([
    '✗ crash: crashed',
    '✓ fine',
    '✗ memory: too much memory',
    '✗ output: too much output',
    '✗ time: too slow',
  ]);
  expect(stdout).toContain('ValueError: \\x1b[31mno luck');
  expect(stdout).not.toContain('\x1b');
  expect(Math.max(...stdout.split(/^[✓✗]/m).map((report) => report.split('\n').length))).toBeLessThan(24);
});

test('a failure shows its place, the turns before it and the very difference', async () => {
  const { stdout, exitCode } = await run({
    'main.py': GREET.replace('Hello', 'Hello\\t'),
    'a.transcript': 'Name? <<Ann>>\nHello Ann\n',
  });
  expect(stdout.split('\n').slice(0, 6)).toEqual([
    '✗ a: wording differs',
    '  a.transcript:2: This line differs in its spacing.',
    '  │ Name? <<Ann>>',
    '  expected  Hello Ann',
    '  actual    Hello\\t Ann',
    '                 ^^',
  ]);
  expect(exitCode).toBe(1);
});

test('wording passes only when it is accepted, and an early end says so', async () => {
  expect(
    (await run({ 'main.py': GREET, 'a.transcript': 'Who? <<Ann>>\nHello Ann\n' }, ['--accept-wording'])).exitCode,
  ).toBe(0);
  const { stdout, exitCode } = await run(
    { 'main.py': GREET, 'a.transcript': 'Name? <<Ann>>\nHello Ann\nName? <<Bo>>\n' },
    ['--accept-wording'],
  );
  expect([stdout, exitCode]).toEqual([expect.stringContaining('a.transcript:3: The program ended too soon.'), 1]);
});

test.each([
  [{ 'notes.md': '' }, [], 2, /there is no case in this folder/],
  [{ 'a.transcript': '\n' }, ['--', 'true'], 2, /^a.transcript:1: this transcript is empty/],
  [{ 'a.transcript': 'x<<y>>\n' }, [], 2, /nothing to check this against/],
  [{ 'a.txt': typical.replace(/ :(.*)/g, ' :<<$1>>') }, [], 2, /^a.txt:1: markers are read only in a .transcript/],
  [{ 'a.txt': typical }, ['--time-limit', 'soon'], 2, /must be a number/],
  [{ 'a.txt': typical }, ['--', 'no-such-program'], 3, /no-such-program/],
])('bad usage %# is one line and its exit code', async (files, args, code, message) => {
  const { stderr, exitCode } = await run(files, args);
  expect([stderr, exitCode]).toEqual([expect.stringMatching(message), code]);
});

test.each([
  ['nothing to check against', {}, [], 2],
  ['nothing to check some cases against', { 'c.txt': typical }, [], 2],
  ['a missing command', {}, ['--', 'no-such-program'], 3],
])('%s is said once, not for each case', async (_, more, args, code) => {
  const files = { 'a.in': 'x\n', 'a.ans': 'x\n', 'b.in': 'y\n', 'b.ans': 'y\n', ...more };
  const { stderr, exitCode } = await run(files, args);
  expect([stderr, exitCode]).toEqual([expect.stringMatching(/^.+\n$/), code]);
});

describe('whatever the program prints', () => {
  const files = {
    'main.py':
      'import sys\nsys.stdout.buffer.write(b"\\x00\\x1b[0m\\xff]]><&\\xef\\xbf\\xbf\\nnot ok 9\\n" if input() == "x" else b"ok\\n")',
    'a # TODO.transcript': '<<x>>\nok\n',
    'b.transcript': '<<y>>\nok\n',
  };

  test('prove reads the TAP', async (context) => {
    needs(context, 'prove');
    const cwd = folderWith({ 'out.tap': (await run(files, ['--format', 'tap'])).stdout });
    const { stdout } = await execa('prove', ['--exec', 'cat', 'out.tap'], { cwd, reject: false });
    expect(stdout).toMatch(/Tests: 2 Failed: 1\)\n {2}Failed test: {2}1\nFiles/);
  });

  test('xmllint reads the JUnit', async (context) => {
    needs(context, 'xmllint');
    const input = (await run(files, ['--format', 'junit'])).stdout;
    expect(
      (await execa('xmllint', ['--xpath', 'concat(count(//testcase), //failure/@type)', '-'], { input })).stdout,
    ).toBe('2WA');
  });

  test('GitHub gets one annotation, and JSON stays JSON', async () => {
    const { stdout, stderr } = await run(files, ['--format', 'json'], { env: { GITHUB_ACTIONS: 'true' } });
    expect(JSON.parse(stdout)).toMatchObject({ version: 1, passed: false });
    expect(stderr).toMatch(
      /^::error file=a # TODO.transcript,line=2,title=a # TODO%3A wrong answer::This line is wrong.%0A.*\n$/,
    );
  });
});

test('colour is for a terminal, unless NO_COLOR is set', async (context) => {
  needs(context, 'script');
  const inTerminal = async (env) =>
    (
      await execa('script', ['-qec', `node "${cli}" check feud`, '/dev/null'], {
        env: { TERM: 'xterm', ...env },
        input: '',
      })
    ).stdout;
  expect(await inTerminal({})).toContain('\x1b[32m✓');
  expect(await inTerminal({ NO_COLOR: '1' })).not.toContain('\x1b');
});

describe('--update', () => {
  test('rewrites each form, keeping its inputs and its line ends', async () => {
    const files = {
      'main.py': GREET,
      'a.transcript': 'Who?<<Ann>>\r\nHi\r\n[[exit 0]]\r\n',
      'b.txt': 'Name? Bo\nHi\n',
      'c.in': 'Cy\n',
      'c.out': '\ufeffHi\r\n',
    };
    const { cwd, exitCode } = await run(files, ['b.txt', '--update']);
    expect(['a.transcript', 'b.txt', 'c.out'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([
      'Name? <<Ann>>\r\nHello Ann\r\n[[exit 0]]\r\n',
      'Name? Bo\nHello Bo\n',
      '\ufeffName? Hello Cy\r\n',
    ]);
    expect([exitCode, readdirSync(cwd).sort()]).toEqual([0, Object.keys(files).sort()]);
    expect((await questjudge(['check', '.', '--', 'python3', 'main.py'], { cwd })).exitCode).toBe(0);
  });

  test.each([
    ['requirements.txt', 'flask\nrequests\n', GREET.replace('"Name? "', ''), []],
    ['typed00.txt', '4\n', 'print(2 * int(input()))', []],
    ['typed01.txt', 'mage\nIda\n9\n9\n9\n1\nstatus\n', '[input() for _ in range(7)]; print("Ida: 9/9 HP")', []],
    ['typed02.txt', '4\n', 'print(2 * int(input()))', ['--exercise', 'task']],
  ])('leaves a %s that it only found in a folder, and says why', async (name, text, source, flags) => {
    const files = { 'main.py': source, [name]: text, 'task/exercise.yaml': 'solution: ../main.py' };
    const { cwd, stdout, exitCode } = await run(files, ['--update', ...flags]);
    expect([readFileSync(join(cwd, name), 'utf8'), exitCode]).toEqual([text, 1]);
    expect(stdout).toMatch(new RegExp(`${name}:.*not updated, as it has no marker and no reference recognises it`));
  });

  test('rewrites a pasted transcript in a folder if a reference recognises it', async () => {
    const files = { 'a.txt': typical.replace('Cannot find herb.', 'No.') };
    const { cwd } = await run(files, ['--update', '--', 'python3', right('feud.py')]);
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(typical);
  });

  test.each([
    ['crashes', `${GREET}${GREET}1 / 0`],
    ['passes a limit', `${GREET}${GREET}while True: print("x" * 9999)`],
    ['leaves input unread', GREET],
  ])('refuses a run that %s', async (_, source) => {
    const text = 'Name? <<Ann>>\nHi\nName? <<Bo>>\n';
    const { cwd, stdout, exitCode } = await run({ 'main.py': source, 'a.transcript': text }, ['--update']);
    expect([readFileSync(join(cwd, 'a.transcript'), 'utf8'), exitCode]).toEqual([text, 1]);
    expect(stdout).toContain('The case was not updated');
  });

  test.each([
    [
      'a prompt that the reference lacks',
      'a.txt',
      typical,
      readFileSync(right('feud.py'), 'utf8').replace('look for', 'find'),
    ],
    ['a line like a marker', 'a.transcript', 'Name? Ann\nHi\n', 'input("Name? "); print("<<WIN>>")'],
    ['no output', 'a.txt', 'Hi\n', ''],
    ['a carriage return', 'a.out', 'Hi\n', 'print("1\\r2")'],
    ['binary data', 'a.out', 'Hi\n', 'print("1\\0002")'],
  ])('refuses what the file would not give back: %s', async (_, name, text, source) => {
    const { cwd, stdout, exitCode } = await run({ 'main.py': source, 'a.in': '', [name]: text }, ['--update']);
    expect([readFileSync(join(cwd, name), 'utf8'), exitCode]).toEqual([text, 1]);
    expect(stdout).toContain('would not be read back');
  });
});

describe('record', () => {
  const record = (cwd, input, ...command) =>
    questjudge(['record', 'a.transcript', '--', 'python3', ...command], { cwd, input });

  test('saves piped answers without the open prompt, and won’t replace a file unasked', async () => {
    const cwd = folderWith();
    const { stdout } = await record(cwd, readFileSync('fixtures/feud/cases/typical.in'), right('feud.py'));
    expect(stdout).toBe(typical);
    expect((await record(cwd, 'z\n', right('feud.py'))).exitCode).toBe(2);
    expect(readFileSync(join(cwd, 'a.transcript'), 'utf8')).toBe(typical.replace(/ :(.*)/g, ' :<<$1>>'));
  });

  test('saves an end with its code, and nothing of a crash', async () => {
    const cwd = folderWith({ 'main.py': `${GREET}exit(int(input()))` });
    expect([(await record(cwd, 'Ann\nx\n', 'main.py')).exitCode, readdirSync(cwd)]).toEqual([1, ['main.py']]);
    await record(cwd, 'Ann\n4\n', 'main.py');
    expect(readFileSync(join(cwd, 'a.transcript'), 'utf8')).toBe('Name? <<Ann>>\nHello Ann\n<<4>>\n[[exit 4]]\n');
  });

  test('lets a person play in a terminal', async (context) => {
    needs(context, 'script');
    const cwd = folderWith({ 'main.py': `while True: ${GREET}` });
    const child = execa('script', ['-qec', `node "${cli}" record a.transcript -- python3 main.py`, '/dev/null'], {
      cwd,
    });
    const keys = ['Ann\n', '\x04'];
    child.stdout.on('data', (text) => String(text).endsWith('? ') && child.stdin.write(keys.shift()));
    await child;
    expect(readFileSync(join(cwd, 'a.transcript'), 'utf8')).toBe('Name? <<Ann>>\nHello Ann\n');
  });
});

test('pseudocode is checked like any other program', async () => {
  const files = {
    'ok.pseudo': 'INPUT "Name? " name\nOUTPUT "Hello ", name',
    'bad.pseudo': 'IF',
    'a.transcript': 'Name? <<Ann>>\nHello Ann\n',
  };
  expect([await verdicts(files, ['--', 'ok.pseudo']), await verdicts(files, ['--', 'bad.pseudo'])]).toEqual([
    { a: 'AC' },
    { a: 'CE' },
  ]);
});

test('the library checks in one call', async () => {
  const { passed, cases } = await check('fixtures/feud/cases/cast-uses-spell.transcript', {
    command: ['python3', wrong('keeps-cast-spell.py')],
  });
  expect([passed, cases]).toMatchObject([
    false,
    [{ name: 'cast-uses-spell', verdict: 'WA', line: 15, failure: { actual: 'sprites has been cast.' } }],
  ]);
  await expect(check('nowhere')).rejects.toMatchObject({ name: 'InputError', file: 'nowhere' });
});
