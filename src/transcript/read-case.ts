import { EXITED } from '../dialogue/dialogue.js';
import { decodeLines, decodeText, joinLines } from '../text/decode.js';
import { InputError, type Warn } from '../text/errors.js';
import { readBytes } from '../text/files.js';
import { isBlank } from '../text/words.js';
import type { Case, CaseFile } from './case.js';
import { isMarkedLine, readMarked } from './marked.js';
import { type Splitter, splitPasted } from './pasted.js';

/** Chooses who splits a pasted transcript, given its first line with text. */
export type SplitterFor = (firstLine: string) => Splitter;

/** Reads a case from its file, or from the bytes that are about to replace it. */
export async function readCase(where: CaseFile, splitterFor: SplitterFor, warn: Warn, bytes?: Buffer): Promise<Case> {
  const { file, inputFile } = where;
  const lines = decodeLines(bytes ?? readBytes(file), file, warn);
  if (inputFile !== undefined) {
    return {
      ...where,
      form: 'pair',
      input: decodeText(readBytes(inputFile), inputFile, warn),
      dialogue: { turns: [], closing: joinLines(lines), end: EXITED },
      lineNumbers: [lines.map((_, index) => index + 1)],
    };
  }
  const firstLine = lines.find((line) => !isBlank(line));
  if (firstLine === undefined) throw new InputError('this transcript is empty; paste or record one', { file, line: 1 });
  const marked = lines.findIndex(isMarkedLine);
  if (file.toLowerCase().endsWith('.transcript') && marked !== -1) {
    return { ...where, form: 'marked', ...readMarked(lines, file) };
  }
  const misnamed = new InputError('markers are read only in a .transcript file; rename this one', {
    file,
    line: marked + 1,
  });
  const transcript = await splitPasted(lines, file, splitterFor(firstLine)).catch((error: unknown) => {
    throw error instanceof InputError && marked !== -1 ? misnamed : error;
  });
  if (transcript.dialogue.turns.some(({ input }) => /^<<.*>>$/.test(input))) throw misnamed;
  return { ...where, form: 'pasted', ...transcript };
}
