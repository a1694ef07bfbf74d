// What a file that the pupil opens is, and which task it is for.
import { LANGUAGES } from '../../core/languages/languages.js';
import type { EditedTask, TaskFile } from '../../core/share/practice.js';
import { decodeText } from '../../core/text/decode.js';
import { InputError } from '../../core/text/errors.js';
import type { Draft } from '../messages.js';

const MOST_BYTES = 1_000_000;
/** The start of rich text, or of a notebook, whatever it has been renamed to. */
const DOCUMENT = /^\s*\{(\\rtf|\s*"(cells|metadata|nbformat)")/;

/** `Ann_Task 2 (1).py.txt` gives ` ann task 2 `. A browser adds the `(1)` to a second download. */
function stemOf(name: string): string {
  const stem = name.toLowerCase().replace(/(\.[a-z]+)?(\.txt)?$/, '');
  return ` ${(stem.replace(/\(\d+\)/g, '').match(/\p{L}+|\p{N}+/gu) ?? []).join(' ')} `;
}

/** 0 unless the file is named after the task. `wages_extra.py` fits `wages_extra` better than `wages`. */
function fitOf(name: string, { files: [own] }: Pick<EditedTask, 'files'>): number {
  const stem = stemOf(own.name);
  return stemOf(name).includes(stem) ? stem.length : 0;
}

/** The task that a file is named after, or else the one that is shown. */
export function taskFor(name: string, tasks: readonly Pick<EditedTask, 'files'>[], shown: number): number {
  const fits = tasks.map((task) => fitOf(name, task));
  const best = Math.max(...fits);
  return fits[shown] === best ? shown : fits.indexOf(best);
}

/** Pseudocode is often kept in a `.txt` file. Python is taken from one only if it is named after the task. */
function taskFileFor(name: string, task: Pick<EditedTask, 'files'>, current: TaskFile): TaskFile {
  const lowerCase = name.toLowerCase();
  const bare = lowerCase.replace(/\.txt$/, '');
  const named = LANGUAGES.find(({ extensions }) => extensions.some((extension) => bare.endsWith(extension)));
  const own = task.files.find((file) => (named ? file.language === named.id : file.name.toLowerCase() === lowerCase));
  if (own) return own;
  if (named) throw new InputError(`this task can't be written in ${named.name} here`, { file: name });
  if (!bare.includes('.') && (current.language === 'pseudocode' || fitOf(name, task) > 0)) return current;
  throw new InputError(`this is not a program; choose a file such as ${current.name}`, { file: name });
}

/** Throws an `InputError` for a file that is no program for this task. */
export async function draftIn(file: File, task: Pick<EditedTask, 'files'>, current: TaskFile): Promise<Draft> {
  const own = taskFileFor(file.name, task, current);
  const refuse = (problem: string): InputError => new InputError(problem, { file: file.name });
  if (file.size > MOST_BYTES) throw refuse('this is larger than 1 MB; choose the file of your program');
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name, () => {});
  if (text.trim() === '') throw refuse('this file is empty; choose the file of your program');
  if (text.includes('\0') || DOCUMENT.test(text))
    throw refuse('this is not plain text; copy your program, and paste it here');
  return { ...own, text };
}
