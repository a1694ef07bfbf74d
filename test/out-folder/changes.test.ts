import { expect, test } from 'vitest';
import { changesSince } from '../../src/node/out-folder/changes.js';
import { writeMarksFolder } from '../../src/node/out-folder/marks.js';
import { folderWith } from '../support/folder.js';
import { marks, pupil, WRONG_HERB } from '../support/marks.js';

/** A run of marking, in which each pupil's `work` stands for a checksum. */
function runOf(pupils) {
  const result = marks(pupils.map(({ name, id, criteria }) => pupil(name, criteria, { id })));
  return { result, checksums: pupils.map(({ work = 'first' }) => work), knownNames: [], changes: [] };
}

async function changes(before, now, { hasSavedRun = true } = {}) {
  const [folder, earlier] = [folderWith(), runOf(before)];
  await writeMarksFolder(folder, earlier.result, { sourcesOf: async () => [], warn: () => {} });
  return changesSince(folder, hasSavedRun ? earlier : undefined, runOf(now));
}

const SAM = { name: 'Sam Lee', id: '11' };
const [FIRST_SAM, SECOND_SAM] = ['11', '12'].map((id) => ({ name: `Sam Lee (${id})`, id }));

test('a late namesake is new, and the pupil whose name gains an id is not', async () => {
  expect(await changes([SAM], [FIRST_SAM, SECOND_SAM])).toEqual(['New since the last run: Sam Lee (12).']);
});

test('a namesake who leaves is gone, and the pupil whose name loses its id is not', async () => {
  expect(await changes([FIRST_SAM, SECOND_SAM], [SAM])).toEqual(['Gone since the last run: Sam Lee (12) (had 3/3).']);
});

test('changed work is noticed under a new name', async () => {
  expect(await changes([SAM], [{ name: 'Sam Li', id: '11', work: 'second' }])).toEqual([
    'Changed work since the last run: Sam Li (had 3/3).',
  ]);
});

test('the same name with another id is another pupil', async () => {
  expect(await changes([SAM], [{ ...SAM, id: '12' }])).toEqual([
    'New since the last run: Sam Lee.',
    'Gone since the last run: Sam Lee (had 3/3).',
  ]);
});

test('the name decides where only one run has ids, or two submissions share one', async () => {
  expect(await changes([{ name: 'Sam Lee' }], [SAM])).toEqual([]);
  expect(await changes([SAM], [{ name: 'Sam Lee' }])).toEqual([]);
  expect(await changes([SAM], [{ name: 'Ada', id: '11' }, SAM])).toEqual(['New since the last run: Ada.']);
});

test('with no checksums to compare, a changed mark is reported', async () => {
  const now = [{ ...FIRST_SAM, criteria: { forage_herb: WRONG_HERB } }];
  expect(await changes([SAM], now, { hasSavedRun: false })).toEqual([
    'Another mark since the last run: Sam Lee (11) (had 3/3).',
  ]);
});
