import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import type { MarkResult } from '../../../src/core/marking/result.js';
import { writeMarksFolder } from '../../../src/node/out-folder/marks.js';
import { folderWith } from '../../support/folder.js';
import { marks, pupil, UNDECIDED, WRONG_HERB } from '../../support/marks.js';
import { locate, needs } from '../../support/needs.js';

let browser: Browser | undefined;
beforeEach((context) => needs(context, 'chromium'));
afterAll(() => browser?.close());

const CLASS = marks([
  pupil('Ann'),
  pupil('Bo', { forage_herb: { ...WRONG_HERB, places: [{ file: 'feud.py', line: 2 }] } }),
  pupil('Cy', {}, { verdict: 'JE', flags: [{ message: 'Only essay.docx was handed in.' }] }),
  pupil('Di', { forage_herb: UNDECIDED }),
  pupil('שרה 100% #1', { forage_herb: { ...WRONG_HERB, hidden: true } }),
]);

async function open(result: MarkResult, file = 'index.html', source = 'first\nsecond\n') {
  const folder = folderWith();
  await writeMarksFolder(folder, result, {
    sourcesOf: async () => [{ path: 'feud.py', text: source }],
    warn: () => {},
  });
  browser ??= await chromium.launch({ executablePath: locate('chromium') });
  const page = await browser.newPage({ offline: true });
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(join(folder, file)).href);
  return page;
}

test('the grid sorts by any column, with pupils who have no mark last', async () => {
  const page = await open(CLASS);
  const sortedBy = async (name: string) => {
    await page.getByRole('button', { name }).press('Enter');
    return page.locator('.grid tbody th').allTextContents();
  };
  expect(await sortedBy('Score')).toEqual(['Bo', 'שרה 100% #1', 'Ann', 'Cy', 'Di']);
  expect(await sortedBy('Score')).toEqual(['Ann', 'Bo', 'שרה 100% #1', 'Cy', 'Di']);
  expect(await sortedBy('Pupil')).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'שרה 100% #1']);
});

test("the teacher's page charts failures, groups a common mistake and lists what needs her", async () => {
  const page = await open({ ...CLASS, sandboxed: false });
  expect(await page.locator('.chart tr').allTextContents()).toEqual([
    'A herb can be foraged2 of 3',
    'The messages are worded as in the task0 of 4',
  ]);
  expect(await page.locator('.mistakes article a').allTextContents()).toEqual(['Bo', 'שרה 100% #1']);
  expect(await page.locator('.card.concerns li').allTextContents()).toEqual([
    'CyOnly essay.docx was handed in.Not judged, so there is no score.',
    'DiUndecided: A herb can be foraged.',
  ]);
  expect(await page.locator('.notice').innerText()).toContain('without the sandbox');
});

test("a pupil's page marks the difference and the line, and names nobody else", async () => {
  const page = await open(CLASS, 'feedback/Bo.html');
  expect(await page.locator('.score').innerText()).toBe('1 out of 3');
  expect(await page.locator('.terminal kbd').allTextContents()).toEqual(['f', 'burdock']);
  expect(await page.locator('.terminal mark').allTextContents()).toEqual(['found', 'lost']);
  await page.getByRole('link', { name: '2', exact: true }).click();
  expect(await page.locator('.marked:target code').innerText()).toBe('second');
  expect(await page.content()).not.toMatch(/Ann|Cy|שרה|index\.html/);
});

test("a pupil's page marks the line of a crash", async () => {
  const diagnosis = { id: 'KeyError', message: 'It stopped here.', places: [{ file: 'feud.py', line: 2 }] };
  const page = await open(marks([pupil('Bo', { forage_herb: { ...WRONG_HERB, diagnosis } })]), 'feedback/Bo.html');
  expect(await page.locator('.marked').innerText()).toMatch(/second\s+It stopped here/);
});

test("a link reaches the page of a pupil with an odd name, and a hidden case's text is not on it", async () => {
  const page = await open(CLASS);
  await page.locator('.grid a').last().click();
  expect(await page.locator('article').innerText()).toContain('did not pass a hidden test');
  expect(await page.content()).not.toContain('burdock');
});

test.each([
  ['Cy', 'No score yet'],
  ['Di', '1 so far, 2 to decide'],
])('%s, whose marking is unfinished, is shown no whole score', async (name, words) => {
  const page = await open(CLASS, `feedback/${name}.html`);
  expect(await page.locator('.score').innerText()).toBe(words);
});

test("pupils' text stays text, and nothing overflows a phone's screen in the light or the dark", async () => {
  const text = `"'></title></script><img src=x onerror=alert(1)>&amp;${'W'.repeat(90)}`;
  const failure = { message: text, before: [{ text, typed: text }], expected: 'x', actual: text, errors: [text] };
  const criterion = { ...WRONG_HERB, note: text, input: [text], failure, places: [{ file: text, line: 1 }] };
  const flags = [{ message: text, sample: [{ text }] }];
  const pupils = [text, `${text}2`].map((name) => pupil(name, { forage_herb: criterion }, { flags }));
  const page = await open(marks(pupils, { title: text }), 'index.html', text);
  await page.setViewportSize({ width: 360, height: 640 });
  const check = async () => {
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('h1').textContent()).toBe(text);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  };
  await check();
  await page.locator('.grid a').first().click();
  await page.emulateMedia({ colorScheme: 'dark' });
  await check();
  expect(await page.locator('.source code').textContent()).toBe(text);
});

test('a page prints dark on white, even from a dark screen', async () => {
  const page = await open(CLASS, 'feedback/Bo.html');
  const background = () => page.evaluate("getComputedStyle(document.querySelector('.terminal')).backgroundColor");
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).toBe('rgb(12, 14, 18)');
  await page.emulateMedia({ media: 'print' });
  expect(await background()).toBe('rgb(255, 255, 255)');
});

test('what is folded away on the screen is there in print', async () => {
  const page = await open(marks([pupil('Bo', { forage_herb: WRONG_HERB })]));
  const isShown = () => page.evaluate("document.querySelector('details .terminal').checkVisibility()");
  expect(await isShown()).toBe(false);
  await page.emulateMedia({ media: 'print' });
  expect(await isShown()).toBe(true);
});
