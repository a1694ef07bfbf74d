import { join } from 'node:path';
import colours from 'picocolors';
import { expect, test } from 'vitest';
import { answersOf, readDecisions } from '../../src/core/marking/decisions/read-decisions.js';
import { classPage } from '../../src/core/report/class-page/page.js';
import { feedbackPage } from '../../src/core/report/feedback-page/page.js';
import { gradescopeJson } from '../../src/core/report/marks/gradescope.js';
import { answerLines } from '../../src/core/report/marks/questions.js';
import { marksText } from '../../src/core/report/marks/text.js';
import { disk } from '../../src/node/files/disk.js';
import { marksCsv } from '../../src/node/report/marks/csv.js';
import { marksJunit } from '../../src/node/report/marks/junit.js';
import { folderWith } from '../support/folder.js';
import { marks, pupil, UNDECIDED, WRONG_HERB } from '../support/marks.js';

const question = (printed, expected, rest = {}) => ({
  kind: 'words',
  printed,
  expected,
  submissions: ['Di'],
  sample: { message: 'Other words.', before: [{ text: 'Number? ', typed: '4' }], expected, actual: printed },
  ...rest,
});
const waiting = pupil('Di', { forage_herb: UNDECIDED });
const text = (result) => marksText(result, colours.createColors(false));
const forClass = (result) => classPage(result, (name) => name);
const forPupil = (result) => feedbackPage(result, result.submissions[0], []);

test.each([text, forClass, forPupil, marksCsv, marksJunit, gradescopeJson])(
  '%o shows a mark with open parts as neither whole, right nor wrong',
  (format) => {
    const shown = format(marks([waiting])).replace(/<style>.*<\/style>/s, '');
    expect(shown).toContain('1 so far, 2 to decide');
    expect(shown).not.toMatch(/1\/1|\bright\b|wrong answer|"(AC|WA)"/);
  },
);

test('the terminal asks each question with its dialogue, and no lines of YAML', () => {
  const questions = [question('Pair', 'Even', { submissions: ['Di', 'Ed', 'Flo'] }), question('', 'Total: #\x1b')];
  const shown = text(marks([waiting], { questions }));
  expect(shown).toContain('3 pupils print `Pair` where yours prints `Even`. Does it mean that?\n    For: Di, Ed, Flo');
  expect(shown).toContain('Number? <<4>>');
  expect(shown).not.toMatch(/printed:|\.yaml/);
  expect(shown).toContain('1 pupil prints nothing where yours prints `Total: #\\x1b`. Is that right too? (# stands');
  expect(shown).not.toContain('\x1b');
});

test.each(['Pair', '', 'null', '1', '# is: "odd", {x}\\', 'a\x1b\x9b\u200b\tb'])(
  'the line that answers for %j reads back as that phrase',
  (phrase) => {
    const { yes, no } = answerLines(question(phrase, phrase));
    const read = (line) =>
      answersOf(readDecisions(disk, join(folderWith({ 'd.yaml': `replies:\n  ${line}\n` }), 'd.yaml'), () => {}));
    expect(read(yes)).toEqual([{ printed: phrase, means: phrase }]);
    expect(read(no)).toEqual([{ printed: phrase, not: phrase }]);
  },
);

test('the class page’s line for a no is about that question alone', () => {
  const page = forClass(marks([waiting], { questions: [question('Pair', 'Odd')] }));
  expect(page).toMatch(/<dt>No<\/dt><dd><code>[^<]*Pair[^<]*, not: [^<]*Odd/);
});

test('a question from a hidden case is on the class page alone', () => {
  const result = marks([waiting], { questions: [question('Secret', 'Zebedee', { hidden: true })] });
  expect(forClass(result)).toContain('Zebedee');
  for (const format of [text, forPupil, marksCsv, marksJunit, gradescopeJson])
    expect(format(result)).not.toMatch(/Secret|Zebedee/);
});

test('a crash is on the pages though the behaviour is undecided', () => {
  const failure = { message: 'It crashed.', before: [], errors: ['KeyError: 7'] };
  const result = marks([pupil('Di', { forage_herb: { ...UNDECIDED, failure } }, { verdict: 'RE' })]);
  expect(forPupil(result)).toContain('KeyError: 7');
  expect(forClass(result)).toMatch(/It crashed\..*>crashed</s);
});

test('common mistakes are grouped by what went wrong, and not by what was typed', () => {
  const wrong = (name, mistake, input) => pupil(name, { forage_herb: { ...WRONG_HERB, mistake, input } });
  const page = forClass(marks([wrong('Al', 'a', ['1']), wrong('Bo', 'a', ['2']), wrong('Cy', 'b', ['1'])]));
  expect(page).toMatch(/2 pupils.*>Al<.*>Bo<.*1 mistake that only one pupil made.*>Cy</s);
});

test('mistakes of logic come before those of wording, however many made them', () => {
  const wrong = (name, id) => pupil(name, { [id]: { ...WRONG_HERB, id, mistake: id, input: [id] } });
  const pupils = ['Al', 'Bo', 'Cy'].map((name) => wrong(name, 'wording'));
  const page = forClass(marks([...pupils, wrong('Di', 'forage_herb'), wrong('Ed', 'forage_herb')]));
  expect(page).toMatch(/Needs your eye.*Common mistakes.*2 pupils.*3 pupils.*<h2>Marks/s);
});

test.each([text, forClass])('%o says what the tests were drawn from', (format) => {
  expect(format(marks([waiting], { drawnFrom: ['For age: 1 to 9.'] }))).toContain('For age: 1 to 9.');
});
