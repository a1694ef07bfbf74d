// The core's host in a page: pseudocode in this worker, and Python in another.
import type { Host } from '../../core/backends/host.js';
import { inProcessBackend } from '../../core/backends/in-process/backend.js';
import { TOOLS } from '../../guest/protocol.js';
import { wasmBackend } from '../../portable/wasm/backend.js';
import type { Embedder } from '../../portable/wasm/embedder.js';
import { InterpreterPool } from '../../portable/wasm/pool.js';
import { warmUp } from '../../portable/wasm/warm-up.js';
import type { PackedParts, StartedPython } from '../messages.js';
import { unpack, unpackJson, unpackScript } from '../unpack.js';
import { pseudocodeStopwatch, pythonSlowdown } from './device-speed.js';
import { type PrintListener, WorkerInterpreter } from './worker-interpreter.js';

export interface PageHost extends Host {
  /** Is given what Python prints, as it comes. */
  onPrinted?: PrintListener | undefined;
}

async function startPython(
  parts: PackedParts,
  known: StartedPython | undefined,
  onPrinted: PrintListener,
): Promise<Embedder & { readonly warm: StartedPython }> {
  const [script, library, wasm, texts] = await Promise.all([
    unpackScript(parts, 'python.js'),
    unpack(parts, 'python_stdlib.zip'),
    unpack(parts, 'pyodide.asm.wasm'),
    unpackJson<[path: string, text: string][]>(parts, 'modules.json'),
  ]);
  const modules = texts.map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
  const tools: Embedder['tools'] = (...folders) =>
    modules.filter(({ path }) => folders.some((folder) => path.startsWith(`${TOOLS}/${folder}/`)));
  let slowdown = known?.slowdown ?? 1;
  const start = (memory: Uint8Array | undefined): WorkerInterpreter =>
    new WorkerInterpreter({ script, library, wasm }, memory, onPrinted, () => slowdown);
  const first = start(known?.snapshot);
  const snapshot = known?.snapshot ?? (await warmUp(first, tools('runtime', 'wasm')));
  if (!known) slowdown = pythonSlowdown(first.lastJobSeconds);
  const pool = new InterpreterPool({ snapshot: async () => snapshot, start });
  pool.giveBack(first);
  // The page marks one program at a time, so there is always room.
  return { warm: { snapshot, slowdown }, pool, tools, inSlot: (work) => work() };
}

/** If the page has Python, that starts at once. `onStarted` is given nothing if it fails. */
export function pageHost(
  parts: PackedParts,
  warm: StartedPython | undefined,
  onStarted: (warm?: StartedPython) => void,
): PageHost {
  const python =
    'python.js' in parts ? startPython(parts, warm, (stream, bytes) => host.onPrinted?.(stream, bytes)) : undefined;
  python?.then(
    (started) => onStarted(started.warm),
    () => onStarted(),
  );
  const host: PageHost = {
    backends: [
      ...(python ? [wasmBackend(() => python)] : []),
      inProcessBackend(pseudocodeStopwatch(() => performance.now())),
    ],
    asset: (name) => unpack(parts, name),
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  };
  return host;
}
