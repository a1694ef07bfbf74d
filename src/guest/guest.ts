// Runs our Python in WebAssembly, one job at a time. It needs only JavaScript and WebAssembly: nothing of Node's or the
// DOM's, and no shared memory. It changes `performance` and `WebAssembly`, so give it a context or a worker of its own.
import type { DataFile } from '../core/dialogue/program.js';
import { devicesFor, STANDARD_DEVICES } from './devices.js';
import { type GuestJob, type GuestLink, type GuestTask, type JobEnding, type JobResult, TOOLS } from './protocol.js';
import { Pyodide } from './pyodide.js';
import { JobStop } from './stop.js';

/** The same as the native sandbox gives. */
const MAX_FILE_BYTES = 64 << 20;
const ENVIRONMENT = {
  HOME: '/tmp',
  TMPDIR: '/tmp',
  LANG: 'C.UTF-8',
  TZ: 'UTC',
  TERM: 'dumb',
  PYTHONHOME: '/',
  PYTHONHASHSEED: '0',
  PYTHONUTF8: '1',
  PYTHONUNBUFFERED: '1',
  PYTHONDONTWRITEBYTECODE: '1',
};

/** Emscripten reads `performance.now()`. No two readings are equal, or `words / (end - start)` could divide by zero. */
function provideClock(): void {
  let last = 0;
  const now = (): number => {
    last = Math.max(last + 0.001, Date.now());
    return last;
  };
  Object.assign(globalThis, { performance: { now } });
}

function statementFor(task: GuestTask | 'resume'): string {
  return task === 'warm_up'
    ? `import sys; sys.path[:0] = ["${TOOLS}/wasm", "${TOOLS}/runtime"]; import runner; runner.warm_up()`
    : `__import__("sys")._questjudge.${task}()`;
}

function endingOf(thrown: unknown): JobEnding {
  if (thrown instanceof JobStop) return thrown.ending;
  return { kind: 'not-judged', reason: `Python in WebAssembly crashed (${thrown}); run the program yourself` };
}

export class Guest {
  /** What a `warm_up` job wrote, in this guest or in another. Every other job needs it. */
  snapshot: Uint8Array | undefined;
  /** The memory that the last `load` left. */
  private program: Uint8Array | undefined;

  private constructor(private readonly python: Pyodide) {}

  /** Takes the bytes of Pyodide's python_stdlib.zip and pyodide.asm.wasm. */
  static async start(library: Uint8Array, wasm: Uint8Array): Promise<Guest> {
    provideClock();
    const python = new Pyodide(library);
    await python.load(wasm, ENVIRONMENT);
    return new Guest(python);
  }

  /**
   * Returns only when the job ends, so the embedder must enforce any time limit, by ending the guest's thread. The files
   * have full paths, and the job may change their bytes.
   */
  run(job: GuestJob, files: readonly DataFile[], link: GuestLink): JobResult {
    const { python } = this;
    const { task } = job;
    if (task !== 'warm_up') python.restore(this.memoryFor(task));
    python.isRestricted = task !== 'warm_up';
    python.maxAddress = python.heapEnd + job.maxMemoryBytes;
    python.wasRefusedMemory = false;
    return this.resultOf(() => {
      python.resetFiles(files, devicesFor(job, link), STANDARD_DEVICES, MAX_FILE_BYTES);
      if (task === 'warm_up') python.initialise();
      const hasReturned = python.run(statementFor(task));
      if (task === 'load') this.program = python.save();
      if (task === 'warm_up') link.write('snapshot', python.save());
      return hasReturned;
    });
  }

  /** Goes on with an `explore` job, which returns early if its link gives it `PAUSE`. It has the same link. */
  resume(): JobResult {
    return this.resultOf(() => this.python.run(statementFor('resume')));
  }

  private resultOf(work: () => boolean): JobResult {
    const { python } = this;
    let ending: JobEnding;
    try {
      ending = { kind: 'exited', code: work() ? 0 : 1 };
    } catch (thrown) {
      ending = endingOf(thrown);
    }
    const isOverLimit = python.wasRefusedMemory || python.heapEnd > python.maxAddress;
    return { ending: isOverLimit ? { kind: 'over-limit', limit: 'memory' } : ending, memoryBytes: python.memoryBytes };
  }

  private memoryFor(task: GuestTask): Uint8Array {
    const [memory, maker] = task === 'play' ? [this.program, 'load'] : [this.snapshot, 'warm_up'];
    if (memory === undefined) throw new Error(`the job ${task} needs the memory that ${maker} leaves`);
    return memory;
  }
}
