import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeMarksFolder } from '../../src/node/out-folder/marks.js';
import { serveReview } from '../../src/node/review/server.js';
import { folderWith } from '../support/folder.js';
import { marks, pupil } from '../support/marks.js';
import { parity } from '../support/parity.js';
import { points, underReview } from '../support/review.js';

const quiet = () => {};

/** Al prints `Pair`, Bo is right and Cy handed in a document. */
const reviewing = () => underReview({ 'Al.pseudo': parity('Pair'), 'Bo.pseudo': parity(), 'Cy.docx': 'PK\0' });

test('it opens on the question, whose answer reaches the marks and can be undone', async () => {
  const { tab, scores, post, decided } = await reviewing();
  const { page, save } = await tab();
  expect(page).toContain('1 pupil prints <code class="phrase">Pair');
  expect(await save({ kind: 'answer', answer: 'yes' })).toBe(200);
  expect(decided().replies).toEqual([{ printed: 'Pair', means: 'Even' }]);
  expect(await scores()).toBe('3/4 4/4 0/0');
  expect((await tab()).page).toContain('<h1><bdi>Cy');
  await post('undo', {});
  expect(await scores()).toBe('0/1 4/4 0/0');
});

test('points need no download, are written before it closes, and a run of typing is undone as one', async () => {
  const { root, out, tab, post, close, decided } = await reviewing();
  rmSync(join(root, 'class'), { recursive: true });
  await (await tab('Cy')).save(points({ replies: 2.5 }, 'Hand in the program.'));
  const { save } = await tab('Bo');
  for (const comment of ['G', 'Go']) await save(points({}, comment));
  await save(points({}, 'overtaken'), 1);
  expect(decided().submissions.Bo.comment).toBe('Go');
  await post('undo', {});
  expect(Object.keys(decided().submissions)).toEqual(['Cy']);
  await close();
  expect(readFileSync(join(out, 'marks.csv'), 'utf8')).toContain('Cy,,2.5,3,');
  expect(readFileSync(join(out, 'feedback/Bo.html'), 'utf8')).toContain('INPUT n');
});

test('an answer that can’t be applied is kept, and the page says why', async () => {
  const { root, tab, scores, post } = await reviewing();
  cpSync(join(root, 'class'), join(root, 'away'), { recursive: true });
  rmSync(join(root, 'class'), { recursive: true });
  await (await tab()).save({ kind: 'answer', answer: 'no' });
  expect(await scores()).toBe('0/1 4/4 0/0');
  expect((await tab()).page).toMatch(/could not be updated: .*class: there is no such file.*<h1><bdi>Al/s);
  cpSync(join(root, 'away'), join(root, 'class'), { recursive: true });
  writeFileSync(join(root, 'class/Di.pseudo'), parity());
  await post('retry', {});
  expect(await scores()).toBe('0/1 4/4 0/0');
  expect((await tab()).page).toContain('class: this has changed since it was marked');
  rmSync(join(root, 'class/Di.pseudo'));
  await post('retry', {});
  expect(await scores()).toMatch(/^[\d.]+\/4 4\/4/);
});

test('a tab can’t overwrite what another tab, or her editor, has changed', async () => {
  const { tab, file, post, decided } = await reviewing();
  const [first, second, other] = [await tab('Cy'), await tab('Cy'), await tab('Bo')];
  expect(await first.save(points({ replies: 1 }))).toBe(200);
  expect(await second.save(points({ replies: 2 }))).toBe(409);
  expect(await other.save(points({ replies: 4 }))).toBe(400);
  expect(await other.save(points({ replies: 0 }))).toBe(200);
  writeFileSync(file, readFileSync(file, 'utf8').replace('replies: 0', 'replies: 3'));
  expect(await other.save(points({ replies: 2 }))).toBe(409);
  expect((await post('undo', {})).status).toBe(400);
  expect(decided().submissions).toMatchObject({ Cy: { criteria: { replies: 1 } }, Bo: { criteria: { replies: 3 } } });
});

