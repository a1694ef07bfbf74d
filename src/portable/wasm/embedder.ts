import type { DataFile } from '../../core/dialogue/program.js';
import type { InterpreterPool } from './pool.js';

/** A folder of src/python. */
export type ToolFolder = 'runtime' | 'wasm' | 'explorer';

/** What Node or a page provides, to run Python in WebAssembly. */
export interface Embedder {
  readonly pool: InterpreterPool;
  /** Our Python modules, as a job's files. */
  tools(...folders: ToolFolder[]): DataFile[];
  /** Does some work when there is room for another job. The work must not wait for other work that needs room. */
  inSlot<Result>(work: () => Promise<Result>): Promise<Result>;
}
