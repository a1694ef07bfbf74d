// Builds dist/: the command and the library, bundled with their libraries so that they start quickly.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { execa } from 'execa';

const WASM_FILES = [
  'web-tree-sitter/web-tree-sitter.wasm',
  ...['python', 'go', 'javascript', 'typescript', 'c', 'cpp', 'java'].map(
    (language) => `tree-sitter-${language}/tree-sitter-${language}.wasm`,
  ),
].map((file) => `node_modules/${file}`);

async function bundle(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    metafile: true,
    // Bundled CommonJS libraries still call require() for Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });
  chmodSync('dist/cli.js', 0o755);
  return metafile;
}

/** What `export --to script` copies. With no import or require, it runs as a module of either kind. */
async function bundleScripts(): Promise<void> {
  await build({
    entryPoints: ['src/cli/script/characters.ts', 'src/cli/script/feud.ts'],
    outdir: 'dist/scripts',
    bundle: true,
    format: 'iife',
    target: 'node18',
  });
}

/** The licences of the packages whose code is copied into dist/. */
function notices(files: readonly string[]): string {
  const packages = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...packages]
    .sort()
    .map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      return `${name} (${license})\n\n${licence ? readFileSync(join(folder, licence), 'utf8') : ''}`;
    })
    .join(`\n${'-'.repeat(80)}\n`);
}

rmSync('dist', { recursive: true, force: true });
await execa('tsc', ['--project', 'tsconfig.types.json'], { preferLocal: true, stdio: 'inherit' });
for (const file of WASM_FILES) cpSync(file, join('dist/wasm', basename(file)));
await bundleScripts();
const { inputs } = await bundle();
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices([...Object.keys(inputs), ...WASM_FILES]));
