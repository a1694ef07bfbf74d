// Builds dist/: the command and the library, bundled with their libraries so that they start quickly.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, type BuildResult, build, type Plugin, transform } from 'esbuild';
import { execa } from 'execa';
import { LANGUAGES } from '../src/core/languages/languages.js';
import { python } from '../src/core/languages/python.js';
import { noticesText, packageNotices, pyodideNotices } from './notices.js';

const WASM_FILES = [
  'web-tree-sitter/web-tree-sitter.wasm',
  ...LANGUAGES.flatMap(({ syntax }) => syntax?.grammar ?? []),
].map((file) => `node_modules/${file}`);

const PYODIDE_FILES = ['pyodide.asm.wasm', 'python_stdlib.zip'].map((file) => `node_modules/pyodide/${file}`);

/** Leaves write-file-atomic out of a bundle that writes no file. Its package doesn't say that this is safe. */
const dropUnusedWriter: Plugin = {
  name: 'drop-unused-writer',
  setup({ onResolve }) {
    onResolve({ filter: /^write-file-atomic$/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
      sideEffects: false,
    }));
  },
};

/**
 * Keeps all that `check` needs in one chunk, where it would be some ninety, each of which takes time to open. esbuild
 * gives a chunk to each set of files that the same `import()`s reach, so ours are made to reach them all. Those that
 * start the threads or `run` are left alone, as they need little.
 */
const checkInOneChunk: Plugin = {
  name: 'check-in-one-chunk',
  setup({ onResolve, onLoad }) {
    const namespace = 'with-check';
    onResolve({ filter: /^\./ }, ({ path, kind, resolveDir, importer }) =>
      kind === 'dynamic-import' && !/node_modules|\b(run|worker|main-thread)\b/.test(relative('.', importer) + path)
        ? { path: relative('.', join(resolveDir, path)).replaceAll(sep, '/'), namespace }
        : undefined,
    );
    onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `import './src/node/cli/commands/check.js'; export * from './${path}';`,
      resolveDir: '.',
    }));
  },
};

const FOR_NODE = { bundle: true, platform: 'node', target: 'node20', metafile: true } as const;

function bundleLibrary(): Promise<BuildResult<typeof FOR_NODE>> {
  return build({
    ...FOR_NODE,
    entryPoints: ['src/index.ts'],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    format: 'esm',
    // Bundled CommonJS libraries still use __filename, and call require() for Node's own modules.
    define: { __filename: 'import.meta.url' },
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });
}

/** The command is CommonJS, which Node starts sooner than a module. */
const AS_COMMONJS = { format: 'cjs', minify: true, supported: { 'dynamic-import': false } } as const;
const MODULE_URL = "'use strict'; const moduleUrl = require('node:url').pathToFileURL(__filename).href;";
const FOR_COMMAND = {
  ...FOR_NODE,
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': 'moduleUrl' },
  plugins: [dropUnusedWriter],
};

/** Where size matters, the platform's own TextDecoder stands in for the one that brings tables of every encoding. */
const OWN_DECODER = { '@exodus/bytes/encoding-lite.js': './node_modules/@exodus/bytes/encoding-browser.browser.js' };

async function bundlePlainRun(): Promise<void> {
  await build({
    ...FOR_COMMAND,
    ...AS_COMMONJS,
    entryPoints: { cli: 'src/node/cli/main.ts' },
    alias: OWN_DECODER,
    outdir: 'dist',
    banner: { js: MODULE_URL },
  });
}

/**
 * Splits the other commands into chunks, so that each reads and compiles only the code that it uses. esbuild splits
 * only ES modules, so each chunk is converted afterwards. Gives the files that went in.
 */
