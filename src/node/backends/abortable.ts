import { setMaxListeners } from 'node:events';
import type { StopSignal } from '../../core/backends/backend.js';
import { InputError } from '../../core/text/errors.js';

/** Does a call of the library. If its signal comes, it rejects with the signal's reason, whatever the work gave. */
export async function abortable<Options extends { readonly signal?: StopSignal | undefined }, Result>(
  options: Options,
  work: (options: Options) => Promise<Result>,
): Promise<Result> {
  const { signal: given } = options;
  if (given === undefined || given === null) return work(options);
  if (!(given instanceof AbortSignal)) throw new InputError('the option signal must be an AbortSignal');
  given.throwIfAborted();
  // Each running process listens, and Node would warn of more than ten on the caller's own signal.
  const signal = AbortSignal.any([given]);
  setMaxListeners(0, signal);
  return work({ ...options, signal }).finally(() => given.throwIfAborted());
}
