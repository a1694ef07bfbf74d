// `npx tsx scripts/validator-cases.ts FOLDER` runs the test cases of Kattis's default validator, from problemtools, through `check`.
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check } from '../src/index.js';

const ACCEPTED = '42';

const [folder = '.'] = process.argv.slice(2);
const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, 'judge.ans')));
const pair = mkdtempSync(join(tmpdir(), 'questjudge-pair-'));
let agreed = 0;
for (const name of names) {
  const path = (file: string): string => join(folder, name, file);
  const text = (file: string): string => (existsSync(path(file)) ? readFileSync(path(file), 'utf8').trim() : '');
  writeFileSync(join(pair, 'case.in'), '');
  copyFileSync(path('judge.ans'), join(pair, 'case.ans'));
  const { cases } = await check(pair, { command: ['cat', path('user.out')], validatorFlags: text('args.txt') });
  if (cases[0]?.verdict === (text('expected_exit_code.txt') === ACCEPTED ? 'AC' : 'WA')) agreed += 1;
  else console.log(`${name}: ${cases[0]?.verdict}`);
  rmSync(join(pair, 'case.ans'));
}
rmSync(pair, { recursive: true });
console.log(`${agreed} of ${names.length} agree`);
process.exitCode = agreed > 0 && agreed === names.length ? 0 : 1;
