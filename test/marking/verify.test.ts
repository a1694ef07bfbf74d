import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

test.for([
  ['feud', 10, 15],
  ['characters', 5, 10],
])(
  'every sample solution of %s gets its verdict and fails its criteria',
  { timeout: 900_000 },
  async ([exercise, right, wrong], context) => {
    needs(context, 'bwrap', 'python3', 'go', 'gcc', 'g++', 'javac');
    const { stdout, exitCode } = await questjudge(['verify', exercise]);
    expect(stdout.split('\n').filter((line) => /^[✗ ]/.test(line))).toEqual([]);
    expect(exitCode).toBe(0);
    expect(stdout.match(/✓ right\//g).length).toBeGreaterThanOrEqual(right);
    expect(stdout.match(/✓ wrong\//g).length).toBeGreaterThanOrEqual(wrong);
  },
);

test('a solution that is marked otherwise than recorded fails verify', async (context) => {
  needs(context, 'bwrap', 'python3');
  const folder = folderWith();
  cpSync('fixtures/feud/exercise.yaml', join(folder, 'exercise.yaml'));
  cpSync('fixtures/feud/solutions/wrong/keeps-herbs.py', join(folder, 'solutions/wrong/a.py'));
  writeFileSync(join(folder, 'solutions/verdicts.yaml'), 'wrong/a.py: { verdict: WA, failed: [cast_spell] }');
  const { stdout, exitCode } = await questjudge(['verify', folder]);
  expect([stdout, exitCode]).toEqual([expect.stringMatching(/actual +WA, failed: cauldron/), 1]);
});
