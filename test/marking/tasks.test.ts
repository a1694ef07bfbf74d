import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { numberInName, taskFinder } from '../../src/core/marking/tasks/names.js';
import { PLAIN } from '../../src/core/report/failure-text.js';
import { marksText } from '../../src/core/report/marks/text.js';
import { mark } from '../../src/node/marking/mark.js';
import { folderWith } from '../support/folder.js';
import { markInto, openReview, points } from '../support/review.js';
import { EGGS, SIGN, WAGES, weekWith } from '../support/week.js';

async function marked(pupils, settings?) {
  const files = Object.entries(pupils).flatMap(([name, own]) =>
    Object.entries(own).map(([path, text]) => [`${name}/${path}`, text]),
  );
  return mark(weekWith(settings), folderWith(Object.fromEntries(files)), { sandbox: false });
}

const scoresOf = ({ tasks }) => tasks.map(({ verdict, score }) => (verdict === 'UD' ? '?' : score)).join(' ');
const ALL = { 'wages.pseudo': WAGES, 'eggs.pseudo': EGGS, 'sign.pseudo': SIGN };
const WRONG_EGGS = EGGS.replace('DIV 6', 'DIV 6 + 1');

test.each([
  ['Wages.py', 0],
  ['WAGES (1).PY', 0],
  ['1_wages.py', 0],
  ['task1Wages_final2.py', 0],
  ['wages/main.py', 0],
  ['homework/wages/word count.py.txt', 1],
  ['WordCount.java', 1],
  ['wordcount3.py', 1],
  ['wages-overtime.py', 2],
  ['Task 04.py', 3],
  ['task40.py', undefined],
  ['task2.py', undefined],
  ['swages.py', undefined],
])('%s is named after task %s', (path, task) => {
  const found = taskFinder(['01-wages', 'word_count.py', 'wages_overtime', 'task4'])(path);
  expect(found).toEqual(task === undefined ? [] : [task]);
});

test('tasks that differ only in their numbers need them', () => {
  expect(['loops1.py', 'Loops_2.py', 'loops.py'].map(taskFinder(['loops1', 'loops2']))).toEqual([[0], [1], []]);
  expect(['week3/Q2.py', 'task1v2.py', 'main.py'].map(numberInName)).toEqual([2, undefined, undefined]);
});

test('each task is found by its name, or else by what it does', async () => {
  const { submissions } = await marked({
    a: { 'Wages.PSEUDO': WAGES, '2-eggs.pseudo': EGGS, 'sign (1).pseudo': SIGN },
    b: { 'x.pseudo': SIGN, 'y.pseudo': WAGES, 'z.pseudo': EGGS },
    c: { 'wages.pseudo': WAGES, 'task2.pseudo': WRONG_EGGS, 'sign.pseudo': SIGN },
  });
  expect(submissions.map(scoresOf)).toEqual(['10 10 10', '10 10 10', '10 0 10']);
  expect(submissions[1].tasks.map(({ files }) => files)).toEqual([['y.pseudo'], ['z.pseudo'], ['x.pseudo']]);
  expect(submissions[2]).toMatchObject({ score: 20, maxScore: 30, verdict: 'WA' });
  expect(submissions[2].flags.at(-1).message).toBe(
    'Eggs: "task2.pseudo" was taken for this task, though it has another name.',
  );
});

test('a missing task earns nothing, and is listed', async () => {
  const result = await marked({ a: { 'wages.pseudo': WAGES, 'other.pseudo': SIGN }, b: ALL });
  expect(result.submissions[0]).toMatchObject({ score: 20, maxScore: 30 });
  expect(result.submissions[0].flags).toEqual([{ message: 'Eggs: Not handed in, so it earns nothing.', task: 'eggs' }]);
  expect(marksText(result, PLAIN)).toContain(
    ['   wages  eggs  sign', 'a  10     -     10    20/30  2 of 3 tasks right'].join('\n'),
  );
});

