import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillGradebook, gradebookRemarks } from '../../../src/node/school/gradebook/fill-gradebook.js';
import { type GradebookOptions, readGradebook } from '../../../src/node/school/gradebook/read-gradebook.js';
import { editedBytes, parseSheet } from '../../../src/node/school/gradebook/sheet.js';
import { folderWith } from '../../support/folder.js';
import { marks, pupil, UNDECIDED, WRONG_HERB } from '../../support/marks.js';

// Ann has full marks, and Zoë a third of them.
const CLASS = [pupil('Ann Lee', {}, { id: '11' }), pupil('Zoë Ng', { forage_herb: WRONG_HERB }, { id: '12' })];

function fill(sheet: string | Uint8Array, options: GradebookOptions = {}, submissions = CLASS) {
  const file = join(folderWith({ 'grades.csv': sheet }), 'grades.csv');
  const filled = fillGradebook(
    readGradebook(file, options, () => {}),
    marks(submissions),
  );
  return { ...filled, text: Buffer.from(filled.bytes).toString() };
}

// In these sheets, what is between ‹ and › is what filling adds.
const blank = (sheet: string) => sheet.replace(/‹.*?›/g, '');
const complete = (sheet: string) => sheet.replace(/[‹›]/g, '');

const MOODLE = `Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Feedback comments"
"Participant 12","Zoë Ng","Submitted\r\nlate",‹33.33›,100.00,Yes,"Said ""hi"", twice"
"Participant 11","Ann Lee",Submitted,"‹100.00›",100.00,Yes, =1
`;
const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Feud (501),Current Score,Final Score (2026)
,,,,,Manual Posting,,
    Points Possible,,,,,20.00,(read only),(read only)
"Lee, Ann",11,12,ann,9B,‹20.00›,,
"Ng, Zoë",12,11,zoe,9B,‹6.67›,,
`;

test.each([
  ['Moodle', MOODLE],
  ['Canvas', CANVAS],
  ['a BOM, CRLF and no last line end', `\ufeff${CANVAS.trimEnd().replaceAll('\n', '\r\n')}`],
  ['a title and blank rows', `Marks, 9B\n\n${MOODLE}\n,,,\n`],
  [
    'German, with semicolons',
    'sep=;\nID;Vollständiger Name;Status;Bewertung;Bestwertung\nTeilnehmer/in12;Ng, Zoë;Abgegeben;‹5,00›;15,00\n',
  ],
  [
    'French, with decimal commas between commas',
    'Identifiant,Nom complet,Service,Statut,Note,Note maximale\nParticipant12,Zoë Ng,,Remis,‹"6,67"›,"20,00"\n',
  ],
  ['Japanese, with tabs', 'ID\tフルネーム\t状態\t評点\t最大評点\n参加者 12\tZoë Ng\t提出済み\t‹3.33›\t10.00\n'],
  ['semicolons and whole numbers', 'Identifier;Full name;Grade;Maximum grade\nParticipant 12;Zoë Ng;‹3,33›;10\n'],
  ['semicolons and decimal points', 'Identifier;Full name;Grade;Maximum grade\nParticipant 12;Zoë Ng;‹0.5›;1.5\n'],
  ['an exponent', 'Student,ID,Feud （5）,Total\nPunkte,,3.0E+01,(read only)\nZoë Ng,12,‹10›\n'],
  ['a thousand', 'Identifier,Full name,Grade,Maximum grade\nParticipant 12,Zoë Ng,‹333.33›,"1,000.00"\n'],
  [
    'names in two columns, and short rows',
    'LastName,FirstName,ID,Section,Feud (5)\nPoints Possible,,,,9\nNg,Zoë,12.0‹,,3›\n',
  ],
])('fills a sheet and changes nothing else: %s', (_, sheet) => {
  expect(fill(blank(sheet))).toMatchObject({ text: complete(sheet), toCheck: [], unmatchedRows: [] });
});

test.each([
  ['Windows-1252', (text: string) => Buffer.from(text, 'latin1')],
  ['UTF-16LE', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('writes %s back', (_, encode) => {
  expect(fill(encode(blank(MOODLE))).bytes).toEqual(encode(complete(MOODLE)));
});

test('writes no grade that is in doubt, and lists everyone who is unmatched', () => {
  const rows = ['Al,1,', 'Bo,2,4', 'Cy,3,EX', 'Di,4,', 'Ed,5,2', 'Flo,6,', 'Gus,7,'];
  const sheet = (lines: string[]) => ['Student,ID,Feud (5)', 'Points Possible,,6', ...lines].join('\n');
  const filled = fill(sheet(rows), {}, [
    pupil('al', {}, { id: '1', verdict: 'JE' }),
    pupil('bo', { forage_herb: UNDECIDED }, { id: '2' }),
    pupil('cy', {}, { id: '3' }),
    pupil('di'),
    pupil('ed', {}, { id: '5' }),
    pupil('hal', {}, { id: '6' }),
    pupil('gus', {}, { id: '7' }),
    pupil('gus2', {}, { id: '7' }),
  ]);
  expect(filled.text).toBe(sheet(rows.with(4, 'Ed,5,6').with(5, 'Flo,6,6')));
  expect(gradebookRemarks(filled)).toEqual([
    'In the gradebook, but with no submission: Di.',
    'Not matched by id to any row of the gradebook: di.',
    'No grade was written for al: the work was not judged.',
    'No grade was written for bo: forage_herb is undecided; the cell still holds "4".',
    'No grade was written for cy: the pupil is excused; the cell still holds "EX".',
    'No grade was written for gus: 2 submissions have the id 7.',
    'Check the grade of ed: 6 replaced the earlier grade "2".',
    'Check the grade of hal: the row with this id is named "Flo".',
  ]);
});

test("does not take a Moodle group's id for a pupil's", () => {
  const sheet = 'Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 3,Al Red,Blue team,,10\n';
  expect(fill(sheet, {}, [pupil('Red team', {}, { id: '3' })])).toMatchObject({
    text: sheet,
    unmatchedPupils: ['Red team'],
  });
});

const HEADINGS = 'Grade,Maximum Grade,Grade can be changed,Last modified (grade)';
const group = (name: string, id?: string, changes = {}) => pupil(name, changes, { id, origin: { system: 'moodle' } });

test.each([
  `Identifier,Full name,Status,Group,${HEADINGS}`,
  'ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert',
])("gives a group's grade to its members, and not to the participant with its number: %s", (headings) => {
  const sheet = `${headings}
