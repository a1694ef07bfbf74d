import { quote } from '../../text/words.js';
import { byTopName, descend, type Entry, isInFolder, soleFolder } from './entry.js';

const VERSION = /^(?:v|versi[oó]n|versione|versie|versão|versjon|wersja|attempt)[ _-]?(\d+)$/i;

/** The number in a folder's name such as `Version 2`. */
export function versionOf(name: string): number | undefined {
  const number = VERSION.exec(name)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** The work itself: inside any folders that only wrap it, and the latest where there is a folder for each version. */
export function latestWork(entries: readonly Entry[], notes: string[]): readonly Entry[] {
  if (soleFolder(entries) !== undefined) return latestWork(descend(entries), notes);
  const versions = [...byTopName(entries)].map(([name, group]) => ({ name, group, number: versionOf(name) ?? -1 }));
  if (entries.length === 0 || !entries.every(isInFolder) || versions.some(({ number }) => number < 0)) return entries;
  const latest = versions.reduce((a, b) => (b.number > a.number ? b : a));
  notes.push(`There are ${versions.length} versions; the latest, ${quote(latest.name)}, was taken.`);
  return latestWork(latest.group, notes);
}
