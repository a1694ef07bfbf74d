import { existsSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { importsOf } from '../../core/languages/go.js';
import type { Selection, Source } from '../../core/languages/language.js';
import { minorOf, tooOld } from '../../core/languages/versions.js';
import { decodeText } from '../../core/text/decode.js';
import type { Staged } from '../../portable/quirks.js';
import { aptHint, ask, namesIn } from './find-tools.js';
import { goEnvironment, sharedGoCache } from './go-cache.js';
import type { Toolchain, Tools } from './tools.js';

/** What an older compiler says of a feature, by the version that brought it. */
const NEWER_FEATURES: readonly (readonly [number, RegExp])[] = [
  [18, /undefined: (any|strings\.Cut)$/m],
  [20, /undefined: (strings\.Cut(Prefix|Suffix)|errors\.Join|time\.(DateTime|DateOnly|TimeOnly))$/m],
  [21, /undefined: (min|max|clear|strings\.ContainsFunc)$|package (slices|maps|cmp|log\/slog) is not in/m],
  [
    22,
    /cannot range over .*\b(u?int\d*|untyped int constant.*)\)|package math\/rand\/v2 is not in|undefined: (cmp\.Or|slices\.Concat)$/m,
  ],
  [
    23,
    /cannot range over .*func\(|package (iter|unique) is not in|undefined: (maps\.(Keys|Values|All)|slices\.(Sorted|Collect|Values|All|Repeat))$/m,
  ],
  [24, /undefined: strings\.(Lines|SplitSeq|FieldsSeq|FieldsFuncSeq)$/m],
];
const WRONG_IN_ANY_VERSION = /syntax error|declared (and|but) not used|imported and not used|missing return/;
const LINK_CACHE = 'cp -Rs "$0/." "$GOCACHE" 2>/dev/null; exec "$@"';

/** What the nearest go.mod above the entry says. Without one, the module's name is inferred from the imports. */
function moduleOf({ entry, sources, files }: Selection): { folder: string; name: string; minor: number } {
  const [manifest] = files
    .filter(({ path }) => posix.basename(path) === 'go.mod' && entry.name.startsWith(path.slice(0, -'go.mod'.length)))
    .sort((a, b) => b.path.length - a.path.length);
  const text = manifest === undefined ? '' : decodeText(manifest.bytes, manifest.path, () => {});
  const folder = posix.dirname(manifest?.path ?? entry.name);
  const endings = sources.map(({ name }) => `/${posix.relative(folder, posix.dirname(name))}`);
  const implied = sources
    .flatMap(importsOf)
    .flatMap((path) => endings.filter((end) => path.endsWith(end)).map((end) => path.slice(0, -end.length)));
  return {
    folder,
    name: /^[ \t]*module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? implied[0] ?? 'submission',
    minor: Number(/^[ \t]*go\s+1\.(\d+)/m.exec(text)?.[1] ?? 0),
  };
}

/** Go passes over, or refuses, files with names such as `_feud.go`, `-a.go` and `feud_test.go`. */
function staged(source: Source, index: number): Staged {
  const isPlain = /^[a-z\d][\w .()-]*$/i.test(posix.basename(source.name)) && !source.name.endsWith('_test.go');
  return isPlain ? source : { ...source, name: posix.join(posix.dirname(source.name), `renamed-${index}.go`) };
}

async function findToolchain(): Promise<Toolchain | undefined> {
  const [root, version] = (await ask('go', ['env', 'GOROOT', 'GOVERSION']))?.split('\n') ?? [];
  if (!root || !version) return undefined;
  // Debian's GOROOT is mostly links to other places.
  const parts = [root, join(root, 'pkg')].flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
  const executable = join(root, 'bin', 'go');
  const targets = [...parts, executable].filter(existsSync).map((path) => realpathSync(path));
  return { executable, version: version.replace(/^go|\s.*/g, ''), visible: [root, ...targets] };
}

export const goTools: Tools = {
  install: `install Go${aptHint('golang-go')}`,
  sample: {
    name: 'hello.go',
    text: 'package main\nimport "fmt"\nfunc main() { var name string; fmt.Print("name? "); fmt.Scan(&name); fmt.Println("hello", name) }\n',
  },
  findToolchain,
  noise: [[/^# command-line-arguments\n/gm, '']],
  async recipe(selection, toolchain, paths) {
    const [module, cache] = [moduleOf(selection), await sharedGoCache(toolchain)];
    const files = selection.sources.map(staged);
    // A go.mod of our own, because an older Go can't even read a newer one's.
    const minor = Math.min(module.minor || Number.POSITIVE_INFINITY, minorOf(toolchain.version));
    const manifest = { name: posix.join(module.folder, 'go.mod'), text: `module ${module.name}\n\ngo 1.${minor}\n` };
    const folder = posix.dirname(selection.entry.name);
    const main = files.filter(({ name }) => posix.dirname(name) === folder).map(({ name }) => posix.basename(name));
    const program = paths.path('build', 'program');
    const compile = [toolchain.executable, 'build', '-buildmode=exe', '-ldflags=-s -w', '-o', program, ...main.sort()];
    const build = {
      command: cache ? ['/bin/sh', '-c', LINK_CACHE, paths.path('tools', 'go-cache'), ...compile] : compile,
      folder,
      visible: toolchain.visible,
      tools: cache ? { 'go-cache': cache } : undefined,
      env: { ...goEnvironment(toolchain), GOCACHE: join(paths.temporary, 'go-cache') },
    };
    return { staged: [...files, manifest], ways: [{ build, run: { command: [program], env: { GOMAXPROCS: '2' } } }] };
  },
  buildFault(errors, selection, toolchain) {
    const minor = minorOf(toolchain.version);
    const usesNewer = NEWER_FEATURES.some(([since, message]) => minor < since && message.test(errors));
    const asksForNewer = moduleOf(selection).minor > minor && !WRONG_IN_ANY_VERSION.test(errors);
    return usesNewer || asksForNewer ? tooOld('Go', toolchain) : undefined;
  },
};
