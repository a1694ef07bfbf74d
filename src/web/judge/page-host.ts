// The core's host in a page: pseudocode in this worker, and Python in another.
import type { Host } from '../../core/backends/host.js';
import { inProcessBackend } from '../../core/backends/in-process/backend.js';
import { TOOLS } from '../../guest/protocol.js';
import { wasmBackend } from '../../portable/wasm/backend.js';
import type { Embedder } from '../../portable/wasm/embedder.js';
import { InterpreterPool } from '../../portable/wasm/pool.js';
import { warmUp } from '../../portable/wasm/warm-up.js';
import type { PackedParts } from '../messages.js';
import { unpack, unpackJson, unpackScript } from '../unpack.js';
import { WorkerInterpreter } from './worker-interpreter.js';

export interface PageHost extends Host {
  /** Is given what Python prints, as it comes. */
  onPrinted?: ((bytes: Uint8Array) => void) | undefined;
}

function stopwatch(): () => number {
  const start = performance.now();
  return () => (performance.now() - start) / 1000;
}

async function startPython(
  parts: PackedParts,
  known: Uint8Array | undefined,
  onPrinted: (bytes: Uint8Array) => void,
): Promise<Embedder & { readonly snapshot: Uint8Array }> {
  const [script, library, wasm, texts] = await Promise.all([
    unpackScript(parts, 'python.js'),
    unpack(parts, 'python_stdlib.zip'),
    unpack(parts, 'pyodide.asm.wasm'),
    unpackJson<[path: string, text: string][]>(parts, 'modules.json'),
  ]);
  const modules = texts.map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
  const tools: Embedder['tools'] = (...folders) =>
    modules.filter(({ path }) => folders.some((folder) => path.startsWith(`${TOOLS}/${folder}/`)));
  const start = (memory: Uint8Array | undefined): WorkerInterpreter =>
    new WorkerInterpreter({ script, library, wasm }, memory, onPrinted);
  const first = start(known);
  const snapshot = known ?? (await warmUp(first, tools('runtime', 'wasm')));
  const pool = new InterpreterPool({ snapshot: async () => snapshot, start });
  pool.giveBack(first);
  // The page marks one program at a time, so there is always room.
  return { snapshot, pool, tools, inSlot: (work) => work() };
}

/** If the page has Python, that starts at once. `onStarted` is then given its snapshot, unless it failed. */
export function pageHost(
  parts: PackedParts,
  snapshot: Uint8Array | undefined,
  onStarted: (snapshot?: Uint8Array) => void,
): PageHost {
  const python = 'python.js' in parts ? startPython(parts, snapshot, (bytes) => host.onPrinted?.(bytes)) : undefined;
  python?.then(
    (started) => onStarted(started.snapshot),
    () => onStarted(),
  );
  const host: PageHost = {
    backends: [...(python ? [wasmBackend(() => python)] : []), inProcessBackend(stopwatch)],
    asset: (name) => unpack(parts, name),
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  };
  return host;
}
