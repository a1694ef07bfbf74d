import { isSource } from '../../../core/marking/file-kinds.js';
import { canvasDownload } from './canvas.js';
import { byTopName, type DownloadEntry, descend, pathOf, soleFolder } from './entry.js';
import { isPaperwork } from './file-names.js';
import { moodleDownload } from './moodle.js';
import { type Download, plainPupils } from './pupil.js';
import { isOneHandIn, type TaskFinder } from './task-layout.js';
import { teamsDownload } from './teams.js';
import { versionOf } from './versions.js';
import { holdsSeveralPrograms } from './wrapping-folder.js';

/** The download seen from its top, or from a folder that holds all of it. */
interface Level {
  readonly name: string;
  readonly entries: readonly DownloadEntry[];
}

function levelsFrom(level: Level): Level[] {
  const name = soleFolder(level.entries);
  return name === undefined ? [level] : [level, ...levelsFrom({ name, entries: descend(level.entries) })];
}

/** In a plain download, the level of folders at which each file or folder is one pupil. */
async function classLevel(top: Level, inner: readonly Level[], findTasks?: TaskFinder): Promise<Level> {
  const [first, last] = [inner[0], inner.at(-1)];
  if (first === undefined || last === undefined) return top;
  if (isOneHandIn(last.entries, findTasks)) return inner.at(-2) ?? top;
  const isVersions = last.entries.every(({ parts }) => versionOf(parts[0] ?? '') !== undefined);
  if (!isVersions && (await holdsSeveralPrograms(last.entries))) return last;
  // Zipping `class` puts a folder `class` into `class.zip`.
  const looseSources = first.entries.filter((entry) => entry.parts.length === 1 && isSource(pathOf(entry)));
  return first.name === top.name && looseSources.length < 2 ? first : top;
}

/**
 * Moodle's or Canvas's layout, if most of the names at the top fit it. One name proves nothing, since a pupil chooses
 * its end: Canvas's `mal_14_904_Sam_11_assignsubmission_file_a.py` looks like Moodle's.
 */
function bestFitting(entries: readonly DownloadEntry[]): Download | undefined {
  const names = byTopName(entries).size;
  const fitting = ({ strays }: Download): number => names - byTopName(strays).size;
  const otherWork = ({ strays }: Download): number =>
    byTopName(strays.filter((entry) => !isPaperwork(pathOf(entry)))).size;
  // Canvas wins a tie: in a name that fits both, Canvas's part comes first, so the pupil can't have chosen it.
  return [canvasDownload(entries), moodleDownload(entries)]
    .filter((download) => download !== undefined)
    .filter((download) => fitting(download) > otherWork(download))
    .sort((a, b) => fitting(b) - fitting(a))[0];
}

/** Divides a download's entries among its pupils, by whichever layout it has. `name` is the download's name. */
export async function findPupils(
  entries: readonly DownloadEntry[],
  name: string,
  {
    assignment,
    findTasks,
  }: { readonly assignment?: string | undefined; readonly findTasks?: TaskFinder | undefined } = {},
): Promise<Download> {
  const top = { name, entries };
  const levels = levelsFrom(top);
  for (const level of levels) {
    const download = bestFitting(level.entries) ?? teamsDownload(level.entries, level.name, assignment);
    if (download) return download;
  }
  return { pupils: plainPupils((await classLevel(top, levels.slice(1), findTasks)).entries), strays: [] };
}
