// In docs/pseudocode.md, each `pseudocode` block is run, with any `input` block after it, against its `output` block.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';

const page = readFileSync(new URL('../../docs/pseudocode.md', import.meta.url), 'utf8');
const EXAMPLE = /^```pseudocode(.*)\n([^`]*)```\n+(?:```input\n([^`]*)```\n+)?```output\n([^`]*)```/gm;
const examples = [...page.matchAll(EXAMPLE)].map(([, flags = '', source = '', input = '', output]) => ({
  name: source.split('\n')[0],
  flags: flags.split(' ').filter(Boolean),
  source,
  input,
  output,
}));

test('every example has its output', () => {
  expect(examples).toHaveLength(page.match(/^```pseudocode/gm)?.length ?? -1);
});

test.for(examples)('$name', async ({ flags, source, input, output }) => {
  const cwd = folderWith({ 'example.pseudo': source });
  const { stdout, stderr } = await questjudge(['run', 'example.pseudo', ...flags], { cwd, input });
  expect(stdout + stderr).toBe(output);
});
