// The page beside `mark`, on every sample solution in Python and pseudocode.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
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

let browser: ReturnType<typeof launchBrowser> | undefined;
afterAll(async () => (await browser)?.close());

/** With the model answer running, and all that it knows, but without the hidden cases or the further tests. */
function markedOnSameTests(folder: string, paths: string[]) {
  const submissions = paths.map((path) => ({
    name: basename(path),
    read: async () => ({ kind: 'files', files: [{ path: basename(path), bytes: readFileSync(path) }], notes: [] }),
  }));
  const exercise = loadNamedExercise(folder, () => {});
  return withScheme(exercise, { sandbox: false, seed: PRACTICE_SEED }, async (all) => {
    const scheme = { ...all, further: [], beyond: all.beyond.slice(0, all.suite.openTests.length), ownTests: async () => [] };
    const result = markResultOf(scheme, await markAll(submissions, scheme, 2));
    const hidden = all.cases.filter(({ isHidden }) => isHidden).map(({ criterion }) => criterion);
    const titleOf = (id) => result.rubric.find((row) => row.id === id).title;
    const rowOf = (each) => [titleOf(each.id), hidden.includes(each.id) ? 'undecided' : styleOf(each).name];
    return Object.fromEntries(result.submissions.map((pupil) => [pupil.name, markedCriteria(result, pupil).map(rowOf)]));
  });
}

test.for(['ferry', 'dice', 'birds', 'longest', 'water-butt', 'characters', 'feud', 'adventure'])(
  'the page of %s gives each sample solution the marks that mark does',
  { timeout: 400_000 },
  async (name, context) => {
    needs(context, 'chromium', 'python3');
    const folder = `fixtures/${name}`;
    const all = [...sampleSolutions(folder, 'right'), ...sampleSolutions(folder, 'wrong')];
    const paths = all.filter((path) => /\.(py|pseudo)$/.test(path));
    browser ??= launchBrowser('chromium');
    const onPages = async () => {
      const seen = {};
      for (const [language, extension] of Object.entries({ python: '.py', pseudocode: '.pseudo' })) {
        const own = paths.filter((path) => path.endsWith(extension));
        if (own.length === 0) continue;
        const file = join(folderWith({}), 'page.html');
        writeFileSync(file, await sharedPage(loadNamedAssignment(folder, () => {}), { language }));
        const page = await PupilPage.open(await browser, file);
        for (const path of own) {
          await page.drop(basename(path), readFileSync(path));
          const t=Date.now();
          await page.press('check');
          if (Date.now()-t>1500) console.log(path, Date.now()-t);
          seen[basename(path)] = await page.criteria();
        }
        await page.page.close();
      }
      return seen;
    };
    const [seen, expected] = await Promise.all([onPages(), markedOnSameTests(folder, paths)]);
    expect(Object.keys(seen).length).toBeGreaterThan(1);
    expect(seen).toEqual(expected);
  },
);
