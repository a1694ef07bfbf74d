import { judgeSource } from '../../../src/marking/source/judge-source.js';

/** Judges one file's text, or several by their paths. */
export function judgeText(rule, language, source, exerciseFolder = '.') {
  const texts = typeof source === 'string' ? { main: source } : source;
  const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
  return judgeSource(rule, language, files, exerciseFolder);
}
