import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('a plain check loads none of the code that is slow to start', async () => {
  const entry = 'src/node/cli/commands/check.ts';
  const options = { bundle: true, platform: 'node', format: 'esm', write: false, metafile: true } as const;
  const { inputs } = (await build({ ...options, entryPoints: [entry], logLevel: 'silent' })).metafile;
  const loaded = new Set([entry]);
  for (const file of loaded)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind !== 'dynamic-import') loaded.add(path);
  expect(loaded).toContain('src/node/check/check-file.ts');
  expect([...loaded].filter((path) => /node_modules\/(zod|yaml|execa)\/|\/meaning\//.test(path))).toEqual([]);
});
