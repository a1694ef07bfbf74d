import type { Draft } from '../messages.js';

/** A browser may fetch the file some time after the click. */
const DOWNLOAD_MS = 60_000;

export function save({ name, text }: Draft): void {
  // With a type of text, some browsers would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
