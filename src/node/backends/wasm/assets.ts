import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFile } from '../../../core/dialogue/program.js';
import { TOOLS } from '../../../guest/protocol.js';
import type { ToolFolder } from '../../../portable/wasm/embedder.js';
import { packageFile } from '../../files/package-files.js';

const assets = new Map<string, Buffer>();
const modules = new Map<string, DataFile[]>();

/** A file that the build put in dist/pyodide. */
export function asset(name: 'child.js' | 'worker.js' | 'guest.js' | 'pyodide.asm.wasm' | 'python_stdlib.zip'): Buffer {
  const bytes = assets.get(name) ?? readFileSync(packageFile('dist/pyodide', name));
  assets.set(name, bytes);
  return bytes;
}

function modulesIn(name: ToolFolder): DataFile[] {
  const folder = packageFile('src/python', name);
  const files =
    modules.get(name) ??
    readdirSync(folder)
      .filter((file) => file.endsWith('.py'))
      .sort()
      .map((file) => ({ path: `${TOOLS}/${name}/${file}`, bytes: readFileSync(join(folder, file)) }));
  modules.set(name, files);
  return files;
}

/** Our Python modules, as a job's files. */
export function tools(...names: ToolFolder[]): DataFile[] {
  return names.flatMap(modulesIn);
}
