import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nextSteps } from '../../../src/core/report/faults/next-steps.js';
import { mendedSentence } from '../../../src/core/report/mended-sentence.js';
import { resultForPupils } from '../../../src/core/report/pupil-view.js';
import { exerciseWith, marked } from '../../support/exercise.js';
import { folderWith } from '../../support/folder.js';
import { needs } from '../../support/needs.js';

const TOTAL = `count = int(input("How many? "))
total = 0
for turn in range(count):
    total += int(input("Number? "))
if total > 10:
    print("Large:", total)
else:
    print("Small:", total)
`;

const FILES = {
  'model.py': TOTAL,
  'cases/large.txt': 'How many? 2\nNumber? 7\nNumber? 8\nLarge: 15\n',
  'cases/small.txt': 'How many? 2\nNumber? 1\nNumber? 2\nSmall: 3\n',
};

const NO_COLON = TOTAL.replace('10:', '10');

function total(yaml = '') {
  return exerciseWith(`generate: false\n${yaml}`, FILES);
}

function sentence(result, pupil) {
  return mendedSentence(result, pupil, pupil.mended);
}

function withPoints(name: string, criteria: Record<string, number>) {
  const decisions = JSON.stringify({ version: 1, submissions: { [name]: { criteria } } });
  return { decisions: join(folderWith({ 'd.yaml': decisions }), 'd.yaml') };
}

test('a slip leaves the mark as it is, and both readers are told what it cost', async (context) => {
  needs(context, 'python3');
  const { pupils, ...result } = await marked(total('outOf: 4'), {
    'colon.py': NO_COLON.replaceAll('\n', '\r\n'),
    'branch.py': TOTAL.replace('print("Small', 'pirnt("Small'),
    'caught.py': `try:\n${TOTAL.replace('total = 0', 'total = Int(0)').replace(/^(?=.)/gm, '    ')}except:\n    pass\n`,
    'right.py': `${TOTAL}def unused():\n    pirnt(1)\n`,
    'wrong.py': NO_COLON.replace('10', '10 + total').replace('Small:", total', 'Small:", 1 / 0'),
  });
  expect(pupils.colon).toMatchObject({ verdict: 'CE', score: 0, maxScore: 4 });
  expect(pupils.colon.mended).toMatchObject({ file: 'colon.py', score: 4, maxScore: 4 });
  expect(pupils.colon.mended?.changes).toEqual([{ line: 5, text: 'if total > 10:' }]);
  const told = Object.values(pupils).map((pupil) => [pupil.name, pupil.mended && sentence(result, pupil)]);
  expect(Object.fromEntries(told)).toEqual({
    colon: 'With a colon at the end of line 5, it would get 4 of 4.',
    branch: 'With "print" for "pirnt" in line 8, it would get 4 of 4.',
    caught: 'With "int" for "Int" in line 3, it would get 4 of 4.',
    right: undefined,
    wrong: undefined,
  });
});

test('the tests do not choose between two mends', async (context) => {
  needs(context, 'python3');
  const { pupils } = await marked(total(), {
    'loop.py': TOTAL.replace('    total += int(input("Number? "))', 'number = int(input("Number? "))\ntotal += number'),
    'names.py': TOTAL.replace('total = 0', 'total = totals = 0').replaceAll(', total)', ', totale)'),
    'alike.py': TOTAL.replace('    print("Small:", total)', 'print("Small:", total)\ntotal = 0'),
  });
  expect([pupils.loop.mended, pupils.names.mended]).toEqual([undefined, undefined]);
  expect(pupils.alike.mended?.slips).toEqual(['line 8 indented']);
});

test('typoCost marks the mended program, and never leaves less than the mark as handed in', async (context) => {
  needs(context, 'python3');
  const { pupils, ...result } = await marked(total('outOf: 10\ntypoCost: 3'), {
    'one.py': NO_COLON,
    'two.py': NO_COLON.replace('else', 'Else'),
    'half.py': TOTAL.replace('print("Small:", total)', 'Print("Small:", totl)'),
  });
  expect(pupils.one).toMatchObject({ verdict: 'CE', score: 7, maxScore: 10, failed: [], mended: { cost: 3 } });
  expect(pupils.two).toMatchObject({ score: 4, mended: { cost: 6 } });
  expect(pupils.half).toMatchObject({ verdict: 'RE', score: 6.67, mended: { cost: 6, charged: 3.33 } });
  expect(sentence(result, pupils.one)).toBe(
    'It was marked as if written with a colon at the end of line 5. 3 points were taken off for that.',
  );
});

test('once the teacher has given the mended mark, nobody is told what it would get', async (context) => {
  needs(context, 'python3');
  const [exercise, programs] = [total(), { 'ada.py': NO_COLON }];
  const { pupils } = await marked(exercise, programs);
  const points = Object.fromEntries(pupils.ada.mended.criteria.map(({ id, score }) => [id, score]));
  const taken = await marked(exercise, programs, withPoints('ada', points));
  expect(nextSteps(taken, taken.pupils.ada)).toEqual([
    'It was marked as if written with a colon at the end of line 5.',
  ]);
  const less = await marked(exercise, programs, withPoints('ada', { ...points, large: 0.5 }));
  expect(sentence(less, less.pupils.ada)).toBe('With a colon at the end of line 5, it would get 3 of 3.');
});

