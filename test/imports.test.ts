import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** Within each list, a folder may import only those in the rows above its own. */
const LAYERS = {
  core: [
    ['text'],
    ['dialogue', 'languages'],
    ['calls'],
    ['engines', 'pseudocode', 'judge'],
    ['transcript', 'syntax'],
    ['backends'],
    ['explore', 'exercise'],
    ['marking'],
    ['report'],
    ['share'],
  ],
  node: [
    ['files', 'stopwatch.ts', 'report'],
    ['toolchains'],
    ['backends', 'host.ts'],
    ['exercise', 'school'],
    ['check', 'export', 'marking'],
    ['out-folder'],
    ['review', 'share'],
    ['cli'],
  ],
};

/** Which of the other folders of src/ each may import. */
const BENEATH = {
  core: [],
  guest: ['core'],
  portable: ['core', 'guest'],
  web: ['core', 'guest', 'portable'],
  node: ['core', 'guest', 'portable'],
};

const sources = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, text: readFileSync(join('src', file), 'utf8') }));

/** Types and `import()` count too. */
const imports = new Map(
  sources.map(({ file, text }) => [
    file,
    Array.from(text.matchAll(/(?:from |import\()'(\.[^']+)\.js'/g), ([, path]) => `${join(dirname(file), path)}.ts`),
  ]),
);

function placeOf(file) {
  const [side, folder] = file.split('/');
  return { side, folder, row: LAYERS[side]?.findIndex((row) => row.includes(folder)) };
}

test('a folder imports only those beneath it, and the core nothing of node/', () => {
  const isAllowed = (file, target) => {
    const [from, to] = [placeOf(file), placeOf(target)];
    if (file === 'index.ts') return true;
    if (from.side !== to.side) return BENEATH[from.side].includes(to.side);
    if (!(from.side in LAYERS)) return true;
    // The host lists the back ends, and they may ask it for another.
    const isWithHost = from.row === to.row && [from.folder, to.folder].includes('host.ts');
    return to.row >= 0 && (from.folder === to.folder || to.row < from.row || isWithHost);
  };
  const all = [...imports].flatMap(([file, targets]) => targets.map((target) => [file, target]));
  expect(all.length).toBeGreaterThan(sources.length);
  expect(all.filter(([file, target]) => !isAllowed(file, target))).toEqual([]);
});

test('the WebAssembly back end reaches nothing of the native one, by any way round', () => {
  const reached = new Set([...imports.keys()].filter((file) => file.startsWith('node/backends/wasm/')));
  for (const file of reached) for (const target of imports.get(file)) reached.add(target);
  expect(reached).toContain('guest/guest.ts');
  expect([...reached].filter((file) => file.startsWith('node/backends/native/'))).toEqual([]);
});

test('no file imports itself, by any way round', () => {
  const [circles, done] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (path.includes(file) || done.has(file)) return;
    for (const target of new Set(imports.get(file))) visit(target, [...path, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  expect(circles).toEqual([]);
});

test('the name of a type has one meaning', () => {
  const declared = sources.flatMap(({ file, text }) =>
    Array.from(text.matchAll(/^(?:export )?(?:abstract )?(?:interface|type|class) (\w+)/gm), ([, name]) => [
      name,
      file,
    ]),
  );
  expect(declared.length).toBeGreaterThan(100);
  expect(declared.filter(([name, file]) => declared.some((other) => other[0] === name && other[1] !== file))).toEqual(
    [],
  );
});

test('only the command line touches the arguments, the terminal and the exit code', () => {
  const touching = sources.filter(({ text }) => /process\.(argv|std(in|out|err)\.|exit\(|exitCode)/.test(text));
  expect(new Set(touching.map(({ file }) => placeOf(file).folder))).toEqual(new Set(['cli']));
});
