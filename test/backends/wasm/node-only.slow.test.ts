// The command on a machine whose path has nothing but Node.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PYTHON_VERSION } from '../../../src/portable/wasm/backend.js';
import { questjudge } from '../../support/command.js';
import { folderWith } from '../../support/folder.js';
import { needs } from '../../support/needs.js';
import { nodeOnly } from './node-only.js';

const RIGHT = readFileSync('fixtures/ferry/model.py', 'utf8');

test('Python is marked against a model in Python, C goes to the teacher, and the reports say how', async () => {
  const [pupils, out] = [folderWith({ 'ann.py': RIGHT, 'bob.c': 'int main() {}' }), join(folderWith(), 'marks')];
  const { stdout, exitCode } = await questjudge(
    ['mark', 'fixtures/ferry', pupils, '--format=json', '--out', out],
    nodeOnly(),
  );
  expect(exitCode).toBe(3);
  const [ann, bob] = JSON.parse(stdout).submissions;
  expect(ann).toMatchObject({ backend: 'wasm', python: PYTHON_VERSION, score: ann.maxScore });
  expect(ann.score).toBeGreaterThan(0);
  expect(bob).toMatchObject({ verdict: 'JE', flags: [{ message: expect.stringContaining('bubblewrap') }] });
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain(`Python ${PYTHON_VERSION} ran in WebAssembly.`);
});

test.for([
  ['a sandbox that is refused', 'bwrap', 'echo no namespaces >&2; exit 1'],
  ['a Python that is broken', 'python3', '[ "$1" = -E ] && echo "$0" && echo "$0" && echo 3.12.0'],
])('auto passes over %s', async ([, name, script], context) => {
  needs(context, 'python3', 'bwrap');
  const folder = folderWith();
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const env = { PATH: `${folder}:${process.env.PATH}` };
  const { stdout } = await questjudge(['mark', 'feud', 'fixtures/feud/solutions/right/feud.py', '--single'], { env });
  expect(stdout).toMatch(/10\/10.*ran in WebAssembly/s);
});

test('the guide’s marking example prints what it shows', async () => {
  const [, command, table] = /^\$ questjudge (mark .*)\n([^`]+)/m.exec(readFileSync('docs/teachers.md', 'utf8'));
  const { stdout, exitCode } = await questjudge(command.split(' '), nodeOnly());
  expect([stdout.slice(0, table.length), exitCode]).toEqual([table, 0]);
});

test('doctor says which Python would run', async () => {
  expect((await questjudge(['doctor'], nodeOnly())).stdout).toMatch(/✓ Python +3\.14\.\d+, in WebAssembly/);
});

test('the snapshot is made once, and again if it is damaged or stale, or cannot be kept', async () => {
  const cache = folderWith();
  const file = join(cache, 'questjudge/python-snapshot.gz');
  const remarks = async (XDG_CACHE_HOME = cache) => {
    const { stdout, stderr } = await questjudge(['doctor'], { env: { ...nodeOnly().env, XDG_CACHE_HOME } });
    expect(stdout).toContain('✓ Python');
    return stderr;
  };
  expect(await remarks()).toContain('Preparing Python');
  expect(await remarks()).toBe('');
  const good = readFileSync(file);
  const [damaged, stale] = [
    Buffer.from(good).fill(0, 99_000, 99_100),
    gzipSync(gunzipSync(good).fill(0, 0, 8), { level: 1 }),
  ];
  for (const bytes of [damaged, stale]) {
    writeFileSync(file, bytes);
    expect(await remarks()).toContain('Preparing Python');
  }
  expect(await remarks()).toBe('');
  expect(await remarks(file)).toContain("can't be written");
});
