import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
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
  expect([...new Set(inputsOf(suiteIn(page)))].sort()).toEqual(['1', '2', '3', '4', '6']);
});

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

test('the teacher is warned if marking has no other tests', async () => {
  const warnings = [];
  await pageOf(parityWith('generate: false'), { onWarning: (text) => warnings.push(text) });
  expect(warnings).toContainEqual(expect.stringContaining('the page has every test that you mark by'));
});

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

test("work is kept under one key when the statement changes, and another for another exercise's", async () => {
  const keyOf = async (yaml, files) => editedIn(await pageOf(parityWith(yaml, files))).key;
  const key = await keyOf('', {});
  expect(await keyOf('statement: a.md\noutOf: 5', { 'a.md': 'Mended.' })).toBe(key);
  expect(await keyOf('', { 'model.pseudo': parity('Pair'), 'cases/even.out': 'Number?\nPair\n' })).not.toBe(key);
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