test('a doubtful match is left to the teacher', async () => {
  const { submissions } = await marked({
    document: { 'wages.pseudo': WAGES, 'Eggs.docx': 'PK\0', 'sign.pseudo': SIGN },
    'in-one-file': { 'wages.pseudo': `${WAGES}${EGGS.replace(/^/gm, '// ')}\n`, 'sign.pseudo': SIGN },
    swapped: { 'wages.pseudo': EGGS, 'eggs.pseudo': WAGES, 'sign.pseudo': SIGN },
    'two-versions': { ...ALL, 'eggs.pseudo': WRONG_EGGS, 'untitled.pseudo': EGGS },
    unknown: { 'wages.pseudo': WAGES, 'mine.pseudo': 'OUTPUT "Hello"\n', 'sign.pseudo': SIGN },
  });
  expect(submissions.map(scoresOf)).toEqual(['10 ? 10', '10 ? 10', '? ? 10', '10 ? 10', '10 ? 10']);
  expect(submissions[3]).toMatchObject({ verdict: 'UD', score: 20, maxScore: 20 });
  expect(submissions[3].flags[0].message).toMatch(
    /"untitled.pseudo" would meet 3 of the 3 criteria. "eggs.pseudo" would/,
  );
});

test('outOf scales the total, and thirds add up', async () => {
  const pupils = { a: ALL, b: { ...ALL, 'eggs.pseudo': WRONG_EGGS } };
  const totals = async (settings) =>
    (await marked(pupils, settings)).submissions.map((s) => `${s.score}/${s.maxScore}`);
  expect(await totals({ week: 'outOf: 10' })).toEqual(['10/10', '6.67/10']);
  expect(await totals({ wages: 'outOf: 2', eggs: 'outOf: 5', sign: 'outOf: 1' })).toEqual(['8/8', '3/8']);
  expect(await totals({ eggs: 'outOf: 5' })).toEqual(['30/30', '20/30']);
});

test('outOf of one exercise keeps the share of what is open, and leaves out what she has not begun to mark', async () => {
  const week = weekWith({ sign: 'outOf: 12\ncriteria: { style: { teacher: true, points: 5 } }' });
  const pupils = folderWith({ 'a.pseudo': SIGN, 'b.pseudo': SIGN.replace('n < 0', 'n < -99') });
  const totals = async (decided) => {
    const decisions = join(folderWith({ 'd.yaml': `submissions: { ${decided} }` }), 'd.yaml');
    const { submissions } = await mark(join(week, 'sign'), pupils, { sandbox: false, decisions });
    return submissions.map(({ score, maxScore }) => `${score}/${maxScore}`);
  };
  expect(await totals('')).toEqual(['12/12', '0/12']);
  expect(await totals('a: { criteria: { style: 1 } }')).toEqual(['6/12', '0/4.5']);
});

test.each([
  ['tasks: [wages, egs]', 'exercise.yaml:1: there is no exercise in "egs"'],
  ['tasks: [wages, ./wages]', 'exercise.yaml:1: two tasks are called "wages"'],
  ['tasks: [wages]\nhidden: [a]', 'exercise.yaml:2: "hidden" can\'t stand beside "tasks"'],
  ['tasks: [.]', 'this sets several tasks'],
])('%j is refused', async (file, message) => {
  await expect(marked({ a: ALL }, { file })).rejects.toThrow(message);
});

test('one review answers a question for its own task alone, and gives points in any', async () => {
  const sign = SIGN.replace('"Negative"', '"Kalt"');
  const root = folderWith({ 'class/a/wages.pseudo': WAGES, 'class/a/sign.pseudo': sign, 'class/a/eggs.docx': 'PK\0' });
  await markInto(root, weekWith());
  const { tab, answer, decided, scores, out } = await openReview(root);
  expect((await tab()).page).toMatch(/<bdi>Sign: Kalt for Negative<\/bdi>.*<bdi>a<\/bdi><small><span[^>]*>to do/s);
  await answer('Kalt for Negative', 'yes');
  expect(decided().replies).toEqual([{ task: 'sign', printed: 'Kalt', means: 'Negative' }]);
  await (await tab('a')).save(points({ 'eggs/a': 1, 'eggs/b': 0.5, 'eggs/generated': 0 }));
  expect(await scores()).toBe('25/30');
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('Nothing is left to decide.');
});

test('an answer must name its task', async () => {
  const decisions = join(folderWith({ 'd.yaml': 'inputs:\n  - { typed: ["0"], counts: true }' }), 'd.yaml');
  await expect(mark(weekWith(), folderWith({ 'a/wages.pseudo': WAGES }), { decisions })).rejects.toThrow(
    'd.yaml:2: this answer names no task; give it "task:" with wages, eggs or sign',
  );
});

