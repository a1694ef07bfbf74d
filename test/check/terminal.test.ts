import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { check, formatCheck } from '../../src/index.js';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'python3', 'bash', 'cat'));

const python = (code: string) => ['python3', '-c', code];
const LONG = 'a long answer '.repeat(12).trim();
const inTerminal = (transcript: string, command: string[]) =>
  check(folderWith({ 'a.transcript': transcript }), { command, terminal: true });
const NODE_READLINE = `const lines = require('readline').createInterface(process.stdin, process.stdout);
lines.question('PIN: ', (pin) => { console.log(pin); lines.close(); });`;

test.each([
  ['getpass', python('import getpass; print(getpass.getpass("PIN: "))')],
  ['isatty', python('import os; print(input("PIN: " if all(map(os.isatty, (0, 1, 2))) else ""))')],
  ['readline', python('import readline; print(input("PIN: "))')],
  ["Node's readline", [process.execPath, '-e', NODE_READLINE]],
  ['/dev/tty', python('print("PIN: ", end=""); print(open("/dev/tty").readline(), end="")')],
  ['read -p', ['bash', '-c', 'read -p "PIN: " pin; echo "$pin"']],
  ['read -s', ['bash', '-c', 'read -sp "PIN: " pin; echo; echo "$pin"']],
])('%s works, and the echo is taken out, but not a reply that repeats the input', async (_, command) => {
  for (const typed of ['12', LONG]) {
    const result = await inTerminal(`PIN: <<${typed}>>\n${typed}\n[[exit 0]]\n`, command);
    expect(result.passed, formatCheck(result)).toBe(true);
  }
});

test('no turn is lost or doubled in a long dialogue, and the end of input lasts', async () => {
  const turns = Array.from({ length: 200 }, (_, index) => `<<${index}>>\n${index}\n`).join('');
  const result = await inTerminal(`${turns}[[type eof]]\nBye\n[[exit 0]]\n`, ['bash', '-c', 'cat; cat; echo Bye']);
  expect(result.passed, formatCheck(result)).toBe(true);
});

test.each([
  ['PIN: <<1>>\n1\n', ['bash', '-c', 'read -p "PIN: " pin'], 'WA'],
  ['PIN: <<1>>\n1\n', ['bash', '-c', 'read -p "PIN: " pin; kill -SEGV $$'], 'RE'],
  ['PIN: <<1>>\n1\n', ['no-such-program'], 'JE'],
  [`<<${'x'.repeat(5000)}>>\n`, ['cat'], 'JE'],
])('a fault is still found: %#', async (transcript, command, verdict) => {
  expect((await inTerminal(transcript, command)).cases).toMatchObject([{ verdict }]);
});

test.each([
  ['$pin', '1234'],
  ["'****'", '****'],
])('with echo off, what `echo %s` prints is output', async (word, line) => {
  const command = ['bash', '-c', `read -sp "PIN: " pin; echo ${word}; echo ok`];
  expect((await inTerminal('PIN: <<1234>>\nok\n', command)).passed).toBe(false);
  expect((await inTerminal(`PIN: <<1234>>\n${line}\nok\n`, command)).passed).toBe(true);
});

test('a crash shows its reason', async () => {
  const [{ failure }] = (await inTerminal('PIN: <<1>>\nok\n', python('input("PIN: "); 1 / 0'))).cases;
  expect(failure?.errors?.at(-1)).toContain('ZeroDivisionError');
});

test('record saves a dialogue from a terminal, without its colour', async () => {
  const cwd = folderWith();
  const script = 'read -p "PIN: " pin; printf "\\033[32mok\\033[0m\\n"';
  const flags = ['--terminal', '--ignore-colour'];
  await questjudge(['record', 'a.transcript', ...flags, '--', 'bash', '-c', script], { cwd, input: '12\n' });
  expect(readFileSync(join(cwd, 'a.transcript'), 'utf8')).toBe('PIN: <<12>>\nok\n[[exit 0]]\n');
});
