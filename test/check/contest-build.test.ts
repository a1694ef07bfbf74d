import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'gcc'));

const TWO = '#define TWO 2\n';
const FILES = { 'data/1.in': '', 'data/1.out': '2\n', 'my lib/two.h': TWO, 'above.h': TWO };

test.each([
  ['#include "../my lib/two.h"', undefined, 'AC'],
  ['#include "above.h"', undefined, 'AC'],
  ['#include <two.h>', undefined, 'CE'],
  ['#include <two.h>', '-I "my lib"', 'AC'],
  ['#ifdef ONLINE_JUDGE\n#define TWO 2\n#endif', undefined, 'AC'],
  ['#ifdef ONLINE_JUDGE\n#define TWO 2\n#endif', '-UONLINE_JUDGE', 'CE'],
  ['static int unused;', '-DTWO=2 -Wall -Werror', 'CE'],
])('%j built with %j is %s', async (top, buildFlags, verdict) => {
  const cwd = folderWith({
    ...FILES,
    'sol/a.c': `#include <stdio.h>\n${top}\nint main(void) { printf("%d\\n", TWO); }\n`,
  });
  const { cases } = await check(join(cwd, 'data'), { command: ['sol/a.c'], cwd, buildFlags });
  expect(cases).toMatchObject([{ verdict }]);
});

test('flags that no compiler gets bring a warning', async () => {
  const warnings = [];
  const options = { command: ['echo', '2'], buildFlags: '-O0', onWarning: (text) => warnings.push(text) };
  await check(join(folderWith(FILES), 'data'), options);
  expect(warnings).toEqual([expect.stringContaining('--build-flags applies only')]);
});

test('a source is built where it is, so a header is included once and __FILE__ is its own', async () => {
  const cwd = folderWith({
    'data/1.in': '',
    'data/1.out': 'sol/a.c\n',
    'sol/point.h': '#pragma once\nstruct point { int x; };\n',
    'sol/lib/line.h': '#include "../point.h"\n',
    'sol/a.c': '#include <stdio.h>\n#include "point.h"\n#include "lib/line.h"\nint main(void) { puts(__FILE__); }\n',
  });
  expect((await check(join(cwd, 'data'), { command: ['sol/a.c'], cwd })).cases).toMatchObject([{ verdict: 'AC' }]);
});

test.each(['utf8', 'utf16le'] as const)('a source in %s builds, and -Wall shows its warnings', async (encoding) => {
  const cwd = folderWith(FILES);
  writeFileSync(join(cwd, 'a.c'), '\ufeff#include <stdio.h>\nint main(void) { int idle; puts("2"); }\n', encoding);
  const warnings = [];
  const options = { command: ['a.c'], cwd, buildFlags: '-Wall', onWarning: (text) => warnings.push(text) };
  expect((await check(join(cwd, 'data'), options)).passed).toBe(true);
  expect(warnings).toContainEqual(expect.stringMatching(/a\.c:2:\d+: unused variable/));
});
