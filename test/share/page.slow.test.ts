// The pupil's page as she uses it, in each browser.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { questjudge } from '../support/command.js';
import { exerciseWith, GREETER, GREETING } from '../support/exercise.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';
import { parity, parityExercise } from '../support/parity.js';
import { BROWSERS, launchBrowser, PupilPage } from './browser.js';

const STARTER = '# Ask for a name\n';
const pages = mkdtempSync(join(tmpdir(), 'questjudge-pages-'));
afterAll(() => rmSync(pages, { recursive: true }));

function threeTasks() {
  const yaml = 'title: <i>Hello</i>\nfile: hello.py\nstarter: starter.py\noutOf: 4\nlimits: { seconds: 0.3 }';
  const hello = exerciseWith(yaml, { 'cases/ada.txt': GREETING, 'starter.py': STARTER });
  const folder = folderWith();
  const tasks = [hello, 'fixtures/birds', 'fixtures/longest'].map((path) => relative(folder, path));
  writeFileSync(join(folder, 'exercise.yaml'), `title: Week 1\noutOf: 12\ntasks: ${JSON.stringify(tasks)}`);
  return folder;
}

const EXERCISES = { python: threeTasks, pseudocode: parityExercise, story: () => 'adventure' };
const made = new Set<string>();

async function shared(name: keyof typeof EXERCISES) {
  const file = join(pages, `${name}.html`);
  if (!made.has(name))
    expect(await questjudge(['share', EXERCISES[name](), '--out', file])).toMatchObject({ exitCode: 0 });
  made.add(name);
  return file;
}

