import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withScheme } from '../../src/core/marking/with-scheme.js';
import { loadNamedAssignment, loadNamedExercise } from '../../src/node/exercise/named.js';
import { sharedPage } from '../../src/node/share/share.js';
import { questjudge } from '../support/command.js';
import { exerciseWith, GREETER, GREETING } from '../support/exercise.js';
import { folderWith } from '../support/folder.js';
import { parity, parityExercise } from '../support/parity.js';
import { partsOf, readable } from './parts.js';

const pageOf = (folder: string, options = {}) =>
  sharedPage(
    loadNamedAssignment(folder, () => {}),
    options,
  );
const suiteIn = (page: string) => JSON.parse(partsOf(page)['tasks.json'].toString())[0].suite;
const editedIn = (page: string) => JSON.parse(decodeURIComponent(/data-task="([^"]*)"/.exec(page)[1]));
const inputsOf = ({ tests }) => tests.map(({ expected }) => expected.turns.map(({ input }) => input).join());

const PAIRS = { 'cases/even.in': '4\n', 'cases/even.out': 'Number?\nEven\n' };
const parityWith = (yaml: string, files = {}) =>
  exerciseWith(`solution: model.pseudo\n${yaml}`, { 'model.pseudo': parity(), ...PAIRS, ...files });

const GATE = `# The porter knows a zebra.
word = input("Word? ")
tariff = 7919
if word == "swordfish":
    print("Welcome, admiral", tariff, open("note.txt").read())
elif len(word) > 4:
    print("Too long")
else:
    print("Unknown", word)
`;

test('a page holds nothing of the model answer, a hidden case or its files, even where the search finds them', async () => {
  const folder = exerciseWith('hidden: [secret]\ninputs: [{ typed: [swordfish], counts: true }]', {
    'model.py': GATE,
    'files/note.txt': 'ordinary',
    'cases/short.txt': 'Word? cat\nUnknown cat\n',
    'cases/long.txt': 'Word? elephants\nToo long\n',
    'cases/secret.txt': 'Word? swordfish\nWelcome, admiral 7919 marmalade\n',
    'cases/secret.files/note.txt': 'marmalade',
  });
  const page = await pageOf(folder);
  expect(readable(page)).toMatch(/elephants[\s\S]*ordinary/);
  expect(readable(page)).not.toMatch(/zebra|swordfish|admiral|tariff|7919|marmalade|porter|model\.py|questjudge-test/i);
  const { criteria, tests } = suiteIn(page);
  expect(criteria.find(({ id }) => id === 'secret').kind).toBe('teacher');
  expect(tests.filter(({ isGenerated }) => isGenerated).length).toBeGreaterThan(3);
  expect(Buffer.byteLength(page)).toBeLessThan(12e6);
});

test("no generated test has a hidden input, though the exercise's answers and inputs include it", async () => {
  const files = { 'cases/big.in': '5\n', 'cases/big.out': 'Number?\nOdd\n' };
  const page = await pageOf(
    parityWith(
      'hidden: [big]\ninputs: [{ typed: ["5"], counts: true }]\ngenerate: { answers: { "*": { from: 1, to: 6 } } }',
      files,
    ),
  );
  const inputs = new Set(inputsOf(suiteIn(page)));
  expect(inputs).not.toContain('5');
  expect(inputs.size).toBeGreaterThan(1);
});

const guesser = (secret, reply, usual = '"No"') =>
  `while True:\n    g = input("Guess: ")\n    print(${reply} if g == "${secret}" else ${usual})\n`;

test.for([
  ['a number with a reply of its own', '42', 'The treasure is under the oak', ['No', 'No']],
  ['a reply in the usual words', '42', 'Code 7919', ['Code 30', 'Code 50'], '"Code " + g'],
  ['a letter', 'x', 'No', ['No', 'No']],
])('no generated test shows, after another line, a hidden case that has %s', async ([, secret, reply, usual, code]) => {
  const folder = exerciseWith(`hidden: [h]\ninputs: [{ typed: ["37", "${secret}"], counts: true }]`, {
    'model.py': guesser(secret, `"${reply}"`, code),
    'cases/a.txt': `Guess: 30\n${usual[0]}\nGuess: 50\n${usual[1]}\n`,
    'cases/h.txt': `Guess: ${secret}\n${reply}\n`,
  });
  const page = await pageOf(folder);
  expect(readable(page)).not.toMatch(new RegExp(`treasure|7919|"${secret}"|[[,]${secret}[,\\]]`));
  expect(suiteIn(page).tests.length).toBeGreaterThan(10);
});

const DAYS = '[31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]';
const MONTH = `print("Days:", ${DAYS}[int(input("Month: ")) - 1])\n`;
const linesOf = (tests) => new Set(tests.flatMap(({ expected }) => expected.turns.map(({ input }) => input)));

