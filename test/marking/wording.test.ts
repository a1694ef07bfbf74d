import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classPage } from '../../src/core/report/class-page/page.js';
import { feedbackPage } from '../../src/core/report/feedback-page/page.js';
import { gradescopeJson } from '../../src/core/report/marks/gradescope.js';
import { mark } from '../../src/index.js';
import { verifyExercise } from '../../src/node/marking/verify.js';
import { marksCsv } from '../../src/node/report/marks/csv.js';
import { marksJunit } from '../../src/node/report/marks/junit.js';
import { filledFeedback } from '../../src/node/school/hand-back/feedback-cell.js';
import { questjudge } from '../support/command.js';
import { exerciseWith, marked } from '../support/exercise.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

const MODEL = 'n = INT(INPUT("Eggs? "))\nOUTPUT "You can fill " & (n DIV 6) & " boxes."\n';
const OWN = MODEL.replace('You can fill', 'That makes');
const eggs = (yaml, files = {}) =>
  exerciseWith(`solution: model.pseudo\ngenerate: false\n${yaml}`, {
    'model.pseudo': MODEL,
    'cases/few.txt': 'Eggs? 13\nYou can fill 2 boxes.\n',
    'cases/many.txt': 'Eggs? 50\nYou can fill 8 boxes.\n',
    ...files,
  });
const MEANING = 'compare: meaning\n';
const scoreOf = ({ verdict, score, maxScore }) => `${verdict} ${score}/${maxScore}`;

test('under meaning, a right program in its own words is right in every report, and reads a remark', async () => {
  const result = await mark(eggs(MEANING), folderWith({ 'a.pseudo': OWN }), { sandbox: false });
  const [submission] = result.submissions;
  expect(scoreOf(submission)).toBe('AC 2/2');
  expect(result.rubric.at(-1)).toMatchObject({ id: 'wording', kind: 'wording', points: 0 });
  expect(submission.criteria.at(-1)).toMatchObject({
    ...{ id: 'wording', status: 'met', score: 0, maxScore: 0 },
    failure: { actual: 'That makes 2 boxes.' },
  });

  const page = feedbackPage(result, submission, []);
  expect(page).toMatch(/A remark on wording[\s\S]*costs no marks[\s\S]*makes/);
  expect(page).not.toMatch(/What to do next|not met/);
  expect(classPage(result, () => 'a.html')).not.toMatch(/wording|worded|Common mistakes/);
  expect(marksCsv(result)).toContain('a,,2,2,100,right,1,1,0,');
  expect(marksJunit(result)).not.toMatch(/<(failure|skipped|error)/);
  expect(JSON.parse(gradescopeJson(result))).toMatchObject({
    score: 2,
    output: expect.stringContaining('A remark on wording'),
    tests: [{ status: 'passed' }, { status: 'passed' }],
  });
  const earlier = 'To work on: Prompts and replies are worded as in the exercise.';
  expect(filledFeedback(earlier, { result, submission, isGraded: true, isAsciiOnly: false }).text).toBe(
    'Everything that was marked is right.',
  );
});

test('the terminal calls a program with one more blank line right', async (context) => {
  needs(context, 'python3');
  const folder = join(import.meta.dirname, 'samples/blank-line-costs-wording');
  const args = [join(folder, 'exercise'), join(folder, 'class'), '--no-sandbox', '--fail-under', '100'];
  const { stdout, exitCode } = await questjudge(['mark', ...args]);
  expect([stdout, exitCode]).toEqual([expect.stringMatching(/right +✓ ✓ ✓ +3\/3 +right\n/), 0]);
});

test('a remark never waits for the teacher, and shows nothing of a hidden case', async () => {
  const inMany = MODEL.replace('OUTPUT', 'IF n = 50 THEN OUTPUT "Quite a lot" ENDIF\nOUTPUT');
  const { pupils } = await marked(eggs(`${MEANING}hidden: [many]`), { 'a.pseudo': inMany, 'b/essay.docx': 'PK' });
  const plain = { id: 'wording', status: 'met', score: 0, maxScore: 0 };
  expect([pupils.a.criteria.at(-1), pupils.b.criteria.at(-1)]).toEqual([plain, plain]);
});

test.for([
  ['under meaning, if the exercise gives it points', `${MEANING}criteria: { wording: { points: 2 } }`, 'PE 2/4'],
  ['under text, where there are prompts', '', 'PE 2/3'],
  ['under text, unless the exercise takes its points away', 'criteria: { wording: { points: 0 } }', 'AC 2/2'],
])('wording counts %s', async ([, yaml, score]) => {
  const { pupils } = await marked(eggs(yaml), { 'a.pseudo': MODEL.replace('Eggs?', 'How many?') });
  expect(scoreOf(pupils.a)).toBe(score);
});

test('under text with no prompts, wording is a point only if a slip in replies is forgiven', async () => {
  const double = 'INPUT n\nOUTPUT "Twice"\nOUTPUT n * 2\n';
  const files = { 'model.pseudo': double, 'cases/a.in': '4\n', 'cases/a.out': 'Twice\n8\n' };
  const wrong = async (yaml) => {
    const exercise = exerciseWith(`solution: model.pseudo\ngenerate: false\n${yaml}`, files);
    return scoreOf((await marked(exercise, { 'a.pseudo': double.replace('* 2', '* 3') })).pupils.a);
  };
  expect([await wrong(''), await wrong('wording: [case]')]).toEqual(['WA 0/1', 'WA 1/2']);
});

test('decisions from when wording had a point still open, and she is told that it is not applied', async () => {
  const decisions = 'submissions:\n  a: { criteria: { wording: 1, few: 0.5 }, comment: Tidy }\n';
  const file = join(folderWith({ 'decisions.yaml': decisions }), 'decisions.yaml');
  const args = [eggs(MEANING), folderWith({ 'a.pseudo': OWN }), '--decisions', file, '--format', 'json'];
  const { stdout, stderr, exitCode } = await questjudge(['mark', ...args]);
  expect([JSON.parse(stdout).submissions, exitCode]).toMatchObject([[{ score: 1.5, maxScore: 2, comment: 'Tidy' }], 0]);
  expect(stderr).toContain('your points for it are not applied: a.');
  expect(readFileSync(file, 'utf8')).toBe(decisions);
});

test('verdicts from when wording had a point still hold, and a wrong one still does not', async () => {
  const exercise = eggs(MEANING, {
    'solutions/right/own.pseudo': OWN,
    'solutions/wrong/fives.pseudo': OWN.replace('DIV 6', 'DIV 5'),
    'solutions/wrong/sevens.pseudo': OWN.replace('DIV 6', 'DIV 7'),
    'solutions/verdicts.yaml': `right/own.pseudo: { verdict: PE, failed: [wording] }
wrong/fives.pseudo: { verdict: WA, failed: [many, wording] }
wrong/sevens.pseudo: { verdict: PE, failed: [wording] }`,
  });
  const { cases } = await verifyExercise(exercise, {});
  expect(cases.filter(({ passed }) => !passed).map(({ name }) => name)).toEqual(['wrong/sevens.pseudo']);
});
