import type { Backend } from '../../../core/backends/backend.js';
import type { InstalledLanguage } from '../../../core/languages/language.js';
import { wasmBackend } from '../../../portable/wasm/backend.js';

export const wasm: Backend<InstalledLanguage> = wasmBackend(async () => (await import('./embedder.js')).nodeEmbedder);
