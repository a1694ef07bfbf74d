import type { DataFile } from '../../core/dialogue/program.js';
import { joined } from '../recording.js';
import type { Interpreter } from './interpreter.js';

const PATIENCE_SECONDS = 600;

/** Starts Python in an interpreter that has no snapshot, imports its usual modules, and gives the memory. */
export async function warmUp(interpreter: Interpreter, tools: readonly DataFile[]): Promise<Uint8Array> {
  interpreter.start({
    task: 'warm_up',
    files: tools,
    maxSeconds: PATIENCE_SECONDS,
    maxMemoryBytes: 1 << 30,
    maxOutputBytes: 0,
  });
  const parts: Uint8Array[] = [];
  for (;;) {
    const event = await interpreter.next(PATIENCE_SECONDS);
    if (event.kind === 'bytes') parts.push(event.bytes);
    if (event.kind !== 'ended') continue;
    const { ending, errors } = event;
    if (ending.kind === 'exited' && ending.code === 0) return joined(parts);
    const cause = ending.kind === 'not-judged' ? ending.reason : errors.trim().split('\n').at(-1);
    throw new Error(`Python in WebAssembly could not be started: ${cause || ending.kind}`);
  }
}
