// Starting Python and importing its usual modules takes seconds. So that is done once, and the memory is kept on disk.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { warmUp } from '../../../portable/wasm/warm-up.js';
import { cacheFolder } from '../../files/cache-folder.js';
import { writeAtomically } from '../../files/files.js';
import { asset, tools } from './assets.js';
import { ChildInterpreter } from './interpreter.js';

/** All that the memory depends on. The guest holds Pyodide's version. */
function currentKey(): Buffer {
  const hash = createHash('sha256').update(`${process.version} ${process.arch}`).update(asset('guest.js'));
  for (const { path, bytes } of tools('runtime', 'wasm')) hash.update(path).update(bytes);
  return hash.digest();
}

/** The file holds the key and then the memory, in gzip, whose checksum shows any damage. */
function stored(file: string, key: Buffer): Buffer | undefined {
  try {
    const content = gunzipSync(readFileSync(file), { chunkSize: 1 << 20 });
    return key.equals(content.subarray(0, key.length)) ? content.subarray(key.length) : undefined;
  } catch {
    return undefined;
  }
}

function make(): Promise<Uint8Array> {
  const interpreter = new ChildInterpreter(new Uint8Array());
  return warmUp(interpreter, tools('runtime', 'wasm')).finally(() => interpreter.kill());
}

/** From the cache folder, unless it is missing, damaged or stale there. `notify` is told when it has to be made. */
export async function loadSnapshot(notify?: (message: string) => void): Promise<Uint8Array> {
  const [file, key] = [join(cacheFolder(), 'python-snapshot.gz'), currentKey()];
  const found = stored(file, key);
  if (found !== undefined) return found;
  notify?.('Preparing Python in WebAssembly for its first use. This takes a few seconds.');
  const snapshot = await make();
  try {
    writeAtomically(file, gzipSync(Buffer.concat([key, snapshot]), { level: 1 }));
    notify?.('Python is ready.');
  } catch {
    notify?.(`Python is ready, but will be prepared again next time, because ${file} can't be written.`);
  }
  return snapshot;
}