Participant 31,Ida Quill,,Uma's rivals,‹3.00›,9.00,Yes,-
Participant 32,Rex Vane,,Uma's rivals,‹3.00›,9.00,Yes,-
Participant 7,Uma Pike,,R&D_2,‹9.00›,9.00,Yes,-
Participant 8,Al Roe,,Herons,,9.00,Yes,-
Participant 9,Bo Poe,,Default group,‹9.00›,9.00,Yes,-
`;
  const groups = [
    group('Umas rivals', '7', { forage_herb: WRONG_HERB }),
    group('Ramp;D 2', '8'),
    group('Default group'),
  ];
  expect(fill(blank(sheet), {}, groups)).toMatchObject({ text: complete(sheet), unmatchedRows: ['Al Roe'] });
});

test("matches by id the copy of a group's work that an older Moodle gives each member", () => {
  const sheet = `Identifier,Full name,Group,${HEADINGS}\nParticipant 31,Ida Quill,Otters,‹9›,9,Yes,-\n`;
  expect(fill(blank(sheet), {}, [group('Otters-Ida Quill', '31')]).text).toBe(complete(sheet));
});

test.each([
  ['Identifier,Full name,Group', ['Ida Quill,A/B', 'Rex Vane,AB'], 'AB', 'several groups are named like "A/B"'],
  ['Identifier,Full name,Status', ['Uma Pike,'], 'Otters', "so the id may be a group's"],
])('writes nothing where the group is in doubt: %s', (headings, rows, name, reason) => {
  const sheet = [`${headings},${HEADINGS}`, ...rows.map((row, id) => `Participant ${id + 7},${row},,9,Yes,-`)].join(
    '\n',
  );
  const filled = fill(sheet, {}, [group(name, '7')]);
  expect(filled.text).toBe(sheet);
  expect(filled.leftEmpty[0]?.reason).toContain(reason);
});

test.each([
  [`Identifier,Status,${HEADINGS}`, 'Participant ', 'Yes', 'No'],
  ['ID,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert', 'Teilnehmer/in', 'Ja', 'Nein'],
])('leaves a locked row alone, with anonymous marking too: %s', (headings, word, yes, no) => {
  const sheet = `${headings}\n${word}31,,‹9.00›,9.00,${yes},-\n${word}32,,,9.00,${no},-\n`;
  const named = (id: string) => group(`${word.replace('/', '').trim()} (${id})`, id);
  const filled = fill(blank(sheet), {}, [named('31'), named('32')]);
  expect(filled.text).toBe(complete(sheet));
  expect(gradebookRemarks(filled)).toEqual([expect.stringMatching(/\(32\): the grade is locked in Moodle/)]);
});

test.each([
  [
    'Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Ann Lee,,9',
    'it lacks the column "Last modified (grade)"',
  ],
  ['ID,Name,Bewertung,Bestwertung\nTeilnehmer/in11,Ann Lee,,9', 'it lacks the column "Last modified (grade)"'],
  [`9B\nIdentifier,Full name,${HEADINGS}\nParticipant 11,Ann Lee,,9,Yes,-`, 'its headings are not in its first row'],
])('says that Moodle would refuse %j', (sheet, reason) => {
  expect(gradebookRemarks(fill(sheet))[0]).toContain(`Moodle will refuse this sheet, because ${reason}`);
});

test('writes the grade of work that was not judged, once the teacher has decided it all', () => {
  const decided = { status: 'met', score: 1, maxScore: 1 } as const;
  const ann = pupil('Ann Lee', { forage_herb: decided, wording: decided }, { id: '11', verdict: 'JE' });
  expect(fill(blank(CANVAS), {}, [ann]).text).toContain('9B,20.00');
});

test("fills Moodle's feedback column with text that is neither a formula nor markup, and keeps what is there", () => {
  const sheet = `Identifier,Full name,${HEADINGS},Feedback comments