test.for([
  ['once', MONTH, 'Month: 1\nDays: 31\n', 4],
  ['in a loop', `while True:\n    ${MONTH}`, 'Month: 1\nDays: 31\nMonth: 2\nDays: 28\n', 2],
])(
  'where one of twelve months is asked for %s, marking asks for some that the page lacks',
  async ([, model, text, least]) => {
    const folder = exerciseWith('generate: { answers: { Month: { from: 1, to: 12 } } }', {
      'model.py': model,
      'cases/a.txt': text,
    });
    const { tests, openTests } = suiteIn(await pageOf(folder));
    const shown = linesOf([...tests, ...openTests]);
    const marked = await withScheme(
      loadNamedExercise(folder, () => {}),
      {},
      async ({ suite }) => linesOf(suite.tests),
    );
    expect([...marked].filter((month) => !shown.has(month)).length).toBeGreaterThanOrEqual(least);
    expect(shown.size).toBeGreaterThan(6);
  },
);

test('no generated test makes a hidden call', async () => {
  const folder = exerciseWith('hidden: [edge]', {
    'model.py': 'def adult(age):\n    return age >= 18\n',
    'cases/plain.calls': '>>> adult(3)\nFalse\n>>> adult(40)\nTrue\n',
    'cases/edge.calls': '>>> adult(17)\nFalse\n>>> adult(18)\nTrue\n',
  });
  const page = await pageOf(folder);
  expect(suiteIn(page).tests.length).toBeGreaterThan(5);
  expect(readable(page)).not.toMatch(/adult\(1[78]\)/);
});

test("its tests are drawn with another seed than marking's, and are the same each time", async () => {
  const folder = parityWith('generate: { answers: { "*": { from: 1, to: 100000 } } }');
  const page = await pageOf(folder);
  const marking = await withScheme(
    loadNamedExercise(folder, () => {}),
    {},
    async ({ suite }) => inputsOf(suite),
  );
  const own = inputsOf(suiteIn(page));
  expect(own.filter((input) => !marking.includes(input)).length).toBeGreaterThan(own.length / 2);
  expect(await pageOf(folder)).toBe(page);
});

test.for(['generate: false', 'generate: { answers: { "*": { from: 4, to: 4 } } }'])(
  'with %j, the teacher is warned that marking has no other tests',
  async (yaml) => {
    const warnings = [];
    await pageOf(parityWith(yaml), { onWarning: (text) => warnings.push(text) });
    expect(warnings).toContainEqual(expect.stringContaining('the page has every test that you mark by'));
  },
);

test('a pseudocode page has no Python, is under 1 MB, and holds the licences of what it bundles', async () => {
  const page = await pageOf(parityExercise());
  expect(Object.keys(partsOf(page))).toEqual(['page.js', 'judge.js', 'tasks.json']);
  expect(Buffer.byteLength(page)).toBeLessThan(1e6);
  for (const name of ['questjudge', '@codemirror/view', 'web-tree-sitter', 'zod'])
    expect(page).toContain(`${name} (MIT)`);
});

test('a statement is Markdown, in which HTML stays text and only its own pictures are shown', async () => {
  const statement = [
    '# Parity',
    'Say **Even** or `Odd`. <script>alert(1)</script> [Go](javascript:alert(1))',
    '![A dot](my%20dot.png) ![The answer](model.pseudo) ![Far](https://example.invalid/a.png)',
  ].join('\r\n\r\n');
  const files = { 'task.md': Buffer.from(`\ufeff${statement}`, 'utf16le'), 'my dot.png': 'dot' };
  const warnings = [];
  const page = await pageOf(parityWith('title: Parity\nstatement: task.md', files), {
    onWarning: (text) => warnings.push(text),
  });
  const shown = page.slice(page.indexOf('<h2>Your task'), page.indexOf('<h2>Examples'));
  expect(shown).toContain('<strong>Even</strong> or <code>Odd</code>. &lt;script&gt;');
  expect(shown).not.toMatch(/<script|href=|Parity|example\.invalid/);
  expect(shown.match(/<img[^>]*>/g)).toEqual(['<img alt="A dot" src="data:image/png;base64,ZG90">']);
  expect(warnings.slice(0, 2)).toEqual([
    expect.stringContaining('"model.pseudo" is left out'),
    expect.stringContaining('a.png'),
  ]);
});

test("a statement's comments are left out, but not its code", async () => {
  const text =
    'Say it. <!-- a zebra -->\n\n<!--\nOne\n\n`zebra` more\n-->\n\nType `<!-- a -->`\n\n```\n<!-- b -->\n```\n';
  const shown = readable(await pageOf(parityWith('statement: task.md', { 'task.md': text })));
  expect(shown).not.toContain('zebra');
  expect(shown).toMatch(/Say it\..*&lt;!-- a --.*&lt;!-- b --/s);
});

