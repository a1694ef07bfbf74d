import { expect, test } from 'vitest';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

const FILES = {
  'a.transcript': '<<5>>\n5\n',
  'data/1.in': '5\n',
  'data/1.out': '5\n',
  'echo.pseudo': 'INPUT n\nOUTPUT n\n',
};

test.for([
  ['check a.transcript cat -u', '1 of 1 passed'],
  ['check a.transcript data --time-limit 9 cat -u -- -', '2 of 2 passed'],
  ['check --compare tokens data echo.pseudo', '1 of 1 passed'],
  ['record b.transcript cat -u', 'Saved 1 turn'],
  ['check a.transcript b.transcrpt -- cat', 'b.transcrpt: there is no such file'],
])('with the first "--" dropped, as PowerShell does, %s works', async ([line, words], context) => {
  needs(context, 'cat');
  const { stdout, stderr } = await questjudge(line.split(' '), { cwd: folderWith(FILES), input: '5\n' });
  expect(stdout + stderr).toContain(words);
});
