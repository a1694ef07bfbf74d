import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parity } from '../support/parity.js';
import { points, underReview } from '../support/review.js';

const sam = (id) => `Sam Lee_${id}_assignsubmission_file_parity.pseudo`;
const ANN = 'Ann_5_assignsubmission_file_parity.pseudo';

async function sams() {
  const review = await underReview({ [ANN]: parity(), [sam(11)]: parity() });
  const add = (name) => writeFileSync(join(review.root, 'class', name), parity());
  return { ...review, add, remove: (name) => rmSync(join(review.root, 'class', name)) };
}

test.each([
  ['review saved', async ({ tab }) => (await tab('Sam Lee')).save(points({ replies: 1 }))],
  ['she wrote', ({ file }) => writeFileSync(file, 'submissions:\n  Sam Lee: { criteria: { replies: 1 } }\n')],
])(
  'an entry that %s follows its pupil as a namesake with the same work comes, and he goes and returns',
  async (_, decide) => {
    const review = await sams();
    const { file, out, add, remove, mark, scores } = review;
    await decide(review);
    expect(await scores()).toBe('4/4 2/4');
    const hers = readFileSync(file, 'utf8');
    add(sam(10));
    await mark();
    expect(await scores()).toBe('4/4 4/4 2/4');
    remove(sam(11));
    await mark();
    expect(await mark()).toContainEqual(expect.stringMatching(/"Sam Lee" \(id 11\) is kept at line \d.*no work here/));
    expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('(id 11) is kept');
    expect(await scores()).toBe('4/4 4/4');
    add(sam(11));
    await mark();
    expect(await scores()).toBe('4/4 4/4 2/4');
    expect(readFileSync(file, 'utf8')).toBe(hers);
  },
);

test('review changes a renamed pupil’s own entry, and never an absent namesake’s', async () => {
  const { tab, add, remove, mark, scores, decided } = await sams();
  await (await tab('Sam Lee')).save(points({ replies: 1 }));
  await scores();
  add(sam(12));
  await mark();
  await (await tab('Sam Lee (11)')).save(points({ replies: 2 }));
  await scores();
  remove(sam(11));
  await mark();
  await (await tab('Sam Lee')).save(points({ replies: 0 }));
  expect(await scores()).toBe('4/4 1/4');
  expect(Object.entries(decided().submissions)).toMatchObject([
    ['Sam Lee', { id: '11', criteria: { replies: 2 } }],
    ['Sam Lee (12)', { id: '12', criteria: { replies: 0 } }],
  ]);
});

test('a pupil who has left a plain folder is no misspelling of one who stays', async () => {
  const { root, file, mark } = await underReview({ 'Ann.pseudo': parity(), 'Anne.pseudo': parity() });
  writeFileSync(file, 'submissions:\n  Anne: { comment: Good }\n');
  rmSync(join(root, 'class/Anne.pseudo'));
  await mark();
  expect(await mark()).toContainEqual(expect.stringMatching(/"Anne" is kept at line 2 .*no work here/));
  writeFileSync(file, 'submissions:\n  Anna: { comment: Good }\n');
  await expect(mark()).rejects.toThrow('decisions.yaml:2: no submission is named "Anna"; did you mean "Ann"?');
});
