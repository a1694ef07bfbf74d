// Our folders in the system's temporary folder. Each is named after its process, so that one which a killed run left
// can be told from one in use.

import { createHash } from 'node:crypto';
import { lstatSync, mkdtempSync, readdirSync, readlinkSync, statfsSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { BackendError } from '../../core/backends/backend.js';
import { errorCode } from '../files/files.js';
import { isRunning } from '../files/is-running.js';
import { removeFolder, type TemporaryFolder, trackedFolder } from '../files/tracked-folder.js';

const MIB = 1024 * 1024;
/** With less room than this, a build or a run would fail in some less clear way. */
const LEAST_ROOM = MIB;
/** A compiler that ran out of room has removed what it wrote, so the disk is no longer quite full. */
const ROOM_FOR_A_BUILD = 64 * MIB;
const NO_SPACE = /no space left on device|disk quota exceeded|\bE(NOSPC|DQUOT)\b/i;

/** Ignores any error. It is for work that may fail harmlessly, such as tidying up after another run. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A process id means something only on one machine, and in one container, and several may share a temporary folder. */
function namePrefix(): string {
  const scope = `${hostname()} ${attempt(() => readlinkSync('/proc/self/ns/pid'))}`;
  return `questjudge-${createHash('sha256').update(scope).digest('hex').slice(0, 8)}-`;
}

/** Removes the folders that this user's processes made in `parent`, and left when they were killed. */
export function removeAbandoned(parent: string): void {
  const ours = new RegExp(`^${namePrefix()}([1-9]\\d*)-[A-Za-z0-9]{6}$`);
  for (const name of attempt(() => readdirSync(parent)) ?? []) {
    const pid = ours.exec(name)?.[1];
    if (pid === undefined || isRunning(Number(pid))) continue;
    attempt(() => {
      const stats = lstatSync(join(parent, name));
      if (stats.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid)) removeFolder(join(parent, name));
    });
  }
}

function hasRoom(bytes: number): boolean {
  const disk = attempt(() => statfsSync(tmpdir()));
  // A disk with no limit reports no blocks at all.
  return disk === undefined || disk.blocks === 0 || disk.bavail * disk.bsize >= bytes;
}

function fullDisk(): BackendError {
  return new BackendError(`the disk of the temporary folder ${tmpdir()} is full; free some space, or set TMPDIR`);
}

/** An error of the file system as the error that names a full temporary disk, if it is that. */
export function namingFullDisk(error: unknown): unknown {
  return NO_SPACE.test(errorCode(error) ?? '') ? fullDisk() : error;
}

/** Throws if a build's or a run's errors come from a full temporary disk, and so are no fault of the program. */
export function requireRoom(errors: string): void {
  if (!hasRoom(NO_SPACE.test(errors) ? ROOM_FOR_A_BUILD : LEAST_ROOM)) throw fullDisk();
}

let prefix: string | undefined;
let hasClearedUp = false;

/** How the name of each of this process's folders starts. Six letters or digits follow. */
export function ownPrefix(): string {
  prefix ??= namePrefix();
  return `${prefix}${process.pid}-`;
}

/** A new private folder, which the caller removes. The first call clears up after killed runs. */
export function makeTemporaryFolder(): TemporaryFolder {
  if (!hasClearedUp) removeAbandoned(tmpdir());
  hasClearedUp = true;
  if (!hasRoom(LEAST_ROOM)) throw fullDisk();
  try {
    return trackedFolder(() => mkdtempSync(join(tmpdir(), ownPrefix())));
  } catch (error) {
    throw namingFullDisk(error);
  }
}
