import { join } from 'node:path';
import colours from 'picocolors';
import { expect, test } from 'vitest';
import { applyDecisions } from '../../../src/core/marking/decisions/apply-decisions.js';
import { decisionRemarks } from '../../../src/core/marking/decisions/decision-remarks.js';
import { readDecisions } from '../../../src/core/marking/decisions/read-decisions.js';
import { classPage } from '../../../src/core/report/class-page/page.js';
import { feedbackPage } from '../../../src/core/report/feedback-page/page.js';
import { gradescopeJson } from '../../../src/core/report/marks/gradescope.js';
import { percentOf } from '../../../src/core/report/marks/scores.js';
import { marksText } from '../../../src/core/report/marks/text.js';
import { disk } from '../../../src/node/files/disk.js';
import { marksCsv } from '../../../src/node/report/marks/csv.js';
import { marksJunit } from '../../../src/node/report/marks/junit.js';
import { folderWith } from '../../support/folder.js';
import { marks, pupil, UNDECIDED, WRONG_HERB } from '../../support/marks.js';

const CLASS = [
  pupil('Ann'),
  pupil('Bo', { forage_herb: WRONG_HERB }),
  pupil('007', {}, { verdict: 'JE' }),
  pupil('Zoë', { forage_herb: UNDECIDED }),
];

function inputs(entries: string, pupils = CLASS, rest = {}) {
  const file = join(folderWith({ 'd.yaml': `version: 1\nsubmissions:\n${entries}\n` }), 'd.yaml');
  const tool = { result: marks(pupils, rest), checksums: pupils.map(() => 'abc'), knownNames: [] };
  return [tool, readDecisions(disk, file, () => {})] as const;
}

const decided = (...given) => applyDecisions(...inputs(...given));
const remarks = (...given) => decisionRemarks(...inputs(...given), decided(...given));

test('her points replace the tool’s, which stay on record', () => {
  const result = decided('  Bo: { criteria: { forage_herb: 2, wording: 0.5 }, comment: "Good <b>try</b>" }');
  const [ann, bo] = result.submissions;
  expect(ann).toEqual(CLASS[0]);
  expect(bo).toMatchObject({ score: 2.5, maxScore: 3, comment: 'Good <b>try</b>' });
  expect(bo.criteria[0]).toEqual({
    ...{ id: 'forage_herb', status: 'met', score: 2, maxScore: 2 },
    beforeTeacher: { ...WRONG_HERB, maxScore: 2 },
  });
  expect(bo.criteria[1]).toMatchObject({ status: 'failed', score: 0.5, beforeTeacher: { status: 'met', score: 1 } });
  const hers = 'forage_herb: 2 (the tool: 0), wording: 0.5 (the tool: 1)';
  for (const shown of [marksCsv(result), marksJunit(result), classPage(result, String)]) expect(shown).toContain(hers);
  expect(marksCsv(result)).toContain('Bo,,2.5,3,83.33,marked by teacher,');
  const page = feedbackPage(result, bo, []);
  expect(page).toMatch(/Good &#60;b&#62;try.*marked by your teacher/s);
  expect(page).not.toContain('burdock');
});

test('a criterion that is always hers counts once decided, and then nobody has a grade without it', () => {
  const result = decided('  Ann: { criteria: { names: 0 } }', CLASS.slice(0, 2));
  expect(result.submissions[0]).toMatchObject({ score: 3, maxScore: 4 });
  expect(result.submissions.map((each) => percentOf(result, each))).toEqual([75, undefined]);
  expect(remarks('  Ann: { criteria: { names: 0 } }', CLASS.slice(0, 2))).toEqual([
    expect.stringMatching(/"names" for only 1 of 2 pupils.*: Bo\.$/),
  ]);
  expect(remarks('  Ann: { criteria: { names: 0 } }', CLASS.slice(0, 1))).toEqual([]);
  expect(remarks('')).toEqual([]);
});

test('work that was not judged gets a whole mark from her', () => {
  const result = decided('  007: { criteria: { forage_herb: 1, wording: 1 }, comment: 10 }', [CLASS[2]]);
  const output = 'Score: 2 of 3.\n10\nWhat to do next:\n- Ask your teacher about "A herb can be foraged".';
  expect(JSON.parse(gradescopeJson(result))).toMatchObject({ score: 2, output });
  expect(marksJunit(result)).toContain('errors="0"');
});

test('a decision about other work is shown and not applied', () => {
  const bo = (work) => decided(`  Bo: { criteria: { forage_herb: 2 }, comment: Hi, work: ${work} }`).submissions[1];
  expect(bo('abc').score).toBe(3);
  const message = expect.stringContaining('changed since your decision (forage_herb: 2, a comment)');
  expect(bo('123')).toEqual({ ...CLASS[1], flags: [{ message, isAboutDecision: true }] });
});

test('a pupil whom she has marked no longer waits for a question, however her editor spells the name', () => {
  const questions = [{ printed: 'a', expected: 'b', submissions: ['Zoë'], sample: { message: '', before: [] } }];
  expect(decided('  Zoë: { comment: Hm }', CLASS, { questions }).questions).toEqual(questions);
  expect(decided('  Zoe\u0308: { criteria: { forage_herb: 0 } }', CLASS, { questions }).questions).toEqual([]);
});

test('a hidden case stays hidden when she gives part marks for it', () => {
  const bo = pupil('Bo', { forage_herb: { ...WRONG_HERB, note: 'Try burdock.', hidden: true } });
  const result = decided('  Bo: { criteria: { forage_herb: 1 } }', [bo]);
  for (const shown of [feedbackPage(result, result.submissions[0], []), marksJunit(result), gradescopeJson(result)])
    expect(shown).not.toContain('burdock');
});

test.each([
  ['  Anne: {}', ':3: no submission is named "Anne"; did you mean "Ann"?'],
  ['  Ann:\n    criteria:\n      name: 1', ':5: "name" is no criterion of this exercise; did you mean "names"?'],
  ['  Ann:\n    criteria: { names: 1.5 }', ':4: 1.5 is out of range for "names"; give from 0 to 1 points'],
  ['  Ann:\n    criteria: { names: -1 }', ':4: -1 is out of range'],
  ['  Ann:\n    criteria:\n      names: 0,5', ':5: "names": expected a number'],
  ['  Ann:\n    coment: Hi', ':4: "coment" is not a known key; did you mean "comment"?'],
])('%j is refused with its line', (entries, message) => {
  expect(() => decided(entries)).toThrow(`d.yaml${message}`);
});

test('points for a criterion that the pupil’s language lacks are refused', () => {
  const ann = { ...CLASS[0], criteria: CLASS[0].criteria.slice(0, 2) };
  expect(() => decided('  Ann: { criteria: { names: 1 } }', [ann])).toThrow(':3: "names" does not apply');
});

test('a comment of several lines is one line in the terminal', () => {
  const result = decided('  Bo: { comment: "Good.\\n\\nSee me." }');
  expect(marksText(result, colours.createColors(false))).toContain('Bo: "Good. See me."');
});
