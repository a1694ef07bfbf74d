// Finds the program among whatever was handed in.
import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { extname } from 'pathe';
import { decodeText } from '../text/decode.js';
import { InputError } from '../text/errors.js';
import { isCopy, stemOf } from './code.js';
import type { InstalledLanguage, Language, Selection, Source } from './language.js';
import { INSTALLED_LANGUAGES, LANGUAGES } from './languages.js';
import { extensionOfText, hasCode } from './program-text.js';
import type { SubmittedFile } from './submitted-file.js';

export const NOT_THE_PROGRAM =
  /(^|\/)(__MACOSX|__pycache__|node_modules|site-packages|venv|CMakeFiles|\.[^/]+)\/|(^|\/)\._|\.d\.ts$/;
const TEST = /(^|\/)(tests?\/|tests?[_.-][^/]*$)|[_.-](test|spec)\.\w+$|Tests?\.java$/;
const MAIN_NAME = /(^|\/)(main|__main__|index)\.\w+$/i;
const OLD_NAME = /(^|[^a-z])(old|backup|bak|draft)([^a-z][^/]*)?$/i;
const PLAIN_TEXT = /(^|\/)[^./]+$|\.txt$/i;
const INTERPRETERS = INSTALLED_LANGUAGES.flatMap(({ interpreter }) => interpreter ?? []);
const SHEBANG = new RegExp(`^#!.*\\b(${INTERPRETERS.join('|')})`);
/** Finding the program is slow beyond these, and no pupil's program is so large. */
const MAX_SOURCES = 200;
const MAX_TEXT_SOURCES = 20;
const MAX_SOURCE_KIB = 512;

/** The program in a submission. */
export interface Found<Row extends Language = Language> extends Selection {
  readonly language: Row;
  /** Every file of the language, whether or not the program seems to use it. */
  readonly all: readonly Source[];
  readonly notes: readonly string[];
}

interface EntryCandidate extends Omit<Found<InstalledLanguage>, 'notes' | 'files'> {
  readonly readsInput: boolean;
  /** Scores, compared in order. If two candidates tie on these, the entry is ambiguous and `preference` decides. */
  readonly fitness: readonly number[];
  readonly preference: readonly number[];
}

/** Windows hides extensions and ignores their case, so `Feud.PY` and `feud.py.txt` are handed in. */
function usualName({ path, bytes }: SubmittedFile, { interpreter, extensions }: InstalledLanguage): string {
  const named = SHEBANG.exec(utf8toStringLoose(bytes.subarray(0, 80)))?.[1];
  if (named !== undefined && named === interpreter && extname(path) === '') return path + extensions[0];
  return path.replace(/(\.[\w+]+?)(\.txt| ?\(\d+\))?$/i, (_, extension: string) => extension.toLowerCase());
}

export function sourceOf({ path, bytes }: SubmittedFile, name: string, asUtf8 = (text: string) => text): Source {
  try {
    return { path, name, text: asUtf8(decodeText(bytes, path, () => {})) };
  } catch (error) {
    if (error instanceof InputError) return { path, name, text: '', problem: error.message };
    throw error;
  }
}

/** The files that are in a language, decoded. */
export function sourcesOf(language: InstalledLanguage, files: readonly SubmittedFile[]): Source[] {
  const extensions = [...language.extensions, ...(language.headers ?? [])];
  const taken = new Set(files.map(({ path }) => path));
  return files.flatMap((file) => {
    const name = usualName(file, language);
    if (!extensions.includes(extname(name)) || (name !== file.path && taken.has(name))) return [];
    taken.add(name);
    return [sourceOf(file, name, language.asUtf8)];
  });
}

/** The plain text files that look like programs, each named as one. */
function textSources(files: readonly SubmittedFile[]): Source[] {
  return files
    .filter(({ path, bytes }) => PLAIN_TEXT.test(path) && bytes.length <= MAX_SOURCE_KIB * 1024)
    .filter((file) => INSTALLED_LANGUAGES.every((language) => sourcesOf(language, [file]).length === 0))
    .flatMap((file) => {
      const source = sourceOf(file, file.path);
      const extension = extensionOfText(source.text);
      if (extension === undefined) return [];
      const name = stemOf(file.path) + extension;
      return { ...source, name: files.some(({ path }) => path === name) ? file.path + extension : name };
    })
    .slice(0, MAX_TEXT_SOURCES);
}