Participant 11,Ann Lee,‹9›,9,Yes,-,‹"&#61;1+1 &lt;b&gt;""é""&lt;/b&gt; &amp; more. Everything that was marked is right."›
Participant 12,Zoë Ng,‹3›,9‹,,,"What to do next: When you type ""f"" and ""burdock"", it should say ""burdock found."", but it said ""burdock lost."". [ref 9ca0]"›
Participant 13,Al Roe,,9,Yes,-,‹"See me"›
Participant 14,Bo Poe,‹9›,9,Yes,-,Typed in Moodle
`;
  const pupils = [
    pupil('Ann Lee', {}, { id: '11', comment: '=1+1 <b>"é"</b> & more' }),
    pupil('Zoë Ng', { forage_herb: WRONG_HERB }, { id: '12' }),
    pupil('Al Roe', { forage_herb: UNDECIDED }, { id: '13', comment: 'See me' }),
    pupil('Bo Poe', {}, { id: '14' }),
  ];
  expect(fill(blank(sheet), {}, pupils)).toMatchObject({ text: complete(sheet), keptFeedback: ['Bo Poe'] });
  expect(fill(complete(sheet), {}, pupils)).toMatchObject({ text: complete(sheet), keptFeedback: ['Bo Poe'] });
  expect(fill(Buffer.from(blank(sheet), 'latin1'), {}, pupils).text).toContain('""&#233;""');
});

test('writes the grade of a renamed pupil, with a warning, when the other names show that these are pupils', () => {
  const sheet = `Identifier,Full name,${HEADINGS}