test('a second run names who is new or changed, and her decision about changed work waits for her', async () => {
  const { root, file, tab, mark, scores } = await reviewing();
  await (await tab('Bo')).save(points({ replies: 1 }));
  expect(await scores()).toBe('0/1 2/4 0/0');
  const hers = readFileSync(file, 'utf8');
  appendFileSync(join(root, 'class/Bo.pseudo'), '// again\n');
  writeFileSync(join(root, 'class/Di.pseudo'), parity());
  expect(await mark()).toEqual(['New since the last run: Di.', 'Changed work since the last run: Bo (had 2/4).']);
  expect(readFileSync(file, 'utf8')).toBe(hers);
  expect(await scores()).toBe('0/1 4/4 0/0 4/4');
  const { page, save } = await tab('Bo');
  expect(page).toContain('This work has changed');
  await save({ kind: 'keep' });
  expect(await scores()).toBe('0/1 2/4 0/0 4/4');
});

test('the list of new work stays through further runs, until the summary has shown it', async () => {
  const { root, load, mark, scores } = await reviewing();
  writeFileSync(join(root, 'class/Di.pseudo'), parity());
  await mark();
  expect(await mark()).toEqual(['New since the last run: Di.']);
  writeFileSync(join(root, 'class/Ed.pseudo'), parity());
  expect(await mark()).toEqual(['New since the last run: Ed.', 'New in an earlier run: Di.']);
  expect((await load('summary')).page).toContain('New in an earlier run: Di.');
  await scores();
  expect(await mark()).toEqual([]);
});

test('the class page stops counting a pupil once she has decided her', async () => {
  const { link, tab } = await reviewing();
  const count = async () =>
    /Need your eye<\/a><\/dt><dd>(\d+)/.exec(await (await fetch(`${link}index.html`)).text())[1];
  expect(await count()).toBe('2');
  await (await tab('Cy')).save(points({ replies: 0, wording: 0 }));
  expect(await count()).toBe('1');
});

test('a file that she has broken is named with its line, and is not written to', async () => {
  const { link, file, tab } = await reviewing();
  const { save } = await tab('Bo');
  writeFileSync(file, 'submissions:\n  Bob: {}\n');
  expect(await (await fetch(link)).text()).toContain('decisions.yaml:2: no submission is named');
  expect(await save(points({ replies: 1 }))).toBe(400);
  expect(readFileSync(file, 'utf8')).toBe('submissions:\n  Bob: {}\n');
});

test('only its own pages, with the token, read or change anything', async () => {
  const { link, out, file, post } = await reviewing();
  writeFileSync(join(out, 'private.txt'), 'hers');
  const { origin, hostname, port, pathname } = new URL(link);
  const status = (path, headers = {}) =>
    new Promise((resolve) =>
      request({ hostname, port, path, headers }, (reply) => resolve(reply.resume().statusCode)).end(),
    );
  expect(hostname).toBe('127.0.0.1');
  expect(await status(`${pathname}index.html`)).toBe(200);
  for (const path of ['/', '/index.html', `/${'a'.repeat(32)}/index.html`]) expect(await status(path)).toBe(403);
  expect(await status(pathname, { host: `other.test:${port}` })).toBe(403);
  for (const path of [
    '../class/Al.pseudo',
    '%2e%2e/class/Al.pseudo',
    'private.txt',
    '.questjudge-review/run.json',
    '%',
  ])
    expect(await status(pathname + path)).toBe(404);
  expect((await post('save', {}, { origin: 'http://other.test' })).status).toBe(403);
  expect((await post('save', {}, { 'content-type': 'text/plain' })).status).toBe(403);
  expect((await post('save', {}, { origin })).status).toBe(400);
  expect((await post('save', 'x'.repeat(70_000))).status).toBe(413);
  expect(existsSync(file)).toBe(false);
});

test('a folder with no marks, or with no saved run, is refused with what to do', async () => {
  const folder = folderWith();
  await expect(serveReview(folder, quiet)).rejects.toThrow('there are no marks here');
  await writeMarksFolder(folder, marks([pupil('Ann')]), { sourcesOf: async () => [], warn: quiet });
  await expect(serveReview(folder, quiet)).rejects.toThrow('mark again into this folder');
  await expect(serveReview(join(folder, 'index.html'), quiet)).rejects.toThrow('name the folder');
});
