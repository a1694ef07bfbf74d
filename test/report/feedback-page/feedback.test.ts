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
    'After jar = Jar() and jar.add(2), for jar.size, it should return 2, but it returns 0.',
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
