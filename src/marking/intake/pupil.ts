import { byTopName, compareText, descend, type Entry, groupBy, isInFolder } from './entry.js';
import { stemOf } from './file-names.js';

/** One pupil's part of a download. */
export interface Pupil {
  readonly name: string;
  readonly id?: string;
  /** The name to use when another pupil has the same one. */
  readonly fullerName: string;
  /** With paths from the top of the pupil's own work. */
  readonly entries: readonly Entry[];
  readonly notes: readonly string[];
}

/** The pupils that a school system's layout accounts for, and the entries that it doesn't. */
export interface Download {
  readonly pupils: readonly Pupil[];
  readonly strays: readonly Entry[];
}

/** A pupil for each file and folder at the top. */
export function plainPupils(entries: readonly Entry[]): Pupil[] {
  return [...byTopName(entries)].flatMap(([top, group]) => {
    const files = group.filter((entry) => !isInFolder(entry));
    return [
      ...(files.length > 0 ? [{ name: stemOf(top), fullerName: top, entries: files, notes: [] }] : []),
      ...(group.some(isInFolder) ? [{ name: top, fullerName: top, entries: descend(group), notes: [] }] : []),
    ];
  });
}

/** The pupils in order of name, with no name twice. */
export function namedApart(pupils: readonly Pupil[]): Pupil[] {
  const namesakes = groupBy(pupils, (pupil) => pupil.name);
  const taken = new Set<string>();
  return pupils
    .map((pupil) => {
      const wanted = namesakes.get(pupil.name)?.length === 1 ? pupil.name : pupil.fullerName;
      let name = wanted;
      for (let copy = 2; taken.has(name); copy += 1) name = `${wanted} (${copy})`;
      taken.add(name);
      return { ...pupil, name };
    })
    .sort((a, b) => compareText(a.name, b.name));
}
