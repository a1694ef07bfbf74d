import { join } from 'node:path';
import { expect, test } from 'vitest';
import { phraseKey } from '../../../src/core/judge/answers.js';
import { answersOf, readDecisions } from '../../../src/core/marking/decisions/read-decisions.js';
import { disk } from '../../../src/node/files/disk.js';
import { mark } from '../../../src/node/marking/mark.js';
import { folderWith } from '../../support/folder.js';
import { parity, parityExercise } from '../../support/parity.js';

const fileWith = (yaml) => join(folderWith({ 'decisions.yaml': yaml }), 'decisions.yaml');
const read = (yaml) => answersOf(readDecisions(disk, fileWith(yaml), () => {}));

test.each(['1', '007', '1.50', 'yes', 'true', 'None'])('an unquoted %s is text', (word) => {
  expect(read(`replies:\n  - { printed: ${word}, means: ${word} }`)).toEqual([{ printed: word, means: word }]);
});

test.each(['  - printed: Pair\n', '  - printed: Pair\n    means:\n'])('a forgotten meaning is no "no": %j', (item) => {
  expect(() => read(`version: 1\nreplies:\n${item}`)).toThrow('decisions.yaml:3: "means": this is missing');
});

test('an answer fits its phrase however her editor saves an accent', () => {
  expect(phraseKey('Cafe\u0301')).toBe(phraseKey('Caf\u00e9'));
});

test('her answers settle the questions for everyone', async () => {
  const [exercise, pupils] = [parityExercise(), folderWith({ 'al.pseudo': parity('Pair', 'Odd') })];
  const marked = async (yaml) => {
    const { questions, submissions } = await mark(exercise, pupils, { sandbox: false, decisions: fileWith(yaml) });
    return [questions.map(({ printed }) => printed), submissions[0].criteria[0].status];
  };
  expect(await marked('')).toEqual([['Pair'], 'undecided']);
  expect(await marked('replies: [{ printed: Pair, means: Even }]')).toEqual([[], 'met']);
  expect(await marked('replies: [{ printed: Pair, means: null }]')).toEqual([[], 'failed']);
});

test.each([
  ['  - { printed: Pair, means: Even, not: Odd }', ':2: "means": this answer also has "not"'],
  ['  - { printed: Pair, nto: Odd }', ':2: "nto" is not a known key; use printed, means, not or task'],
  ['  - { printed: Pair, means: Odd }\n  - { printed: pair, not: odd }', ':3: line 2 says that "pair" does mean "odd"'],
])('%j is refused with its line', (items, message) => {
  expect(() => read(`replies:\n${items}\n`)).toThrow(`decisions.yaml${message}`);
});

/** The open questions, and how each program did on its replies. */
async function outcome(programs, ...answers) {
  const pupils = folderWith(Object.fromEntries(programs.map((text, index) => [`${index}.pseudo`, text])));
  const decisions = fileWith(`replies: [${answers}]`);
  const { questions, submissions } = await mark(parityExercise(), pupils, { sandbox: false, decisions });
  const asked = questions.map(({ printed, expected }) => `${printed} for ${expected}`);
  return [asked, submissions.map(({ criteria }) => criteria[0].status)];
}

const [RIGHT, WRONG] = [parity('Pair', 'Odd'), parity('Even', 'Pair')];
const [YES, NO] = ['{ printed: Pair, means: Even }', '{ printed: Pair, not: Odd }'];

test.each([
  [[NO], ['Pair for Even'], ['undecided', 'failed']],
  [[YES], ['Pair for Odd'], ['met', 'undecided']],
  [[NO, YES], [], ['met', 'failed']],
  [[YES, NO], [], ['met', 'failed']],
  [['{ printed: Pair, means: null }'], [], ['failed', 'failed']],
])('%j settles only what it says', async (answers, asked, statuses) => {
  expect(await outcome([RIGHT, WRONG], ...answers)).toEqual([asked, statuses]);
});

test('a yes to one pupil’s 0 and 1 does not fail another who uses them the other way round', async () => {
  const [programs, first] = [
    [parity('0', '1'), parity('1', '0')],
    ['{ printed: 0, means: Even }', '{ printed: 1, means: Odd }'],
  ];
  const [asked, statuses] = await outcome(programs, ...first);
  expect([asked.sort(), statuses]).toEqual([
    ['0 for Odd', '1 for Even'],
    ['met', 'undecided'],
  ]);
  const second = ['{ printed: 1, means: Even }', '{ printed: 0, means: Odd }'];
  expect(await outcome(programs, ...first, ...second)).toEqual([[], ['met', 'met']]);
});
