const FULL_BYTES = 64 * 1024;
/** More than any line needs beside the name. */
const LINE_BYTES = 128;
const ZERO = 0x30;

/** Builds one character's lines as bytes, which is several times faster than joining strings. */
export class Printer {
  private readonly nameBytes: Buffer;
  private readonly bytes: Buffer;
  private length = 0;

  constructor(name: string) {
    this.nameBytes = Buffer.from(name);
    this.bytes = Buffer.allocUnsafe(FULL_BYTES + this.nameBytes.length + LINE_BYTES);
  }

  /** There is no room for another line until `take` is called. */
  get isFull(): boolean {
    return this.length >= FULL_BYTES;
  }

  name(): this {
    const { bytes, length, nameBytes } = this;
    for (let index = 0; index < nameBytes.length; index++) bytes[length + index] = nameBytes[index] ?? 0;
    this.length += nameBytes.length;
    return this;
  }

  text(ascii: string): this {
    const { bytes, length } = this;
    for (let index = 0; index < ascii.length; index++) bytes[length + index] = ascii.charCodeAt(index);
    this.length += ascii.length;
    return this;
  }

  number(value: number): this {
    if (value < 0 || value > 0x7fffffff) return this.text(String(value));
    for (let rest = value; rest > 9; rest = (rest / 10) | 0) this.length += 1;
    let index = this.length++;
    let rest = value | 0;
    do {
      this.bytes[index--] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    } while (rest > 0);
    return this;
  }

  /** What has been printed. The bytes are overwritten by the next line. */
  take(): Buffer {
    const printed = this.bytes.subarray(0, this.length);
    this.length = 0;
    return printed;
  }
}