test.each([
  [['ada_wages.pseudo', 'ada_eggs.pseudo', 'bo_wages.pseudo'], 'ada_eggs'],
  [['wages/ada.pseudo', 'eggs/ada.pseudo'], 'eggs'],
  [['wages.pseudo', 'eggs.pseudo'], 'eggs'],
])('in %j, no task is taken for a pupil', async (paths, first) => {
  const folder = folderWith(Object.fromEntries(paths.map((path) => [path, WAGES])));
  await expect(mark(weekWith(), folder)).rejects.toThrow(new RegExp(`"${first}.*" is named after a task`));
});

test('a task is never credited with the program of one that extends it', async () => {
  const overtime = WAGES.replace(/OUTPUT "Pay.*/, 'IF hours > 50 THEN\n  hours = hours + 10\nENDIF\n$&');
  const week = weekWith({ file: 'tasks: [wages, overtime]', wages: 'generate: false' });
  const extension = folderWith({
    'exercise.yaml': 'solution: model.pseudo\ncompare: meaning\ngenerate: false',
    'model.pseudo': overtime,
    'cases/a.transcript': 'Hours worked?\n<<60>>\nPay: 840\n',
  });
  cpSync(extension, join(week, 'overtime'), { recursive: true });
  const pupils = folderWith({
    'a/task1.pseudo': WAGES.replace('*', '+'),
    'a/task2.pseudo': overtime,
    'b/task1.pseudo': WAGES.replace('*', '+'),
    'b/task2.pseudo': WAGES,
    'c/overtime.pseudo': overtime,
    'd/task1.pseudo': WAGES,
    'd/task2.pseudo': overtime,
  });
  const { submissions } = await mark(week, pupils);
  expect(submissions.map(scoresOf)).toEqual(['? 10', '? 0', '? 10', '10 10']);
});

test('a task is not called missing while a file has a part that is not explained', async () => {
  const own = 'OUTPUT "Amount?"\nINPUT a\nOUTPUT "You get ", a DIV 6\n';
  const { submissions } = await marked({
    a: { 'homework.pseudo': WAGES + own, 'sign.pseudo': SIGN },
    b: { 'wages.pseudo': WAGES + own, 'sign.pseudo': SIGN },
    c: { 'task1.pseudo': WAGES.replace('*', '+'), 'sign.pseudo': SIGN },
  });
  expect(submissions.map(({ tasks }) => tasks[1].verdict)).toEqual(['UD', 'UD', 'WA']);
});

test('swapped names are hers to decide even if one program is only partly right, and the best marks are offered', async () => {
  const partly = WAGES.replace('hours * 12', '(hours MOD 10) * 12');
  const { submissions } = await marked({ a: { 'wages.pseudo': EGGS, 'eggs.pseudo': partly, 'sign.pseudo': SIGN } });
  expect(submissions.map(scoresOf)).toEqual(['? ? 10']);
  expect(submissions[0].criteria.find(({ id }) => id === 'eggs/a')).toMatchObject({ score: 0, bestScore: 1 });
});

test('a missing task leaves the teacher’s own criterion to her', async () => {
  const settings = { eggs: 'criteria: { style: { teacher: true, points: 4 } }' };
  const [{ criteria, score, maxScore }] = (await marked({ a: { 'wages.pseudo': WAGES }, b: ALL }, settings))
    .submissions;
  expect(criteria.find(({ id }) => id === 'eggs/style').status).toBe('undecided');
  expect(criteria.find(({ id }) => id === 'eggs/a').note).toContain('"eggs.pseudo"');
  expect([score, maxScore]).toEqual([10, 30]);
});

test('her points for one task stay when another is handed in late, or changed', async () => {
  const [root, week] = [
    folderWith({ 'class/a/wages.pseudo': 'OUTPUT 1\n', 'class/a/eggs.pseudo': WRONG_EGGS }),
    weekWith(),
  ];
  await markInto(root, week);
  const { tab, scores } = await openReview(root);
  await (await tab('a')).save(points({ 'wages/a': 1, 'wages/b': 1, 'wages/generated': 1, 'eggs/a': 0.3 }));
  expect(await scores()).toBe('11/30');
  writeFileSync(join(root, 'class/a/sign.pseudo'), SIGN);
  await markInto(root, week);
  expect(await scores()).toBe('21/30');
  expect((await tab('a')).page).not.toContain('This work has changed');
  writeFileSync(join(root, 'class/a/eggs.pseudo'), EGGS);
  await markInto(root, week);
  await (await tab('a')).save({ kind: 'discard' });
  expect(await scores()).toBe('30/30');
});
