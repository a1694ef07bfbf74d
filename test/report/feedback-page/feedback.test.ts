import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { applyDecisions } from '../../../src/core/marking/decisions/apply-decisions.js';
import { readDecisions } from '../../../src/core/marking/decisions/read-decisions.js';
import { PLAIN } from '../../../src/core/report/failure-text.js';
import { faultOf } from '../../../src/core/report/faults/fault-words.js';
import { nextSteps } from '../../../src/core/report/faults/next-steps.js';
import { feedbackPlaces } from '../../../src/core/report/feedback-page/feedback.js';
import { feedbackPage } from '../../../src/core/report/feedback-page/page.js';
import { gradescopeJson } from '../../../src/core/report/marks/gradescope.js';
import { marksText } from '../../../src/core/report/marks/text.js';
import { disk } from '../../../src/node/files/disk.js';
import { adviceFor } from '../../../src/node/school/hand-back/advice.js';
import { exerciseWith, marked } from '../../support/exercise.js';
import { folderWith } from '../../support/folder.js';
import { marks, pupil, UNDECIDED } from '../../support/marks.js';
import { needs } from '../../support/needs.js';

const ASK = 'age = int(input("Age? "))\n';
const MODEL = `${ASK}print("Adult" if age >= 18 else "Child")\n`;
const AGES = {
  'model.py': MODEL,
  'cases/e1.txt': 'Age? 18\nAdult\n',
  'cases/e2.txt': 'Age? 5\nChild\n',
  'cases/e3.txt': 'Age? 77\nAdult\n',
};
const JARGON = /exit code|did not compile|another situation|The case "|transcript/;

/** The words of a page, as it is read. */
function wordsOf(page: string) {
  const pieces = [];
  const onclosetag = (tag: string) => pieces.push(/^(h\d|p)$/.test(tag) ? ' ' : '');
  new Parser({ ontext: (piece) => pieces.push(piece), onclosetag }).end(page.slice(page.indexOf('<main>')));
  return pieces.join('').replace(/\s+/g, ' ');
}

async function feedbackOn(
  text: string,
  yaml = 'generate: false\ncompare: meaning',
  files: Record<string, string> = AGES,
  path = 'ann.py',
) {
  const { pupils, ...result } = await marked(exerciseWith(yaml, files), { [path]: text });
  const [submission] = result.submissions;
  const sources = [{ path, text }];
  const page = feedbackPage(result, submission, sources);
  const words = wordsOf(page);
  const reports = [words, gradescopeJson(result), marksText(result, PLAIN), adviceFor(result, submission)];
  const [steps, places] = [nextSteps(result, submission), feedbackPlaces(result, submission, sources)];
  return { result, submission, page, words, reports, steps, places };
}

function withPoints(result, criteria: string) {
  const text = `version: 1\nsubmissions:\n  ${result.submissions[0].name}: { criteria: { ${criteria} } }\n`;
  const decisions = readDecisions(disk, join(folderWith({ 'd.yaml': text }), 'd.yaml'), () => {});
  const decided = applyDecisions({ result, checksums: ['abc'], knownNames: [] }, decisions);
  return wordsOf(feedbackPage(decided, decided.submissions[0], []));
}

test("with outOf, a fault's cost is also given on the scale of the score", async (context) => {
  needs(context, 'python3');
  const { words } = await feedbackOn(`${ASK}print("Adult")\n`, 'generate: false\ncompare: meaning\noutOf: 12');
  expect(words).toMatch(/This cost (\d) points?, or \d+ of the 12 in your score/);
  const [, cost] = /or (\d+) of the 12/.exec(words);
  expect(words).toContain(`${12 - Number(cost)} out of 12`);
});

test('a program that ends before it reads is shown what it should have printed', async (context) => {
  needs(context, 'python3');
  const { pupils, ...result } = await marked('characters', { 'ann.py': 'print("hi")\n' });
  expect(wordsOf(feedbackPage(result, result.submissions[0], []))).toMatch(/ended too soon.*- Legolas: 90\/90 HP/);
});

