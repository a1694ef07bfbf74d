// The code and data that a page carries. The build has put ours in dist/web.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { html, Markup } from '../../core/report/html/markup.js';
import { PART_ATTRIBUTE, type PracticeTask } from '../../core/share/practice.js';
import { asset, tools } from '../backends/wasm/assets.js';
import { packageFile } from '../files/package-files.js';
import { nodeHost } from '../host.js';

const SYNTAX_ASSETS = ['web-tree-sitter.wasm', 'tree-sitter-python.wasm', 'python.scm'];

type PagePart = readonly [name: string, content: Uint8Array | string];

export function webFile(name: `${'loader' | 'page' | 'judge' | 'python'}.js` | `${'' | 'python-'}notices.txt`): string {
  return readFileSync(packageFile('dist/web', name), 'utf8');
}

async function pythonParts(): Promise<PagePart[]> {
  const modules = tools('runtime', 'wasm', 'explorer').map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]);
  return [
    ['python.js', webFile('python.js')],
    ['modules.json', JSON.stringify(modules)],
    ...(['pyodide.asm.wasm', 'python_stdlib.zip'] as const).map((name): PagePart => [name, asset(name)]),
    ...(await Promise.all(SYNTAX_ASSETS.map(async (name): Promise<PagePart> => [name, await nodeHost.asset(name)]))),
  ];
}

/** A browser runs no script of an unknown type. Base64 needs no escaping, and is too long to search for any. */
export function packed([name, content]: PagePart): Markup {
  const text = new Markup(gzipSync(content).toString('base64'));
  return html`<script type="application/gzip" ${PART_ATTRIBUTE}="${name}">${text}</script>\n`;
}

export async function judgeParts(tasks: readonly PracticeTask[], hasPython: boolean): Promise<PagePart[]> {
  return [
    ['judge.js', webFile('judge.js')],
    ['tasks.json', JSON.stringify(tasks)],
    ...(hasPython ? await pythonParts() : []),
  ];
}
