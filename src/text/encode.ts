/** Text with LF line ends, as bytes with the line ends and the byte order mark of the file that it will replace. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const mark = original.toString('hex', 0, 3);
  const lineEnd = /\r\n|\r|\n/.exec(original.toString('latin1', 0, 4 * 2 ** 20).replaceAll('\0', ''))?.[0] ?? '\n';
  const ended = text.replaceAll('\n', lineEnd);
  if (mark.startsWith('fffe')) return Buffer.from(`\ufeff${ended}`, 'utf16le');
  if (mark.startsWith('feff')) return Buffer.from(`\ufeff${ended}`, 'utf16le').swap16();
  return Buffer.from(mark === 'efbbbf' ? `\ufeff${ended}` : ended);
}