async function bundleCommands(): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...FOR_COMMAND,
    entryPoints: {
      'command-line': 'src/node/cli/command-line.ts',
      'main-thread': 'src/node/cli/thread/main-thread.ts',
      worker: 'src/node/cli/thread/worker.ts',
    },
    plugins: [...FOR_COMMAND.plugins, checkInOneChunk],
    outdir: 'dist/commands',
    format: 'esm',
    splitting: true,
    write: false,
    // Its module build hides the require() that every import() becomes here.
    alias: { 'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs' },
  });
  mkdirSync('dist/commands');
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      ...AS_COMMONJS,
      platform: 'node',
      target: FOR_NODE.target,
      banner: MODULE_URL,
    });
    writeFileSync(path, code);
  }
  return Object.keys(metafile.inputs);
}

/** What `export --to script` copies. With no import or require, it runs as a module of either kind. */
async function bundleScripts(): Promise<void> {
  await build({
    entryPoints: ['src/node/cli/script/characters.ts', 'src/node/cli/script/feud.ts'],
    outdir: 'dist/scripts',
    alias: OWN_DECODER,
    bundle: true,
    format: 'esm',
    banner: { js: '// Includes parts of @exodus/bytes (MIT licence, copyright Exodus Movement).' },
    target: 'node18',
  });
}

/** Pyodide's JavaScript imports Node's modules only where it finds Node, and so never where the guest runs. */
const WITH_GUEST = {
  external: ['node:*', 'ws'],
  define: { 'import.meta.url': '""' },
  logOverride: { 'direct-eval': 'silent' },
} satisfies BuildOptions;

/** Python in WebAssembly: Pyodide's two data files, the child process's two scripts, and the guest. */
async function bundlePyodide(): Promise<void> {
  for (const file of PYODIDE_FILES) cpSync(file, join('dist/pyodide', basename(file)));
  const options = { bundle: true, minify: true, outdir: 'dist/pyodide', target: FOR_NODE.target } as const;
  await build({
    ...options,
    platform: 'node',
    entryPoints: { child: 'src/node/backends/wasm/child/main.ts', worker: 'src/node/backends/wasm/child/worker.ts' },
  });
  await build({
    ...options,
    entryPoints: { guest: 'src/node/backends/wasm/child/context.ts' },
    globalName: 'guest',
    ...WITH_GUEST,
  });
}

/** One script of the pupil's page, from the `main.ts` of its folder in src/web. Gives the files that went in. */
async function bundleForPage(name: string): Promise<string[]> {
  const { metafile } = await build({
    ...WITH_GUEST,
    // Tree-sitter, too, asks for these only under Node.
    external: [...WITH_GUEST.external, 'fs/promises', 'module'],
    entryPoints: [`src/web/${name}/main.ts`],
    outfile: `dist/web/${name}.js`,
    bundle: true,
    minify: true,
    metafile: true,
    target: 'es2022',
  });
  return Object.keys(metafile.inputs);
}

/** What `share` puts in a page, with the licences that go with it. Gives the files that went in. */
async function bundlePage(): Promise<string[]> {
  const inputs = [...(await bundleForPage('page')), ...(await bundleForPage('judge'))];
  for (const name of ['loader', 'python']) await bundleForPage(name);
  const own = `questjudge (MIT)\n\n${readFileSync('LICENSE', 'utf8')}`;
  writeFileSync('dist/web/notices.txt', noticesText([own, ...packageNotices(inputs)]));
  const grammar = packageNotices([`node_modules/${python.syntax?.grammar}`]);
  writeFileSync('dist/web/python-notices.txt', noticesText([...grammar, ...pyodideNotices()]));
  return inputs;
}

rmSync('dist', { recursive: true, force: true });
await execa('tsc', ['--project', 'tsconfig.types.json'], { preferLocal: true, stdio: 'inherit' });
for (const file of WASM_FILES) cpSync(file, join('dist/wasm', basename(file)));
await bundleScripts();
await bundlePlainRun();
await bundlePyodide();
const inputs = [...(await bundleCommands()), ...(await bundlePage())];
await bundleLibrary();
const notices = [...packageNotices([...inputs, ...WASM_FILES]), ...pyodideNotices()];
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesText(notices));
chmodSync('dist/cli.cjs', 0o755);
