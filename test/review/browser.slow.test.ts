// The teacher's guide from end to end, through the built command and Chromium.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { execa } from 'execa';
import { strFromU8, unzipSync } from 'fflate';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { zipOf } from '../school/intake/downloads.js';
import { cli, questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { locate, needs } from '../support/needs.js';
import { parity, parityExercise } from '../support/parity.js';

let browser: Browser | undefined;
beforeEach((context) => needs(context, 'chromium'));
afterAll(() => browser?.close());

const SHEET = [
  'Identifier,Full name,Grade,Maximum Grade,Feedback comments',
  ...Array.from({ length: 31 }, (_, index) => `Participant ${index + 1},Pupil ${index + 1},,4.00,`),
].join('\n');

/** A Moodle download. `null` is a document in place of a program. */
const download = (programs: (string | null)[]) =>
  zipOf(
    Object.fromEntries(
      programs.map((text, index) => {
        const folder = `Pupil ${index + 1}_${index + 1}_assignsubmission_file`;
        return text === null ? [`${folder}/work.docx`, 'PK\0'] : [`${folder}/work.pseudo`, text];
      }),
    ),
  );

function school(programs: (string | null)[]) {
  const cwd = folderWith({ 'download.zip': download(programs), 'Grades.csv': SHEET });
  const args = [
    'mark',
    parityExercise(),
    'download.zip',
    '--gradebook',
    'Grades.csv',
    '--out',
    'marks',
    '--no-sandbox',
  ];
  const read = (path) => readFileSync(join(cwd, 'marks', path));
  const rows = () => parse(read('gradebook.csv')).slice(1);
  return { cwd, mark: () => questjudge(args, { cwd }), read, rows };
}

async function review(cwd: string) {
  const command = execa(process.execPath, [cli, 'review', 'marks'], { cwd, reject: false });
  onTestFinished(() => void command.kill());
  const link = String((await once(command.stdout, 'data'))[0]).trim();
  browser ??= await chromium.launch({ executablePath: locate('chromium') });
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  const open = async () => {
    const page = await context.newPage();
    await page.goto(link);
    return page;
  };
  const stop = () => {
    command.kill('SIGINT');
    return command;
  };
  return { open, stop };
}

/** Presses a key that leads to another page, and gives that page's name. */
async function leave(page: Page, key: string) {
  await Promise.all([page.waitForEvent('load'), page.keyboard.press(key)]);
  return (await page.title()).split(':')[0];
}

test('a class of 30 is reviewed by keyboard, late work is added, and nothing of hers is lost', async () => {
  const programs = [parity('Pair'), parity('Pair'), parity('Even', 'Blue'), null, null, ...Array(25).fill(parity())];
  const { cwd, mark, read, rows } = school(programs);
  expect((await mark()).stderr).toContain('run: questjudge review marks');
  const first = await review(cwd);
  const page = await first.open();
  expect(await leave(page, 'n')).toBe('Blue for Odd');
  expect(await leave(page, 'u')).toBe('Pair for Even');
  expect(await leave(page, 'y')).toBe('Blue for Odd');
  expect(await leave(page, 'n')).toBe('Pupil 4');
  await page.keyboard.type('2,5\n1c=Send <b>the program</b>, please.');
  expect(await leave(page, 'Control+Enter')).toBe('Pupil 5');
  await page.keyboard.type('15');
  await page.getByText('Give a number from 0 to 3').waitFor();
  expect(String(read('decisions.yaml'))).not.toContain('Pupil 5');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('\n0');
  expect(await leave(page, 'Enter')).toBe('Summary');
  await page.getByText('Reports are up to date').waitFor();
  expect(await page.locator('h1').innerText()).toBe('Nothing is left to decide');
  expect((await first.stop()).exitCode).toBe(0);
  const grades = (...numbers) => numbers.map((number) => rows()[number - 1][2]);
  expect(grades(1, 2, 4, 5, 30, 31)).toEqual(['3.00', '3.00', '3.50', '1.00', '4.00', '']);
  expect(Number.parseFloat(grades(3)[0])).toBeLessThan(3);

  const hers = read('decisions.yaml');
  writeFileSync(join(cwd, 'download.zip'), download([...programs.with(4, parity()), parity('Pair')]));
  expect((await mark()).stderr).toMatch(/New since the last run: Pupil 31\.\nChanged work .*: Pupil 5 \(had 1\/4\)/);
  expect(read('decisions.yaml')).toEqual(hers);
  const second = await review(cwd);
  const again = await second.open();
  expect(await again.locator('#item .notice:visible').innerText()).toContain('This work has changed');
  expect(await leave(again, 'n')).toBe('Pupil 5');
  await second.stop();
  expect(grades(1, 4, 5, 31)).toEqual(['3.00', '3.50', '4.00', '3.00']);
  expect(rows()[3][4]).toContain('the program');
  const pages = Object.entries(unzipSync(read('feedback.zip')));
  expect(pages).toHaveLength(31);
  const [, bytes] = pages.find(([name]) => name.includes('_4_assignsubmission_'));
  expect(strFromU8(bytes)).toContain('=Send &#60;b&#62;the program');
}, 120_000);

test('a near miss keeps its mark until she takes the mended one with a key', async () => {
  const { cwd, mark, rows } = school([parity().replace('INPUT n', 'INPTU n'), parity()]);
  expect((await mark()).stdout).toContain('Pupil 1: With "INPUT" for "INPTU" in line 2, it would get 4 of 4.');
  expect(rows()[0][2]).toBe('0.00');
  const { open, stop } = await review(cwd);
  const page = await open();
  expect(await leave(page, 'Enter')).toBe('Pupil 1');
  await page.keyboard.press('m');
  await page.getByText('4 out of 4').waitFor();
  await stop();
  expect(rows()[0][2]).toBe('4.00');
});

test('a second tab is told that it is out of date, and closing a tab loses nothing', async () => {
  const { cwd, mark, read } = school([null]);
  await mark();
  const { open, stop } = await review(cwd);
  const [one, two] = [await open(), await open()];
  await one.keyboard.type('3cWell done');
  await one.close();
  await expect.poll(() => String(read('decisions.yaml')), { timeout: 10_000 }).toContain('Well done');
  await two.keyboard.type('1');
  await two.getByText('Not saved. This was changed in another tab').waitFor();
  await stop();
  expect(String(read('marks.csv'))).toMatch(/replies: 3 .*Comment: Well done/);
}, 60_000);

test('two runs into one folder leave the whole results of one', async () => {
  const { cwd, mark, read } = school(Array(10).fill(parity()));
  const runs = await Promise.all([mark(), mark()]);
  for (const { exitCode, stderr } of runs)
    expect(stderr).toContain(exitCode === 0 ? 'The report is' : 'another run is writing into this folder');
  expect(JSON.parse(String(read('results.json'))).submissions).toHaveLength(10);
  await execa('sha256sum', ['--check', '.questjudge-files'], { cwd: join(cwd, 'marks') });
}, 60_000);
