import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exerciseWith, marked } from '../support/exercise.js';
import { folderWith } from '../support/folder.js';
import { markInto, openReview } from '../support/review.js';

const story = (name) => readFileSync(`fixtures/adventure/solutions/${name}`);
const TWO_WAYS = story('wrong/else-is-right.pseudo');
const exercise = (criteria) => exerciseWith(`story: true\ncriteria:\n  ${criteria}`, {});

test('a failed criterion has the input that shows it, and what a person must judge is left out of the score', async () => {
  const { a } = (await marked('adventure', { 'a.pseudo': TWO_WAYS })).pupils;
  expect(a).toMatchObject({ verdict: 'WA', score: 2, maxScore: 6, language: 'pseudocode' });
  expect(a.failures.at(-1)).toMatchObject({
    id: 'retry',
    input: ['zzz'],
    transcript: expect.stringContaining('<<zzz>>'),
  });
  expect(a.criteria.at(-2)).toMatchObject({ status: 'undecided', note: expect.stringContaining('The endings:') });
  expect(a.flags).toMatchObject([{ message: expect.stringContaining('a.pseudo:3') }]);
});

test.for([
  [2, 5],
  [3, 0],
])('where the exercise asks for %i endings, two of them score %i', async ([least, score]) => {
  const pupil = { 'a.pseudo': story('wrong/one-choice.pseudo') };
  const { pupils } = await marked(exercise(`endings: { least: ${least}, points: 5 }`), pupil);
  expect(pupils.a).toMatchObject({ score, maxScore: 5 });
});

test('an undecided criterion gives the number that it needs, and a play', async () => {
  const counting =
    'SET steps TO 0\nOUTPUT "Left or right?"\nINPUT way\nIF way = "left" THEN\n  steps = steps + 1\nENDIF\nOUTPUT "The end"\n';
  const { a } = (await marked(exercise('variables: { least: 2 }'), { 'a.pseudo': counting })).pupils;
  expect(a.criteria[0]).toMatchObject({ status: 'undecided', note: expect.stringMatching(/It needs 2\.$/) });
  expect(a.criteria[0].failure.before).toContainEqual({ text: 'Left or right?' });
});

test('the map is in the report and in review', async () => {
  const root = folderWith({ 'class/a.pseudo': TWO_WAYS, 'class/b.docx': 'PK' });
  await markInto(root, 'adventure');
  const { out, tab } = await openReview(root);
  expect(readFileSync(join(out, 'index.html'), 'utf8').match(/maps\/\w+/g)).toEqual(['maps/a']);
  for (const page of [readFileSync(join(out, 'maps/a.html'), 'utf8'), (await tab('a')).page])
    expect(page).toMatch(/aria-label="Map of the story".*href="#ending-1".*<li id="ending-1">/s);
});

test('a story in a language that cannot be explored gets no score', async () => {
  const { pupils } = await marked('adventure', { 'a.js': 'console.log("The end");' });
  expect(pupils.a).toMatchObject({ verdict: 'JE', maxScore: 0 });
});

test.for([
  ['retry: { least: 2 }', /yaml:3: "retry" counts nothing/],
  ['wording: {}', /yaml:3: a story is not marked on "wording"/],
  ['ending: {}', /yaml:3: .*"endings"/],
  ['{}', /yaml:\d: there is nothing to mark/],
])('the criteria %s are refused', async ([criteria, message]) => {
  await expect(marked(exercise(criteria), { 'a.pseudo': TWO_WAYS })).rejects.toThrow(message);
});