test('typoCost is charged on the points that the teacher gives to a mended program', async (context) => {
  needs(context, 'python3');
  const model = 'n = int(input("Number? "))\nprint("Odd" if n % 2 else "Even")\n';
  const files = { 'model.py': model, 'cases/odd.txt': 'Number? 1\nOdd\n', 'cases/even.txt': 'Number? 2\nEven\n' };
  const exercise = exerciseWith('compare: meaning\ngenerate: false\ntypoCost: 0.5', files);
  const programs = { 'own.py': model.replace('Odd', 'Impair').replace('"Even")', '"Pair"') };
  const waiting = await marked(exercise, programs);
  expect(waiting.pupils.own).toMatchObject({ score: 0, mended: { cost: 0.5, charged: 0 } });
  expect(sentence(waiting, waiting.pupils.own)).toMatch(/ Up to 0\.5 points will be taken off for that\.$/);
  const { pupils } = await marked(exercise, programs, withPoints('own', { odd: 1 }));
  expect(pupils.own).toMatchObject({ score: 0.5, mended: { charged: 0.5 } });
});

test('typoCost takes nothing from a criterion that the mend does not change', async (context) => {
  needs(context, 'python3');
  const exercise = total('typoCost: 9\ncriteria:\n  names: { teacher: true, points: 2 }');
  const { pupils } = await marked(exercise, { 'ada.py': NO_COLON }, withPoints('ada', { names: 2 }));
  expect(pupils.ada.score).toBe(2);
});

test('a mended program may wait for the teacher', async (context) => {
  needs(context, 'python3');
  const model = 'print("Odd" if int(input("Number? ")) % 2 else "Even")\n';
  const files = { 'model.py': model, 'cases/odd.txt': 'Number? 1\nOdd\n', 'cases/even.txt': 'Number? 2\nEven\n' };
  const programs = { 'own.py': model.replace('Odd', 'Impair').replace('"Even")', '"Pair"') };
  const { pupils, ...result } = await marked(exerciseWith('compare: meaning', files), programs);
  expect([pupils.own.verdict, result.questions]).toEqual(['CE', []]);
  expect(sentence(result, pupils.own)).toBe(
    'With a closing bracket at the end of line 1, it would run, and the teacher would decide its mark.',
  );
  const charged = await marked(exerciseWith('compare: meaning\ntypoCost: 1', files), programs);
  expect(charged.pupils.own.verdict).toBe('UD');
  expect(charged.questions[0]?.submissions).toEqual(['own']);
});

test('a mend tells a pupil nothing of a hidden case', async (context) => {
  needs(context, 'python3');
  const secret = { 'cases/secret.txt': 'How many? 1\nNumber? 4711\nLarge: 4711\n' };
  const exercise = exerciseWith('generate: false\nhidden: [secret]', { ...FILES, ...secret });
  const { pupils, ...result } = await marked(exercise, { 'ada.py': NO_COLON.replace('> 10', 'in range(11, 99)') });
  expect(JSON.stringify(pupils.ada.mended)).toContain('4711');
  expect(JSON.stringify(resultForPupils(result))).not.toContain('4711');
});

test('a function that is tested by calls is mended', async (context) => {
  needs(context, 'python3');
  const double = 'def double(number):\n    return number * 2\n';
  const exercise = exerciseWith('generate: false', { 'model.py': double, 'cases/a.calls': '>>> double(4)\n8\n' });
  const { pupils } = await marked(exercise, {
    'colon.py': double.replace(':', ''),
    'name.py': double.replace('number *', 'numbr *'),
  });
  expect(pupils.colon.mended).toMatchObject({ score: 1, slips: ['a colon at the end of line 1'] });
  expect(pupils.name.mended).toMatchObject({ score: 1, slips: ['"number" for "numbr" in line 2'] });
});

test('pseudocode is mended', async () => {
  const model = 'INPUT "Age? " age\nIF age > 17 THEN\n  OUTPUT "Adult"\nELSE\n  OUTPUT "Child"\nENDIF\n';
  const exercise = exerciseWith('generate: false\nsolution: model.pseudo', {
    'model.pseudo': model,
    'cases/adult.txt': 'Age? 18\nAdult\n',
  });
  const { pupils } = await marked(exercise, { 'ada.pseudo': model.replace('ENDIF', 'ENDFI').replace('lt"', 'lt') });
  expect(pupils.ada).toMatchObject({ verdict: 'CE', score: 0, mended: { score: 2, maxScore: 2 } });
  expect(pupils.ada.mended?.slips).toEqual(['the missing quote in line 3', '"ENDIF" for "ENDFI" in line 6']);
});

test('a story is mended', async () => {
  const story = readFileSync('fixtures/adventure/solutions/wrong/else-is-right.pseudo', 'utf8');
  const { pupils } = await marked('adventure', { 'own.pseudo': story, 'slip.pseudo': story.replace('ELSE', 'ESLE') });
  expect(pupils.slip).toMatchObject({ verdict: 'CE', mended: { score: pupils.own.score } });
  expect(pupils.slip.score).toBeLessThan(pupils.own.score);
});