test('a line that is marked for its style is a remark, and not an error', async (context) => {
  needs(context, 'python3');
  const text = readFileSync('fixtures/feud/solutions/right/feud.py', 'utf8').replace(/^ *#.*\n/gm, '');
  const { pupils, ...result } = await marked('feud', { 'ann.py': text });
  const places = feedbackPlaces(result, result.submissions[0], [{ path: 'ann.py', text }]);
  expect(new Set(places.map(({ isRemark }) => isRemark))).toEqual(new Set([true]));
});

test('one error that three inputs reach is one fault, in the same words in every report', async (context) => {
  needs(context, 'python3');
  const { page, words, reports, steps, places, submission } = await feedbackOn(`${ASK}print(total)\n`);
  const message = 'Python does not know the name total. Check its spelling, and that it is given a value first.';
  expect(steps).toEqual([`Line 2: ${message}`]);
  expect(places).toEqual([{ file: 'ann.py', line: 2, text: message }]);
  expect(faultOf(submission.criteria[1])).toEqual({ key: 'unknown-name', summary: steps[0] });
  expect(page.match(/NameError/g)).toHaveLength(1);
  expect(page).toMatch(/<details >.*NameError.*?<\/details>/s);
  expect(words).toMatch(/What to do next.*This cost 3 points: ?Typing "18" ?Typing "5" ?Typing "77".*Your points/);
  for (const report of reports) {
    expect(report).toContain(steps[0]);
    expect(report).not.toMatch(JARGON);
  }
});

test.for([
  ['ann.py', 'if True\n    pass\n', /^Line 1: A line that starts with if needs a colon/],
  ['ann.pseudo', 'INPUT Age\nOUTPUT (Age\n', /^Line 2: /],
  ['ann.py', `${ASK}raise SystemExit(1)\n`, /^When you type "18", /],
] as const)('no report speaks of compiling or exit codes: %s, %j', async ([path, text, step], context) => {
  needs(context, 'python3');
  const { reports, steps } = await feedbackOn(text, 'generate: false\ncompare: text', AGES, path);
  expect(steps[0]).toMatch(step);
  for (const report of reports) expect(report).not.toMatch(JARGON);
});

test('a wrong reply gives what was typed, both replies and the line that printed it', async (context) => {
  needs(context, 'python3');
  const { steps, places } = await feedbackOn(`${ASK}if age > 18:\n    print("Adult")\nelse:\n    print("Child")\n`);
  expect(steps).toEqual(['When you type "18", it should say "Adult", but it said "Child".']);
  expect(places).toEqual([{ file: 'ann.py', line: 5, text: `${steps[0]} This line printed that.` }]);
});

test.for([
  [
    `${ASK}print("Adult" if age > 99 else "Child")\nprint(age)\n`,
    'When you type "18", it should say "Adult", but it said "Child".',
  ],
  [`${ASK}print("No")\n`, 'When you type "18", it should say "Adult", but it said "No".'],
  [`${MODEL}print("Bye")\n`, 'When you type "18", there is an extra line: "Bye".'],
])('a fault that several tests show is told once: %j', async ([source, step], context) => {
  needs(context, 'python3');
  const { steps, submission } = await feedbackOn(source, 'generate: false\ncompare: text');
  expect(submission.criteria.filter(({ status }) => status === 'failed').length).toBeGreaterThan(1);
  expect(steps.filter((each) => each.includes(step.slice(-8)))).toEqual([step]);
});

test('a call is named in its title and its fault', async (context) => {
  needs(context, 'python3');
  const files = { 'model.py': 'def half(n):\n    return n / 2\n', 'cases/a.calls': '>>> half(3)\n1.5\n' };
  const wrong = await feedbackOn('def half(n):\n    return n // 2\n', undefined, files);
  expect(wrong.result.rubric[0]).toMatchObject({ id: 'a', title: 'Calling half(3)' });
  expect(wrong.steps).toEqual(['For half(3), it should return 1.5, but it returns 1.']);
  const crashing = await feedbackOn('\ndef half(n):\n    return n / 0\n', undefined, files);
  expect(crashing.steps[0]).toMatch(/^Line 3: This line divides by zero/);
});

test('a call on an object comes with those that led to it', () => {
  const before = ['half(2)', 'jar = Jar()', 'jar.add(2)', 'jar.size'].map((typed) => ({ text: '>>> ', typed }));
  const failure = { message: 'It returns the wrong value.', before, expected: 'returns 2', actual: 'returns 0' };
  expect(faultOf({ id: 'a', status: 'failed', score: 0, maxScore: 1, failure }).summary).toBe(
    'After jar = Jar() and jar.add(2), jar.size should return 2, but it returns 0.',
  );
});

test('a hidden case gives neither its input nor the line of its error', async (context) => {
  needs(context, 'python3');
  const source = `${MODEL}if age > 70:\n    int(f"x{age}")\n`;
  const { result, reports, places, steps } = await feedbackOn(source, 'generate: false\nhidden: [e3]');
  expect(result.rubric.slice(0, 3).map(({ title }) => title)).toEqual(['Typing "18"', 'Typing "5"', 'Hidden test 1']);
  expect([steps, places]).toEqual([['Your program did not pass a hidden test.'], []]);
  for (const report of reports) expect(report).not.toMatch(/77|Line 4/);
});

test.for([
  ['', /^With a colon at the end of line 2, it would get 2 of 3\.$/, 'After that, there is more to mend'],
  ['typoCost: 1', /^It was marked as if written with a colon/, 'a score of 1 out of 3, once 1 is taken off'],
] as const)(
  'a near miss comes first, with its line and what is left to mend: %j',
  async ([setting, step, more], context) => {
    needs(context, 'python3');
    const source = `${ASK}if age > 18\n    print("Adult")\nelse:\n    print("Child")\n`;
    const { steps, words } = await feedbackOn(source, `generate: false\ncompare: meaning\n${setting}`);
    expect(steps).toEqual([
      expect.stringMatching(step),
      'When you type "18", it should say "Adult", but it said "Child".',
    ]);
    expect(words).toContain(`What to do next ${steps[0]} You wrote: if age > 18 Change it to: if age > 18: `);
    expect(words).toContain(more);
  },
);

test('a scaled score says how it comes from the points', async (context) => {
  needs(context, 'python3');
  const { words } = await feedbackOn(MODEL.replace('>=', '>'), 'generate: false\ncompare: meaning\noutOf: 6');
  expect(words).toContain('You got 2 of 3 points. That makes a score of 4 out of 6.');
});

test.for([0, 1])('the reason that the teacher was asked stays when she gives %i', async (given, context) => {
  needs(context, 'python3');
  const { result } = await feedbackOn('PK', undefined, AGES, 'ann.docx');
  const words = withPoints(result, `e1: ${given}, e2: ${given}, e3: ${given}`);
  expect(words.match(/There is no program in ann\.docx/g)).toHaveLength(1);
  expect(words).not.toMatch(/Not marked|will decide/);
});

test("the teacher's own reason is not shown once she has given points", () => {
  const asked = { ...UNDECIDED, note: 'It printed "secret".', pupilNote: 'It is odd, so your teacher will decide.' };
  const words = withPoints(marks([pupil('Ann', { forage_herb: asked })]), 'forage_herb: 1');
  expect(words).toContain('It is odd.');
  expect(words).not.toContain('secret');
});

test('a story that crashes says so, though it cost nothing', async (context) => {
  needs(context, 'python3');
  const story =
    'way = input("left or right? ")\nif way == "left":\n    print("Home")\nelif way == "right":\n    print(gold)\n';
  const yaml = 'story: true\ncriteria:\n  variables: { least: 1 }';
  const { submission, words } = await feedbackOn(story, yaml, { 'model.py': story.replace('gold', '"Gold"') });
  expect(submission.score).toBe(submission.maxScore);
  expect(words).toMatch(
    /Line 5: Python does not know the name gold.*When you type "right", the story crashed.*cost no points/,
  );
});

test('several tasks share one page, with the next steps on top', async (context) => {
  needs(context, 'python3');
  const task = (name: string) =>
    Object.entries({ ...AGES, 'exercise.yaml': `title: ${name}\nsolution: model.py\ngenerate: false\n` }).map(
      ([path, text]) => [`${name.toLowerCase()}/${path}`, text],
    );
  const exercise = folderWith({
    'exercise.yaml': 'title: Week 1\noutOf: 10\ntasks: [cinema, voting]\n',
    ...Object.fromEntries([...task('Cinema'), ...task('Voting')]),
  });
  const text = `${ASK}print(age / 0)\n`;
  const result = await marked(exercise, { 'ann/cinema.py': text });
  const page = feedbackPage(result, result.pupils.ann, [{ path: 'cinema.py', text }]);
  expect(wordsOf(page)).toMatch(
    /0 out of 10 ?What to do next ?Cinema 0 out of 5 Line 2: .*Voting 0 out of 5 You did not hand this in.*Cinema.*Your program.*Voting/,
  );
  const ids = [...page.matchAll(/ id="(.+?)"/g)].map(([, id]) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const [, id] of page.matchAll(/href="#(.+?)"/g)) expect(ids).toContain(id);
  expect(nextSteps(result, result.pupils.ann)).toEqual([
    expect.stringMatching(/^Cinema: Line 2: /),
    expect.stringMatching(/^Voting: You did not hand this in/),
  ]);
});

test('where the model answer only asks again, the fault says what to ask', async (context) => {
  needs(context, 'python3');
  const source = (keyword: string) =>
    `n = int(input("Size? "))\n${keyword} n < 1:\n    n = int(input("Try again: "))\nprint("Area", n * n)\n`;
  const files = {
    'model.py': source('while'),
    'cases/a.txt': 'Size? 3\nArea 9\n',
    'cases/b.txt': 'Size? 0\nTry again: -2\nTry again: 4\nArea 16\n',
  };
  const { steps, words } = await feedbackOn(source('if'), undefined, files);
  expect(steps).toEqual(['When you type "0" and "-2", it should ask "Try again:" next, but it said "Area 4".']);
  expect(words).not.toMatch(/\(nothing\)|too many/);
});

test.for([
  ['if age >= 18:\n    print("An adult")\n', 'there is an extra line: "A child"'],
  ['if age >= 13:\n    print("Welcome")\n', 'it should say "Adult", but it said "A child"'],
])('a wrong reply is an extra line only if the right one is there too: %j', async ([first, step], context) => {
  needs(context, 'python3');
  const { steps } = await feedbackOn(`${ASK}${first}if age <= 18:\n    print("A child")\n`);
  expect(steps).toContain(`When you type "18", ${step}.`);
});

test('an error that we have no words for comes second', async (context) => {
  needs(context, 'python3');
  const { page } = await feedbackOn(`${ASK}print(2.0 ** 9999)\n`);
  expect(page).toMatch(/>Line 2: The program crashed at this line\.<\/h3><p>The error was OverflowError/);
});

test('a printed None is traced to the function that returned nothing', async (context) => {
  needs(context, 'python3');
  const source = `def group(age):\n    if age >= 18:\n        return "Adult"\n${ASK}print(group(age))\n`;
  const { steps, words } = await feedbackOn(source);
  expect(steps).toEqual([
    expect.stringMatching(/^Line 5: This line prints the result of group\(\), which returned no/),
  ]);
  expect(words).toContain('When you type "5", it should say "Child", but it said "None".');
  const silent = { ...AGES, 'model.py': `${ASK}if age >= 18:\n    print("Adult")\n`, 'cases/e2.txt': 'Age? 5\n' };
  expect((await feedbackOn(source, undefined, silent)).words).toContain('"5", it prints None, which is no answer. ');
  const own = await feedbackOn(`${ASK}print("Adult" if age >= 18 else "None")\n`);
  expect(own.words).not.toContain('returned nothing');
});

test.for([
  ['a becomes [2]', 'a becomes []', 'should change a to [2], but a becomes [].'],
  ['a becomes [2]', 'a stays as it is', 'should change a to [2], but a stays as it is.'],
  ['a stays as it is', 'a becomes []', 'should leave a as it is, but a becomes [].'],
])('a call that changes a list is not said to print: %s, %s', ([expected, actual, words]) => {
  const before = ['a = [1, 2]', 'drop(a)'].map((typed) => ({ text: '>>> ', typed }));
  const failure = { message: 'It changes a wrongly.', before, expected, actual };
  const submission = pupil('Ann', { forage_herb: { status: 'failed', score: 0, rule: 'wrong-change', failure } });
  const shown = wordsOf(feedbackPage(marks([submission]), submission, []));
  expect(shown).toContain(`After a = [1, 2], drop(a) ${words}`);
  expect(shown).toContain(`got ${actual}`);
  expect(shown).not.toMatch(/printed|wrongly/);
});

test('nothing under the headline says it again, and the footer has only the version of Python', async (context) => {
  needs(context, 'python3');
  const files = { 'model.py': `${ASK}print(age + 1)\n`, 'cases/a.txt': 'Age? 5\n6\n', 'cases/b.txt': 'Age? 8\n9\n' };
  const { words } = await feedbackOn(`${ASK}print(age + 2)\n`, undefined, files);
  expect(words).toContain('it should say "6", but it said "7". Age? 5');
  expect(words).toMatch(/Your work ran on Python [\d.]+\. /);
  expect(words).not.toMatch(/natively|WebAssembly/);
});

test('a question about words shows the line, unless its test is hidden', async (context) => {
  needs(context, 'python3');
  const source = `${ASK}print("Erwachsen" if age >= 18 else "Kind")\n`;
  const { words } = await feedbackOn(source, 'generate: false\ncompare: meaning\nhidden: [e1, e3]');
  expect(words).toContain('will decide. When you type "5", it says "Kind", where the task has "Child".');
  expect(words).not.toMatch(/"18"|77|Adult/);
});

test('a question about an input says which', async (context) => {
  needs(context, 'python3');
  const source = `${ASK}print("Adult" if age >= 18 or age == -40 else "Child")\n`;
  const { words, result } = await feedbackOn(source, 'compare: meaning');
  expect(result.questions).toMatchObject([{ kind: 'input', typed: ['-40'] }]);
  expect(words).toContain(`When you type "-40", it does something other than your teacher's program. Age? -40Adult`);
});

test('a question about a zero shows the line that has it', async (context) => {
  needs(context, 'python3');
  const source = (condition: string) =>
    `n = int(input("Sum? "))\nfor note in [50, 20, 1]:\n    if ${condition}:\n        print(n // note, "notes of", note)\n    n %= note\n`;
  const files = {
    'model.py': source('n >= note'),
    'cases/a.txt': 'Sum? 173\n3 notes of 50\n1 notes of 20\n3 notes of 1\n',
    'cases/b.txt': 'Sum? 104\n2 notes of 50\n4 notes of 1\n',
  };
  const { words } = await feedbackOn(source('True'), undefined, files);
  expect(words).toContain('When you type "104", it says "0 notes of 20".');
});

test('an empty file is told so in every report', async (context) => {
  needs(context, 'python3');
  const { reports } = await feedbackOn('\n');
  for (const report of reports) expect(report).toContain("ann.py can't be run: the file is empty.");
});

test('a listed line gives the width of its indent, for wrapping', () => {
  const submission = pupil('Ann', {});
  const page = feedbackPage(marks([submission]), submission, [{ path: 'a.py', text: 'a\n  b\n\t\tc\n' }]);
  expect(page.match(/<code.*?<\/code>/g)).toEqual([
    '<code>a</code>',
    '<code style="--indent:2ch">  b</code>',
    '<code style="--indent:8ch">\t\tc</code>',
  ]);
});
