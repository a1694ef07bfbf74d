import type { Dialogue } from '../dialogue/dialogue.js';
import { decodeText } from '../text/decode.js';
import { encodeLike } from '../text/encode.js';
import { readBytes, writeAtomically } from '../text/files.js';
import type { Case } from './case.js';
import { writeMarked } from './marked.js';
import { writePasted } from './pasted.js';

/** Puts a dialogue in a case's file, keeping the file's form, line ends and byte order mark. */
export function updateCase({ file, form, dialogue: { seed } }: Case, dialogue: Dialogue): void {
  const text = form === 'marked' ? writeMarked({ ...dialogue, seed }) : writePasted(dialogue);
  const bytes = encodeLike(readBytes(file), text);
  // Output that could not be read back, such as binary data, is refused before the file is touched.
  decodeText(bytes, file, () => {});
  writeAtomically(file, bytes);
}
