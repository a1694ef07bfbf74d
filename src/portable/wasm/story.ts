// A Python story, played by `explorer.py` in an interpreter of its own.

import type { BuildFailure, PrepareOptions, ReadyStory } from '../../core/backends/backend.js';
import { whenStopped } from '../../core/backends/stop-signal.js';
import type { Found } from '../../core/languages/entry.js';
import type { InstalledLanguage } from '../../core/languages/language.js';
import { MESSAGE_KEY, messageIn } from '../python/message-key.js';
import { type ExplorerConnection, pythonStory } from '../python/story.js';
import type { Embedder } from './embedder.js';
import type { Interpreter } from './interpreter.js';
import { wasmProgram } from './program.js';
import { placed, setupOf, WORK } from './setup.js';

/** The same as `explorer.py` allows itself natively. */
const MEMORY_BYTES = 1 << 30;
const PRISTINE = '/box/submission';
const CLOSING_SECONDS = 1;

function connectionTo(interpreter: Interpreter, { pool }: Embedder, { signal }: PrepareOptions): ExplorerConnection {
  let hasEnded = false;
  const stopListening = whenStopped(signal, () => interpreter.kill());
  return {
    send: (message) => interpreter.send(message),
    async receive(patienceSeconds) {
      let event = await interpreter.next(patienceSeconds);
      for (; event.kind !== 'ended'; event = await interpreter.next(patienceSeconds)) {
        const message = event.kind === 'message' ? messageIn(event.line) : undefined;
        if (message !== undefined) return message as never;
      }
      hasEnded = true;
      interpreter.kill();
      const { ending } = event;
      throw new Error(ending.kind === 'not-judged' ? ending.reason : `Python in WebAssembly stopped (${ending.kind})`);
    },
    async close() {
      stopListening();
      if (hasEnded) return;
      hasEnded = true;
      interpreter.hangUp();
      await interpreter.ended(CLOSING_SECONDS);
      pool.giveBack(interpreter);
    },
  };
}

export async function wasmStory(
  embedder: Embedder,
  found: Found<InstalledLanguage>,
  options: PrepareOptions,
): Promise<ReadyStory | BuildFailure> {
  // Each play of the story brings its own seed.
  const { files, settings } = setupOf(found, 0);
  const pristine = files.map(({ path, bytes }) => ({ path: path.slice(WORK.length), bytes }));
  const { interpreter } = await embedder.pool.borrow(found, options.notify);
  interpreter.start({
    task: 'explore',
    key: MESSAGE_KEY,
    files: [...embedder.tools('runtime', 'wasm', 'explorer'), ...files, ...placed(PRISTINE, pristine)],
    message: { ...settings, folders: { pristine: PRISTINE, work: WORK, scratch: ['/tmp'] } },
    maxSeconds: Number.POSITIVE_INFINITY,
    maxMemoryBytes: MEMORY_BYTES,
    maxOutputBytes: MEMORY_BYTES,
  });
  return pythonStory(found, connectionTo(interpreter, embedder, options), options, (seed) =>
    wasmProgram(embedder, found, { ...options, seed }),
  );
}
