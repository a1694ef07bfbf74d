// Save, and opening a file of the pupil's own.
import { LANGUAGES } from '../../core/languages/languages.js';
import { decodeText } from '../../core/text/decode.js';
import { InputError } from '../../core/text/errors.js';
import type { Draft } from '../messages.js';
import type { TaskWork } from './task-work.js';

const MOST_BYTES = 1_000_000;
/** A browser may fetch the file some time after the click. */
const DOWNLOAD_MS = 60_000;

export function save({ name, text }: Draft): void {
  // With a type of text, some browsers would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Puts a file in the editor. Throws an `InputError` for one that is no program for this task. */
export async function openOwnFile(file: File, work: TaskWork): Promise<void> {
  const name = file.name.toLowerCase().replace(/\.txt$/, '');
  const named = LANGUAGES.find(({ extensions }) => extensions.some((extension) => name.endsWith(extension)));
  const own = named ? work.task.files.find(({ language }) => language === named.id) : work.draft;
  const refuse = (problem: string): InputError => new InputError(problem, { file: file.name });
  if (own === undefined) throw refuse(`this task can't be written in ${named?.name} here`);
  if (file.size > MOST_BYTES) throw refuse('this is larger than 1 MB; choose the file of your program');
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name, () => {});
  if (text.includes('\0')) throw refuse('this is not plain text; copy your program, and paste it here');
  work.replace({ text, language: own.language });
}