test('a statement in plain text keeps its signs', async () => {
  const page = await pageOf(parityWith('statement: task.txt', { 'task.txt': 'Print a*b*c and __name__.' }));
  expect(page).toContain('Print a*b*c and __name__.');
});

test.for([
  ['', ['task.pseudo']],
  ['file: parity', ['parity.pseudo']],
  ['file: Parity.pseudocode', ['Parity.pseudocode']],
])('with %j, a program is saved as %j', async ([yaml, names]) => {
  expect(editedIn(await pageOf(parityWith(yaml))).files.map(({ name }) => name)).toEqual(names);
});

test("work is kept under one key when the exercise is edited, and another for its twin's", async () => {
  const [folder, twin] = [parityWith(''), join(folderWith(), 'task')];
  cpSync(folder, twin, { recursive: true });
  const keyOf = async (place) => editedIn(await pageOf(place)).key;
  const key = await keyOf(folder);
  writeFileSync(join(folder, 'cases/a.in'), '7\n');
  writeFileSync(join(folder, 'cases/a.out'), 'Number?\nOdd\n');
  appendFileSync(join(folder, 'exercise.yaml'), '\ntitle: Odd or even\n');
  expect(await keyOf(folder)).toBe(key);
  expect(await keyOf(twin)).not.toBe(key);
});

test("a task that starts from another task's model answer is refused", async () => {
  const folder = folderWith({ 'exercise.yaml': 'tasks: [one, two]' });
  cpSync(parityWith(''), join(folder, 'one'), { recursive: true });
  const files = { 'a.pseudo': parity(), 'model.pseudo': parity('Pair'), 'cases/even.out': 'Number?\nPair\n' };
  cpSync(parityWith('starter: a.pseudo', files), join(folder, 'two'), { recursive: true });
  await expect(pageOf(folder)).rejects.toThrow(
    /two.exercise.yaml:2: the starter holds the whole model answer of "one"/,
  );
});

const ADA = { 'cases/ada.txt': GREETING };
test.for([
  [
    'a driver',
    'driver: main.py',
    { ...ADA, 'main.py': 'import model\n' },
    /yaml:1: a page would have to hold the driver/,
  ],
  [
    'another language',
    'solution: a.c',
    { ...ADA, 'a.c': 'int main(){}' },
    /yaml:1: .* this is in C; .* add --language/,
  ],
  ['calls in JavaScript', 'solution: a.js', { 'a.js': 'f=1', 'cases/a.calls': '>>> f\n1\n' }, /calls only in Python/],
  ['a PDF for a statement', 'statement: t.pdf', { ...ADA, 't.pdf': '%PDF-1.4' }, /yaml:1: a page can't show a .pdf/],
  ['only hidden cases', 'hidden: ["*"]', ADA, /yaml:1: every case is hidden/],
  ['its answer as the starter', 'starter: model.py', ADA, /yaml:1: the starter holds the whole model answer/],
  ['its answer among its files', '', { ...ADA, 'files/copy.txt': GREETER }, /a data file holds the whole model answer/],
  [
    'a file that only the model answer has',
    'solution: model',
    { ...ADA, 'model/a.py': `open("words.txt").read()\n${GREETER}`, 'model/words.txt': 'a' },
    /reads "words.txt", which a page would lack; move it to files/,
  ],
])('an exercise with %s is refused', async ([, yaml, files, message]) => {
  await expect(pageOf(exerciseWith(yaml, files))).rejects.toThrow(message);
});

test('the command replaces only an unedited page that it wrote', async () => {
  const [folder, cwd] = [parityExercise(), folderWith({ 'mine.html': '<p>Mine</p>' })];
  const share = (...args) => questjudge(['share', folder, '--out', ...args], { cwd });
  const refusal = { exitCode: 2, stderr: expect.stringContaining('add --force') };
  expect(await share('mine.html')).toMatchObject(refusal);
  expect(readFileSync(join(cwd, 'mine.html'), 'utf8')).toBe('<p>Mine</p>');
  expect(await share('mine.html', '--force')).toMatchObject({ exitCode: 0, stdout: '' });
  writeFileSync(join(cwd, 'mine.html'), readFileSync(join(cwd, 'mine.html'), 'utf8').replaceAll('\n', '\r\n'));
  expect(await share('mine.html')).toMatchObject({ exitCode: 0 });
  appendFileSync(join(cwd, 'mine.html'), '<p>Good luck</p>');
  expect(await share('mine.html')).toMatchObject(refusal);
  expect(await share('.')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('this is a folder') });
  expect(await share('page')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('ends in .html') });
  expect(await share(join(folder, 'cases/a.html'))).toMatchObject({ exitCode: 2 });
  expect(existsSync(join(folder, 'cases/a.html'))).toBe(false);
});
