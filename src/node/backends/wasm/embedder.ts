import { clearTimeout, setTimeout } from 'node:timers';
import type { Embedder } from '../../../portable/wasm/embedder.js';
import { InterpreterPool } from '../../../portable/wasm/pool.js';
import { tools } from './assets.js';
import { ChildInterpreter } from './interpreter.js';
import { inSlot } from './slots.js';
import { loadSnapshot } from './snapshot.js';

const IDLE_MS = 10_000;

let snapshot: Promise<Uint8Array> | undefined;

export const nodeEmbedder: Embedder = {
  tools,
  inSlot,
  pool: new InterpreterPool({
    snapshot(notify) {
      snapshot ??= loadSnapshot(notify);
      return snapshot;
    },
    start: (memory) => new ChildInterpreter(memory),
    whileIdle(interpreter) {
      const timer = setTimeout(() => interpreter.kill(), IDLE_MS).unref();
      return () => clearTimeout(timer);
    },
  }),
};