/** Serves the pages on loopback, and lists what it is asked for. */
async function served() {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    const name = /^\/(\w+)\.html$/.exec(url)?.[1];
    response.writeHead(200, { 'content-type': 'text/html' }).end(name && readFileSync(join(pages, `${name}.html`)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}`, asked };
}

describe.for(BROWSERS)('in %s', (name) => {
  let browser: Browser;
  beforeEach(async (context) => {
    needs(context, name, 'python3');
    browser ??= await launchBrowser(name);
  });
  afterAll(() => browser?.close());

  /** A browser's profile of its own, with the folder to which it saves. */
  async function computer() {
    const downloadPath = folderWith();
    const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath } });
    onTestFinished(() => context.close());
    return { open: (place: string) => PupilPage.open(context, place), downloadPath };
  }

  test('from the disk, she writes, runs, checks and saves Python', async () => {
    const { open, downloadPath } = await computer();
    const pupil = await open(await shared('python'));
    const { page } = pupil;
    const screen = () => pupil.text('#screen');
    const tries = async (button, program) => {
      await pupil.drop('mine.py', program);
      return pupil.press(button);
    };
    expect(await pupil.program()).toBe(STARTER);
    expect(await pupil.text('#tab-0')).toBe('<i>Hello</i>');

    await page.click('::-p-aria([name="Your program"][role="textbox"])');
    await page.keyboard.type('if True:\nprint("Hello, " + input("Name? ") + ".")');
    expect(await pupil.program()).toBe(`${STARTER}if True:\n    print("Hello, " + input("Name? ") + ".")`);
    await page.click('::-p-aria([name="Check"][role="button"])');
    expect(await pupil.settled()).toBe('4 out of 4');
    await page.click('::-p-aria([name="Save"][role="button"])');
    const program = await pupil.program();
    await vi.waitFor(() => expect(readFileSync(join(downloadPath, 'hello.py'), 'utf8')).toBe(program), 20_000);
    await page.click('::-p-aria([name="Run"][role="button"])');
    await pupil.settled();
    expect(await pupil.type('<b>Zoë</b>')).toBe('Your program has ended.');
    expect(await screen()).toBe('Name? <b>Zoë</b>\nHello, <b>Zoë</b>.\n');

    // The program is run again for each line, with the same clock and luck.
    await tries(
      'run',
      'import os, random, time\nx = time.time(), time.perf_counter(), random.random(), os.urandom(4)\nwhile True:\n    input(x)',
    );
    await pupil.type('', '');
    expect(new Set((await screen()).split('\n')).size).toBe(1);

    expect(await tries('check', GREETER.replace('Hello', 'Bye'))).toMatch(/^[\d.]+ out of 4$/);
    expect(await pupil.text('#feedback')).toMatch(/should say "Hello, .*but it said "Bye, /);
    await tries('check', GREETER.replace('print', 'pritn'));
    expect(await pupil.text('#feedback')).toContain('print("Hello, "');
    expect(await tries('run', 'print("a")\nprint(1 / 0)\n')).toBe('Your program stopped with an error.');
    expect(await pupil.text('.cm-line:has(.cm-lintRange-error)')).toBe('print(1 / 0)');

    await tries('run', 'import getpass\ngetpass.getpass("Secret? ")\ninput("More? ")');
    expect(await screen()).toMatch(/Secret\? $/);
    await pupil.type('a', 'b');
    expect((await screen()).match(/Secret/g)).toHaveLength(1);
    for (const key of ['Escape', 'c'] as const) {
      await tries('run', 'input()');
      if (key === 'c') await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
      expect(await pupil.settled()).toBe('You stopped your program.');
    }
    const capsLock = "new KeyboardEvent('keydown', { key: 'S', ctrlKey: true, cancelable: true })";
    expect(await page.evaluate(`dispatchEvent(${capsLock})`)).toBe(false);

    await page.click('#tab-1');
    await tries('run', 'import os\nprint(os.listdir())\nopen("<u>.txt", "w").write("<hr>")');
    expect(await screen()).toMatch(/\.(txt|csv)/);
    await page.click('#details summary');
    expect(await pupil.text('#details')).toMatch(/<u>\.txt after this run\s+<hr>/);
    await page.click('#tab-2');
    await tries('run', 'def longest(words):\n    return max(words, key=len)\nprint("trial")');
    await pupil.type('longest(["a", "bb"])');
    expect(await screen()).toMatch(/^trial\n.*\n>>> longest.*\n→ 'bb'\n>>> $/);
    await page.click('#tab-0');
    expect(await pupil.program()).toContain('input()');
  });

  test('a file goes to the task that it is named after, and what it replaces can be brought back after a reload', async () => {
    const { open } = await computer();
    const pupil = await open(await shared('python'));
    await pupil.page.click('.cm-content');
    await pupil.page.keyboard.type('mine = 1');
    await pupil.page.click('#tab-1');
    await pupil.drop('hello.py', 'wrong = 1');
    await pupil.drop('hello.py', 'wrong = 2');
    expect(await pupil.text('[aria-selected=true]')).toBe('<i>Hello</i>');
    expect(await pupil.page.evaluate('document.activeElement.ariaLabel')).toBe('Your program');
    await pupil.page.reload();
    await pupil.page.waitForSelector('.cm-content');
    for (const program of [`${STARTER}mine = 1`, 'wrong = 2\n']) {
      await pupil.page.click('::-p-aria([name="Bring it back"][role="button"])');
      expect(await pupil.program()).toBe(program);
    }
  });

  test('from a server, an endless loop is stopped, what it cannot run is undecided, and nothing is fetched', async () => {
    await shared('python');
    const { address, asked } = await served();
    const pupil = await (await computer()).open(`${address}/python.html`);
    await pupil.drop('a.py', 'for n in range(3000):\n    print(n)\nprint("Going")\nwhile True:\n    pass');
    await pupil.page.click('#run');
    await pupil.until("document.getElementById('screen').textContent.endsWith('Going\\n')");
    expect(await pupil.press('stop')).toBe('You stopped your program.');
    await pupil.page.click('#check');
    expect(await pupil.text('[role=status]')).toBe('Checking…');
    expect(await pupil.settled()).toMatch(/^0 out of /);
    await pupil.drop('a.py', 'while True:\n    print("more")');
    expect(await pupil.press('run')).toMatch(/printed so much/);

    const deep =
      'import functools, sys\nsys.setrecursionlimit(99999)\n@functools.cache\ndef f(n):\n    return n and f(n - 1)\n';
    for (const start of [`${deep}try:\n    f(5000)\nexcept:\n    print("Oh")\n`, 'import numpy\n', 'import js\n']) {
      await pupil.drop('a.py', start + GREETER);
      expect(await pupil.press('check')).toMatch(/^No score/);
      expect(new Set((await pupil.criteria()).map(([, status]) => status))).toEqual(new Set(['undecided']));
    }
    await pupil.drop('a.py', `def f(n):\n    return n and f(n - 1)\nf(990)\n${GREETER}`);
    expect(await pupil.press('check')).toBe('4 out of 4');

    expect(await pupil.page.evaluate(`fetch('${address}/probe').then(() => 'fetched', () => 'refused')`)).toBe(
      'refused',
    );
    expect(asked.filter((url) => url !== '/favicon.ico')).toEqual(['/python.html']);
  });

  test('pseudocode is indented, traced and checked by keyboard alone, and its errors are marked', async () => {
    const pupil = await (await computer()).open(await shared('pseudocode'));
    const { keyboard } = pupil.page;
    const focused = () => pupil.page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.id');
    await pupil.page.focus('#save');
    await keyboard.press('Tab');
    expect(await focused()).toBe('Your program');
    await keyboard.type(parity().replace(/^ +/gm, '').trim());
    expect(await pupil.program()).toBe(parity().replace(/^ +/gm, '    ').trim());
    await keyboard.press('Escape');
    await keyboard.press('Tab');
    expect(await focused()).toBe('Output and feedback');

    await pupil.page.focus('#run');
    await keyboard.press('Enter');
    await pupil.settled();
    await pupil.type('7');
    expect(await pupil.text('#screen')).toBe('Number?\n7\nOdd\n');
    expect(await pupil.text('.trace')).toMatch(/Line\tn\tn MOD 2 = 0\tINPUT\tOUTPUT[\s\S]*Odd/);
    expect(await pupil.press('check')).toMatch(/^4 so far\s+\d more for your teacher to decide/);
    expect(await pupil.page.evaluate("parseFloat(document.querySelector('#meter span').style.width)")).toBeLessThan(
      100,
    );

    await pupil.drop('a.pseudo', 'OUTPUT 1\nOUPUT 2\n');
    expect(await pupil.press('run')).toMatch(/could not start/);
    expect(await pupil.text('.cm-line:has(.cm-lintRange-error)')).toBe('OUPUT 2');
    for (const [file, bytes, words] of [
      ['a.docx', 'PK\0\0', /^a\.docx/],
      ['a.py', 'print(1)', /can't be written in Python/],
    ]) {
      await pupil.drop(file, bytes);
      expect(await pupil.text('#trouble')).toMatch(words);
    }
    await pupil.drop('a.txt', Buffer.from('\ufeffOUTPUT "é"\r\nOUTPUT 2', 'utf16le'));
    expect(await pupil.program()).toBe('OUTPUT "é"\nOUTPUT 2\n');
  });

  test.for(['disk', 'server'])('from the %s, work is kept apart, shared between tabs, and cleared', async (from) => {
    const files = [await shared('pseudocode'), await shared('story')];
    const { address } = await served();
    const [own, other] = from === 'disk' ? files : [`${address}/pseudocode.html`, `${address}/story.html`];
    const { open } = await computer();
    const first = await open(own);
    await first.drop('a.pseudo', 'OUTPUT 1');
    expect(await (await open(other)).program()).toBe('');
    const second = await open(own);
    expect(await second.program()).toBe('OUTPUT 1\n');
    await second.drop('a.pseudo', 'OUTPUT 2');
    await first.page.bringToFront();
    await first.until("document.querySelector('.cm-line').textContent === 'OUTPUT 2'");

    first.page.on('dialog', (dialog) => dialog.accept());
    await first.page.click('#clear');
    expect(await first.program()).toBe('');
    await second.page.bringToFront();
    await second.until("document.querySelector('.cm-placeholder')");
    expect(await second.page.evaluate('localStorage.length')).toBe(0);

    await second.page.evaluate(`for (let size = 2 ** 22; size >= 1; size /= 2)
      try { for (;;) localStorage.setItem('x' + localStorage.length, 'x'.repeat(size)); } catch {}`);
    await second.drop('a.pseudo', 'OUTPUT 3');
    expect(await second.text('#trouble')).toMatch(/can't keep your work/);
  });
});
