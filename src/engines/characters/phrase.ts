/** Fixed text as groups of four bytes. Copying or comparing a group costs no more than a single byte does. */
export interface Phrase<Text extends string = string> {
  readonly text: Text;
  readonly byteLength: number;
  /** Little-endian, the last one padded with zeros. */
  readonly groups: readonly number[];
}

export function phrase<Text extends string>(text: Text): Phrase<Text> {
  const byteLength = Buffer.byteLength(text);
  const padded = Buffer.from(`${text}\0\0\0`);
  const groups = Array.from({ length: Math.ceil(byteLength / 4) }, (_, index) => padded.readInt32LE(4 * index));
  return { text, byteLength, groups };
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