function candidatesOf(
  language: InstalledLanguage,
  files: readonly SubmittedFile[],
  texts: readonly Source[],
): EntryCandidate[] {
  const all = [
    ...sourcesOf(language, files),
    ...texts.filter(({ name }) => language.extensions.includes(extname(name))),
  ];
  if (all.length > MAX_SOURCES) {
    throw new InputError(`there are more than ${MAX_SOURCES} ${language.name} files; hand in only the program's own`);
  }
  const large = all.find(({ text }) => text.length > MAX_SOURCE_KIB * 1024);
  if (large !== undefined) {
    throw new InputError(`this source is over ${MAX_SOURCE_KIB} KiB; hand in only the program's own`, {
      file: large.path,
    });
  }
  const othersThan = (source: Source): Source[] => all.filter((other) => other !== source);
  const uses = new Map(all.map((source) => [source, language.uses(source, othersThan(source))]));
  const programs = all
    .filter(({ name }) => language.extensions.includes(extname(name)))
    .map((entry) => {
      const sources = new Set([entry]);
      for (const source of sources) for (const used of uses.get(source) ?? []) sources.add(used);
      return { entry, sources };
    });
  return programs.map(({ entry, sources }) => {
    const isImported = programs.some(
      (other) => !TEST.test(other.entry.name) && other.sources.has(entry) && !sources.has(other.entry),
    );
    const readsInput = [...sources].some(({ text }) => language.readsInput.test(text));
    const fitness = [
      hasCode(entry.text, language),
      language.hasMain?.(entry) ?? !isImported,
      !language.isGenerated?.(entry, files),
      !(TEST.test(entry.name) && (sources.size > 1 || !language.readsInput.test(entry.text))),
    ];
    const preference = [
      readsInput,
      MAIN_NAME.test(entry.name),
      !TEST.test(entry.name),
      -entry.name.split('/').length,
      !OLD_NAME.test(entry.name),
      [...sources].reduce((length, { text }) => length + text.length, 0),
      !isCopy(entry.name, all),
    ];
    return {
      language,
      entry,
      all,
      sources: [...sources],
      readsInput,
      fitness: fitness.map(Number),
      preference: preference.map(Number),
    };
  });
}

function compare(a: readonly number[], b: readonly number[]): number {
  return a.map((value, index) => (b[index] ?? 0) - value).find((difference) => difference !== 0) ?? 0;
}

/** The best first. `withTexts` lets plain text files take part. */
export function rankedCandidates(files: readonly SubmittedFile[], withTexts: boolean): EntryCandidate[] {
  const wanted = files.filter(({ path }) => !NOT_THE_PROGRAM.test(path));
  const texts = withTexts ? textSources(wanted) : [];
  return INSTALLED_LANGUAGES.flatMap((language) => candidatesOf(language, wanted, texts)).sort(
    (a, b) => compare(a.fitness, b.fitness) || compare(a.preference, b.preference),
  );
}

export function asFitAs(best: EntryCandidate, candidates: readonly EntryCandidate[]): EntryCandidate[] {
  return candidates.filter(
    ({ entry, fitness }) => entry.path !== best.entry.path && compare(fitness, best.fitness) === 0,
  );
}

function findCode(
  files: readonly SubmittedFile[],
  withTexts: boolean,
  wanted?: string,
): Found<InstalledLanguage> | undefined {
  const candidates = rankedCandidates(files, withTexts);
  const best = candidates.find(({ entry }) => wanted === undefined || entry.path === wanted);
  if (best === undefined) return undefined;
  const { language, entry, sources, all } = best;
  const rivals = asFitAs(best, candidates).map((rival) => rival.entry.path);
  const notes = [
    ...(isFromText(entry, language) ? [`${entry.path} was read as ${language.name}`] : []),
    ...(rivals.length > 0 ? [`the entry file is ambiguous: ran ${entry.path}, and not ${rivals.join(' or ')}`] : []),
  ];
  return { language, entry, sources, all, files, notes };
}

export function isFromText({ path, text }: Source, language: InstalledLanguage): boolean {
  return sourcesOf(language, [{ path, bytes: utf8fromStringLoose(text) }]).length === 0;
}

function findBuiltIn(files: readonly SubmittedFile[], takesPlainText: boolean, wanted?: string): Found | undefined {
  const offered = files.filter(({ path }) => wanted === undefined || path === wanted);
  for (const language of LANGUAGES.filter((each) => each.runner === 'built-in')) {
    const { file, notes } = language.findEntry(offered, takesPlainText);
    if (file === undefined) continue;
    const entry = sourceOf(file, file.path);
    return { language, entry, sources: [entry], all: [entry], files, notes };
  }
  return undefined;
}

/** A file that can be run, by the paths that were handed in. */
export interface ProgramFiles {
  readonly entry: string;
  /** The entry, and the files that it imports. */
  readonly sources: readonly string[];
  readonly text: string;
}

/** Every program among the files, in the order of their paths. A module that another one imports is listed too. */
export function programsAmong(submitted: readonly SubmittedFile[], takesPlainText = false): ProgramFiles[] {
  const [files, candidates] = [inOrder(submitted), rankedCandidates(submitted, !takesPlainText)];
  return files.flatMap((file) => {
    const { entry, sources } = candidates.find((each) => each.entry.path === file.path) ??
      findBuiltIn([file], takesPlainText) ?? { sources: [] };
    return entry ? { entry: entry.path, sources: sources.map(({ path }) => path), text: entry.text } : [];
  });
}

function inOrder(files: readonly SubmittedFile[]): SubmittedFile[] {
  return files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
}

/**
 * The likeliest program, with a note if another file could also be it. The files' order makes no difference. Code is
 * preferred to pseudocode, which is often its plan, and both to code in a text file. `takesPlainText` lets a file such
 * as `plan.txt` be pseudocode. `entry` is the path of a file to run in place of the likeliest.
 */
export function findProgram(
  submitted: readonly SubmittedFile[],
  takesPlainText = false,
  entry?: string,
): Found | undefined {
  const files = inOrder(submitted);
  const code = findCode(files, false, entry);
  if (code && hasCode(code.entry.text, code.language)) return code;
  const others = files.filter(({ path }) => !code?.all.some((source) => source.path === path));
  return findBuiltIn(others, takesPlainText, entry) ?? findCode(files, true, entry);
}
