import type { Dialogue } from '../dialogue/dialogue.js';
import { encodeLike } from '../text/encode.js';
import { readBytes } from '../text/files.js';
import type { Case } from './case.js';
import { writeMarked } from './marked.js';
import { writePasted } from './pasted.js';

/** A case's file with another dialogue in it, keeping its form, line ends and byte order mark. */
export function updatedBytes({ file, form, dialogue: { seed } }: Case, dialogue: Dialogue): Buffer {
  return encodeLike(readBytes(file), form === 'marked' ? writeMarked({ ...dialogue, seed }) : writePasted(dialogue));
}
