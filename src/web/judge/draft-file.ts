import { LANGUAGES } from '../../core/languages/languages.js';
import type { SourceFile, SubmittedFile } from '../../core/languages/submitted-file.js';
import type { Draft } from '../messages.js';

/** The program as it would be handed in. A name such as `wages.txt` gains its language's extension. */
export function draftFile({ name, language, text }: Draft): SourceFile & SubmittedFile {
  const extensions = LANGUAGES.find(({ id }) => id === language)?.extensions ?? [];
  const path = extensions.some((each) => name.toLowerCase().endsWith(each)) ? name : `${name}${extensions[0]}`;
  return { path, text, bytes: new TextEncoder().encode(text) };
}
