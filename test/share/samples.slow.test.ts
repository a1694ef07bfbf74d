// The page beside `mark`, on every sample solution in Python and pseudocode.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { afterAll, expect, test } from 'vitest';
import { markAll, markResultOf } from '../../src/core/marking/mark-all.js';
import { withScheme } from '../../src/core/marking/with-scheme.js';
import { styleOf } from '../../src/core/report/html/status.js';
import { markedCriteria } from '../../src/core/report/marks/scores.js';
import { PRACTICE_SEED } from '../../src/core/share/practice.js';
import { loadNamedAssignment, loadNamedExercise } from '../../src/node/exercise/named.js';
import { sampleSolutions } from '../../src/node/exercise/solution.js';
import { sharedPage } from '../../src/node/share/share.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';
import { launchBrowser, PupilPage } from './browser.js';

const EXERCISES = ['ferry', 'dice', 'birds', 'longest', 'water-butt', 'characters', 'feud', 'adventure'];

let browser: Browser | undefined;
let opened: Promise<PupilPage> | undefined;
afterAll(() => browser?.close());

/** With the model answer running, and all that it knows, but without the hidden cases or the further tests. */
function markedOnSameTests(folder: string, paths: string[]) {
  const submissions = paths.map((path) => ({
    name: basename(path),
    read: async () => ({ kind: 'files', files: [{ path: basename(path), bytes: readFileSync(path) }], notes: [] }),
  }));
  const exercise = loadNamedExercise(folder, () => {});
  return withScheme(exercise, { sandbox: false, seed: PRACTICE_SEED }, async (all) => {
    const scheme = {
      ...all,
      further: [],
      beyond: all.beyond.slice(0, all.suite.openTests.length),
      ownTests: async () => [],
    };
    const result = markResultOf(scheme, await markAll(submissions, scheme, 2));
    const hidden = all.cases.filter(({ isHidden }) => isHidden).map(({ criterion }) => criterion);
    const titleOf = (id) => result.rubric.find((row) => row.id === id).title;
    const rowOf = (each) => [titleOf(each.id), hidden.includes(each.id) ? 'undecided' : styleOf(each).name];
    return Object.fromEntries(
      result.submissions.map((pupil) => [pupil.name, markedCriteria(result, pupil).map(rowOf)]),
    );
  });
}

/** All are tasks of one page, so that Python starts only once. */
async function openPage() {
  const folder = folderWith({});
  const tasks = EXERCISES.map((name) => relative(folder, `fixtures/${name}`));
  writeFileSync(join(folder, 'exercise.yaml'), `tasks: ${JSON.stringify(tasks)}`);
  const file = join(folder, 'page.html');
  writeFileSync(
    file,
    await sharedPage(
      loadNamedAssignment(folder, () => {}),
      { language: 'python' },
    ),
  );
  browser = await launchBrowser('chromium');
  return PupilPage.open(browser, file);
}

async function checkedOnPage(name: string, paths: string[]) {
  opened ??= openPage();
  const page = await opened;
  await page.page.click(`#tab-${EXERCISES.indexOf(name)}`);
  const seen = {};
  for (const path of paths) {
    await page.drop(basename(path), readFileSync(path));
    await page.press('check');
    seen[basename(path)] = await page.criteria();
  }
  return seen;
}

test.for(EXERCISES)(
  'each sample solution of %s gets the marks that mark gives',
  { timeout: 400_000 },
  async (name, context) => {
    needs(context, 'chromium', 'python3');
    const folder = `fixtures/${name}`;
    const all = [...sampleSolutions(folder, 'right'), ...sampleSolutions(folder, 'wrong')];
    const paths = all.filter((path) => /\.(py|pseudo)$/.test(path));
    const [seen, expected] = await Promise.all([checkedOnPage(name, paths), markedOnSameTests(folder, paths)]);
    expect(Object.keys(seen).length).toBeGreaterThan(1);
    expect(seen).toEqual(expected);
  },
);
