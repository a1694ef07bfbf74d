import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { fillGradebook, gradebookRemarks } from '../../../src/node/school/gradebook/fill-gradebook.js';
import { readGradebook } from '../../../src/node/school/gradebook/read-gradebook.js';
import { folderWith } from '../../support/folder.js';
import { marks, pupil } from '../../support/marks.js';

const CLASS = marks([10, 6, 1, 0].map((score, index) => pupil('al', {}, { id: `${index + 1}`, score, maxScore: 10 })));

const read = (sheet: string, options) =>
  readGradebook(join(folderWith({ 'a.csv': sheet }), 'a.csv'), options, () => {});

/** The grades of the four pupils. `earlier` is that of a fifth, who is not in the download. */
function fill(points: string, earlier: string, options = {}) {
  const sheet = `Student,ID,Feud (5)\nPoints Possible,,${points}\nAl,1,\nAl,2,\nAl,3,\nAl,4,\nBo,5,${earlier}\n`;
  const filled = fillGradebook(read(sheet, options), CLASS);
  const rows = parse(Buffer.from(filled.bytes)).slice(2, 6);
  return { grades: rows.map((row) => row[2]), remarks: gradebookRemarks(filled).join('\n') };
}

test.each([
  ['10', '10.00'],
  ['10', '0.00'],
  ['10', 'incomplete'],
  ['1', ''],
])(
  'no part marks go into a column out of %s with the grade %j, which may be complete/incomplete',
  (points, earlier) => {
    const { grades, remarks } = fill(points, earlier);
    expect(grades).toEqual([points, '', '', '0']);
    expect(remarks).toMatch(/No grade was written for al; al: .*complete\/incomplete.*--pass-mark/);
  },
);

test('with a pass mark, work below it gets 0, the only grade that Canvas takes as incomplete', () => {
  expect(fill('10', '', { passMark: 60 }).grades).toEqual(['10', '10', '0', '0']);
});

test('an assignment with no points needs a pass mark, and gets the words', () => {
  expect(() => fill('0.00', '')).toThrow('a.csv:2: this assignment has no points; add --pass-mark PERCENT');
  expect(fill('0.00', '', { passMark: 61 }).grades).toEqual(['complete', 'incomplete', 'incomplete', 'incomplete']);
});

test.each([
  ['4.00', {}],
  ['10.00', { partMarks: true }],
])('a column that is known to be for points gets them, with no remark: %s %j', (earlier, options) => {
  const { grades, remarks } = fill('10', earlier, options);
  expect(grades).toEqual(['10', '6', '1', '0']);
  expect(remarks).not.toContain('complete');
});

test('an empty column gets points, and the teacher is told what Canvas would make of them', () => {
  expect(fill('10', 'EX')).toEqual({
    grades: ['10', '6', '1', '0'],
    remarks: expect.stringContaining('Canvas takes any grade above 0 as complete'),
  });
});

test("a pass mark is refused for Moodle's worksheet", () => {
  const sheet = 'Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Al,,1\n';
  expect(() => read(sheet, { passMark: 50 })).toThrow('leave out --pass-mark');
});