Participant 11,Ann Lee,‹9›,9,Yes,-
Participant 12,Kit Roe,‹9›,9,Yes,-
`;
  expect(fill(blank(sheet), {}, [group('Ann Lee', '11'), group('Zoë Ng', '12')])).toMatchObject({
    text: complete(sheet),
    toCheck: [{ name: 'Zoë Ng', reason: 'the row with this id is named "Kit Roe"' }],
  });
});

test("gives a group's grade to nobody on a sheet without its Group column, although a name is alike", () => {
  const sheet = `Identifier,Full name,${HEADINGS}\nParticipant 7,Uma Pike,,9,Yes,-\n`;
  expect(fill(sheet, {}, [group('Umas rivals', '7'), group('Herons', '8')]).text).toBe(sheet);
});

function feedbackAfter(cell: string, comment?: string) {
  const sheet = `Identifier,Full name,${HEADINGS},Feedback comments\nParticipant 11,Ann Lee,3,9,Yes,-,"${cell}"\n`;
  return parse(fill(sheet, {}, [pupil('Ann Lee', {}, { id: '11', comment })]).text)[1].at(-1);
}

test.each([
  ['To work on: A herb can be foraged.', undefined, ''],
  ['To work on: A herb can be foraged; and 2 more.', 'Better', 'Better. '],
  ['Use &lt;. To work on: A herb can be foraged.', 'Use <. Better!', 'Use &lt;. Better! '],
  ['See me', 'See me', 'See me. '],
])("replaces an earlier upload's feedback: %s", (cell, comment, start) => {
  expect(feedbackAfter(cell, comment)).toBe(`${start}Everything that was marked is right.`);
});

test.each(['See me.', 'To work on: your spelling.'])('keeps feedback that the teacher wrote in Moodle: %s', (cell) => {
  expect(feedbackAfter(cell, 'Better')).toBe(cell);
});

test('no formula starts after a semicolon in the feedback, where Excel may split the cell', () => {
  expect(feedbackAfter('', 'Use >= here;=-1!')).toMatch(/^Use &gt;&#61; here;&#61;&#45;1! /);
});

test('asks which assignment, and takes its title', () => {
  const sheet = 'Student,ID,Quiz (4),Feud (5)\nPoints Possible,,50,6\nZoë Ng,12,,‹2›\n';
  expect(() => fill(blank(sheet))).toThrow('grades.csv:1: it is not clear which column is for the grade');
  expect(() => fill(blank(sheet), { gradeColumn: 'ID' })).toThrow('--grade-column NAME, with "Quiz (4)" or "Feud (5)"');
  expect(fill(blank(sheet), { gradeColumn: 'feud' }).text).toBe(complete(sheet));
});

test('asks for the column of a translated worksheet whose shape does not show it', () => {
  const sheet = 'Tunniste,Nimi,Tila,Arvosana,Enintään\nOsallistuja 12,Zoë Ng,Palautettu,‹2›,6\n';
  expect(() => fill(blank(sheet))).toThrow('--grade-column NAME, with "Arvosana" or "Enintään"');
  expect(fill(blank(sheet), { gradeColumn: 'Arvosana' }).text).toBe(complete(sheet));
});

test('asks for a maximum that the sheet does not give', () => {
  const sheet = 'Student,ID,Feud (5)\nZoë Ng,12,‹10›\n';
  expect(() => fill(blank(sheet))).toThrow('the sheet gives no maximum grade; add --max-grade NUMBER');
  expect(fill(blank(sheet), { maximum: 30 }).text).toBe(complete(sheet));
  expect(() => fill(blank(sheet), { maximum: Number.NaN })).toThrow('--max-grade is out of range');
  expect(() => fill(blank(CANVAS), { maximum: 30 })).toThrow("grades.csv:3: the sheet's maximum is 20.00, not 30");
});

test.each([
  ['', 'neither Moodle'],
  ['name,mark\nAnn,\n', 'neither Moodle'],
  ['PK\x03\x04', 'save the sheet as CSV'],
  ['Identifier,Full name,Grade,Maximum Grade\n', ":1: no row under these headings has a pupil's id"],
  ['Identifier,Full name,Grade,Scale\nParticipant 1,Al,,"Poor\nGood"\n', ':1: this assignment is graded on a scale'],
  ['Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Al,,1.000\n', ':2: the maximum grade "1.000" is not clear'],
  ['Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Lee, Al,,10\n', ':2: this row has more cells'],
  [`${blank(MOODLE)}"Participant 13,Al\n`, ':5: a quoted cell is not closed'],
])('refuses %j', (sheet, message) => {
  expect(() => fill(sheet)).toThrow(message);
});

test('a CSV library finds one cell changed, whatever the others hold', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'é', ' ', '"', ',', ';', '\n', '\r\n') });
  const table = fc.array(fc.tuple(fc.constant('x'), cell, cell), { minLength: 1 });
  fc.assert(
    fc.property(table, fc.constantFrom(',', ';'), fc.boolean(), (rows, delimiter, quoted) => {
      const sheet = parseSheet(Buffer.from(stringify(rows, { delimiter, quoted })), delimiter);
      const edits = sheet.rows.map((row) => ({ row, column: 1, text: '1,5' }));
      expect(parse(editedBytes(sheet, edits), { delimiter })).toEqual(rows.map((row) => row.with(1, '1,5')));
    }),
  );
});
