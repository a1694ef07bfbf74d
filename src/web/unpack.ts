import { fromBase64 } from '@exodus/bytes/base64.js';
import type { PackedParts } from './messages.js';

export async function unpack(parts: PackedParts, name: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = parts[name];
  if (packed === undefined) throw new Error(`this page lacks its ${name}`);
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function unpackJson<Value>(parts: PackedParts, name: string): Promise<Value> {
  return JSON.parse(new TextDecoder().decode(await unpack(parts, name)));
}

/** An address from which a worker can be started, even by a page on the disk. */
export async function unpackScript(parts: PackedParts, name: string): Promise<string> {
  return URL.createObjectURL(new Blob([await unpack(parts, name)], { type: 'text/javascript' }));
}
