// Lets the library's caller stop a check or a marking.
import { type Program, wrapping } from '../dialogue/program.js';
import { BackendError, type StopSignal } from './backend.js';

/** Throws the kind of error that stops a whole class. */
export function throwIfStopped(signal: StopSignal | undefined): void {
  if (signal?.aborted) throw new BackendError('the work was stopped');
}

/** Calls `stop` when the signal comes, or now if it has come. Gives the way to stop listening. */
export function whenStopped(signal: StopSignal | undefined, stop: () => void): () => void {
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  return () => signal?.removeEventListener('abort', stop);
}

/** A back end kills a run when the signal comes. This sees that such a run is never judged, and that no more start. */
export function stoppable(program: Program, signal: StopSignal | undefined): Program {
  if (signal === undefined) return program;
  return wrapping(program, async (script, limits) => {
    throwIfStopped(signal);
    const run = await program.play(script, limits);
    throwIfStopped(signal);
    return run;
  });
}
