import type { SourceFile, SourcePlace } from '../../languages/submitted-file.js';

/** The line of the pupil's own code at which a crash or a compiler's first error lies. */
export function errorPlace(errors: readonly string[], sources: readonly SourceFile[]): SourcePlace | undefined {
  const placeIn = (error: string, pattern: RegExp): SourcePlace[] => {
    const [, name, line] = pattern.exec(error) ?? [];
    // An error may give a file's name without its folders, as Java's do, so the end of the path is matched.
    const [source, another] = sources.filter(({ path }) => `/${path}`.endsWith(`/${name}`));
    return source && !another ? [{ file: source.path, line: Number(line) }] : [];
  };
  const placesBy = (pattern: RegExp): SourcePlace[] => errors.flatMap((error) => placeIn(error, pattern));
  // Python gives the innermost call last, and the other languages first.
  return placesBy(/^ *File "(.+)", line (\d+)/).at(-1) ?? placesBy(/^\s*(?:at (?:[^(]*\()?)?(?:\.\/)?(.+?):(\d+)/)[0];
}
