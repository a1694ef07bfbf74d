// The page beside `mark`, on every sample solution in Python and pseudocode.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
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
import { needs } from '../support/needs.js';
import { launchBrowser, PupilPage } from './browser.js';
import { partsOf } from './parts.js';

const EXERCISES = ['ferry', 'dice', 'birds', 'longest', 'water-butt', 'characters', 'feud', 'adventure'];

let browser: Browser | undefined;
let opened: Promise<PupilPage> | undefined;
let written: Promise<string> | undefined;
const pages = mkdtempSync(join(tmpdir(), 'questjudge-pages-'));
afterAll(() => browser?.close());
afterAll(() => rmSync(pages, { recursive: true }));

const keyOf = ({ expected: { turns, closing } }) => JSON.stringify([turns, closing]);

/** With the model answer running, and all that it knows, but with only those of the generated tests that the page has. */
async function markedOnSameTests(name: string, paths: string[]) {
  const folder = `fixtures/${name}`;
  const tasks = JSON.parse(partsOf(readFileSync(await pageFile(), 'utf8'))['tasks.json'].toString());
  const { tests, openTests } = tasks[EXERCISES.indexOf(name)].suite;
  const onPage = new Set([...tests, ...openTests].map(keyOf));
  const isOnPage = (testCase) => testCase.isHidden || onPage.has(keyOf(testCase));
  const submissions = paths.map((path) => ({
    name: basename(path),
    read: async () => ({ kind: 'files', files: [{ path: basename(path), bytes: readFileSync(path) }], notes: [] }),
  }));
  const exercise = loadNamedExercise(folder, () => {});
  return withScheme(exercise, { sandbox: false, seed: PRACTICE_SEED }, async (all) => {
    const scheme = {
      ...all,
      cases: all.cases.filter(isOnPage),
      further: [],
      beyond: all.beyond.slice(0, all.suite.openTests.length).filter(isOnPage),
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
async function writePage() {
  const tasks = EXERCISES.map((name) => relative(pages, `fixtures/${name}`));
  writeFileSync(join(pages, 'exercise.yaml'), `tasks: ${JSON.stringify(tasks)}`);
  const file = join(pages, 'page.html');
  writeFileSync(
    file,
    await sharedPage(
      loadNamedAssignment(pages, () => {}),
      { language: 'python' },
    ),
  );
  return file;
}

function pageFile() {
  written ??= writePage();
  return written;
}

async function openPage() {
  const file = await pageFile();
  browser = await launchBrowser('chromium');
  return PupilPage.open(browser, file);
}

async function checkedOnPage(name: string, paths: string[]) {
  opened ??= openPage();
  const page = await opened;
  await page.page.click(`#tab-${EXERCISES.indexOf(name)}`);
  const seen = {};
  for (const path of paths) {
    const bytes = readFileSync(path);
    // Open refuses an empty file.
    await (bytes.toString().trim() === '' ? page.emptyEditor() : page.drop(basename(path), bytes));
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
    const [seen, expected] = await Promise.all([checkedOnPage(name, paths), markedOnSameTests(name, paths)]);
    expect(Object.keys(seen).length).toBeGreaterThan(1);
    expect(seen).toEqual(expected);
  },
);
