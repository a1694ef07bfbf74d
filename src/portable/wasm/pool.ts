// Lends interpreters for one job at a time. Starting one takes longer than marking a submission, so they are kept.
import type { Interpreter } from './interpreter.js';

/** WebAssembly memory never shrinks. An interpreter with more than this is reused only by the program that grew it. */
const MAX_SHARED_BYTES = 64 << 20;

interface InterpreterSource {
  /** The memory that `warm_up` leaves. `notify` is told if it has to be made. */
  snapshot(notify?: (message: string) => void): Promise<Uint8Array>;
  start(snapshot: Uint8Array): Interpreter;
  /** May arrange to kill one that stays idle. It gives a function that cancels that. */
  whileIdle?(interpreter: Interpreter): () => void;
}

interface Idle {
  readonly interpreter: Interpreter;
  readonly keep: (() => void) | undefined;
  /** The program that it has loaded, unless that has been disposed of. */
  program: object | undefined;
}

function isFitFor(program: object, one: Idle): boolean {
  return one.program === program || one.interpreter.memoryBytes <= MAX_SHARED_BYTES;
}

export class InterpreterPool {
  /** The longest idle is first. */
  private idle: Idle[] = [];

  constructor(private readonly source: InterpreterSource) {}

  /** Starts a new interpreter if none is idle. Waiting could deadlock, since one program's run may wait for another's. */
  async borrow(
    program: object,
    notify?: (message: string) => void,
  ): Promise<{ interpreter: Interpreter; isLoaded: boolean }> {
    const memory = await this.source.snapshot(notify);
    this.idle = this.idle.filter(({ interpreter }) => interpreter.isAlive);
    const fit = this.idle.filter((one) => isFitFor(program, one));
    const best = fit.find((one) => one.program === program) ?? fit.find((one) => one.program === undefined) ?? fit[0];
    if (best === undefined) return { interpreter: this.source.start(memory), isLoaded: false };
    best.keep?.();
    this.idle = this.idle.filter((one) => one !== best);
    return { interpreter: best.interpreter, isLoaded: best.program === program };
  }

  /** Its job must have ended. `program` is the one that it has loaded. */
  giveBack(interpreter: Interpreter, program?: object): void {
    this.idle.push({ interpreter, program, keep: this.source.whileIdle?.(interpreter) });
    if (program === undefined) this.forget(program);
  }

  /** The program will not be played again. */
  forget(program: object | undefined): void {
    for (const one of this.idle.filter((each) => each.program === program)) {
      one.program = undefined;
      if (one.interpreter.memoryBytes > MAX_SHARED_BYTES) one.interpreter.kill();
    }
  }
}
