// In which languages a page lets a task be written, and under which names it saves them.
import { extname } from 'node:path';
import type { Exercise } from '../../core/exercise/exercise.js';
import { findProgram } from '../../core/languages/entry.js';
import type { Language } from '../../core/languages/language.js';
import { LANGUAGES } from '../../core/languages/languages.js';
import { pseudocode } from '../../core/languages/pseudocode.js';
import { python } from '../../core/languages/python.js';
import type { EditedTask, PageLanguage, TaskFile } from '../../core/share/practice.js';
import { InputError } from '../../core/text/errors.js';

const ROWS: Readonly<Record<PageLanguage, Language>> = { python, pseudocode };

function languageOfName(name: string | undefined): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(name ?? '').toLowerCase()));
}

/**
 * `file` or the starter fixes the language. Otherwise it is the model answer's, and a page that has Python takes
 * pseudocode too, as marking does.
 */
export function taskFiles(exercise: Exercise, wanted: PageLanguage | undefined): EditedTask['files'] {
  const { data, model, fitting, name, placeOf } = exercise;
  const fixedBy = (['file', 'starter'] as const).find((key) => languageOfName(data[key]));
  const own = fixedBy ? languageOfName(data[fixedBy]) : (findProgram(model.sources())?.language ?? python);
  const language = wanted && !fixedBy ? ROWS[wanted] : (own ?? python);
  const { id } = language;
  if (fitting.callsLanguage !== undefined && (fitting.callsLanguage !== 'python' || id !== 'python'))
    throw new InputError('a page can make calls only in Python; share another exercise', placeOf('solution'));
  if (id !== 'python' && id !== 'pseudocode') {
    const advice = fixedBy ? 'share another exercise' : 'if your pupils write one of those, add --language';
    const problem = `a page runs only Python and pseudocode, and this is in ${language.name}; ${advice}`;
    throw new InputError(problem, placeOf(fixedBy ?? 'solution'));
  }
  if (fixedBy && wanted !== undefined && wanted !== id)
    throw new InputError(`this is in ${language.name}; change it, or leave out --language`, placeOf(fixedBy));
  const fileIn = (each: PageLanguage): TaskFile => ({
    language: each,
    name: data.file && extname(data.file) ? data.file : `${data.file ?? name}${ROWS[each].extensions[0]}`,
  });
  const takesBoth = id === 'python' && !fixedBy && fitting.callsLanguage === undefined;
  return takesBoth ? [fileIn(id), fileIn('pseudocode')] : [fileIn(id)];
}
