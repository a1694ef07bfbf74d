// Runs Python in WebAssembly, which needs nothing installed. Its other files are loaded only when it is used.

import type { Backend } from '../../core/backends/backend.js';
import type { InstalledLanguage } from '../../core/languages/language.js';
import type { Embedder } from './embedder.js';

/** Of the CPython in the pinned Pyodide. */
export const PYTHON_VERSION = '3.14.2';

export function wasmBackend(embedder: () => Promise<Embedder>): Backend<InstalledLanguage> {
  return {
    id: 'wasm',
    python: PYTHON_VERSION,
    runs: (language): language is InstalledLanguage => language.runner === 'python-launcher',
    explores: () => true,
    whyUnavailable: async () => undefined,
    versionOf: async () => PYTHON_VERSION,
    prepare: async (found, options) => (await import('./program.js')).wasmProgram(await embedder(), found, options),
    openStory: async (found, options) => (await import('./story.js')).wasmStory(await embedder(), found, options),
  };
}
