// Brings the reports and the gradebook up to date with her decisions, in the background, so that no page waits.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { SourceFile } from '../../core/languages/submitted-file.js';
import type { Submission } from '../../core/marking/submission.js';
import { InputError, type Warn } from '../../core/text/errors.js';
import { checksumOf } from '../marking/checksum.js';
import { markClass } from '../marking/mark-class.js';
import { submissionsFor } from '../marking/request.js';
import { FolderBusyError, withLock } from '../out-folder/lock.js';
import { decisionsToRead, digestOf, nextRun, writeRun } from '../out-folder/marking-run.js';
import { readSavedSources, SAVED_SHEET } from '../out-folder/saved-run.js';
import { type Gradebook, readGradebook } from '../school/gradebook/read-gradebook.js';
import { needsMarking, needsWriting, type ReviewState, readState } from './state.js';

/** Changes that come closer together than this, as in typing, are written as one. */
const PAUSE_MS = 300;

const quiet = (): void => {};

function savedGradebook({ folder, run: { request } }: ReviewState): Gradebook | undefined {
  return request.gradebook && readGradebook(join(folder, SAVED_SHEET), request.gradebook, quiet);
}

async function rewrite(state: ReviewState, warn: Warn): Promise<void> {
  const { folder, run, decisions } = state;
  const sourcesOf = async (name: string): Promise<SourceFile[]> => readSavedSources(folder, name);
  await writeRun(folder, run, { decisions, gradebook: savedGradebook(state), sourcesOf, warn });
}

/** Another assignment may since have been downloaded under the same name. Only `mark` takes in new work. */
async function requireSameWork({ run }: ReviewState, submissions: readonly Submission[]): Promise<void> {
  const now: string[][] = [];
  for (const submission of submissions) now.push([submission.name, checksumOf(await submission.read())]);
  const marked = run.result.submissions.map(({ name }, index) => [name, run.checksums[index]]);
  if (isDeepStrictEqual(now, marked)) return;
  throw new InputError(
    'this has changed since it was marked; run "questjudge mark" again, which applies your answers',
    {
      file: run.request.submissions,
    },
  );
}

/** An answer can change how any program's words are read, so the whole class is judged, just as `mark` did it. */
async function markAgain(state: ReviewState, warn: Warn): Promise<void> {
  const { folder, run } = state;
  const { request } = run;
  const submissions = await submissionsFor(request, folder, quiet);
  await requireSameWork(state, submissions);
  const options = {
    ...request.options,
    decisions: decisionsToRead(folder, request),
    knownNames: run.knownNames,
    onWarning: quiet,
  };
  const marked = await markClass(request.exercise, request.submissions, submissions, options);
  const next = nextRun(folder, request, marked);
  const { decisions } = readState(folder);
  const inputs = { decisions, gradebook: savedGradebook(state), sourcesOf: marked.sourcesOf, warn };
  await writeRun(folder, { ...next, changes: run.changes, areChangesSeen: run.areChangesSeen }, inputs);
}

export class ReportUpdater {
  private running: Promise<void> | undefined;
  private isWanted = false;
  private isMarking = false;
  private isStopping = false;
  /** The list of new and changed work that a page has shown her. */
  private seenChanges: readonly string[] = [];
  private failure: { readonly decisions: string; readonly message: string } | undefined;

  constructor(
    private readonly folder: string,
    private readonly warn: Warn,
  ) {}

  /** Starts an update if one is due. Gives the reason if it has already failed for these decisions. */
  follow(state: ReviewState): string | undefined {
    if (!needsWriting(state) && !needsMarking(state) && !this.isNewlySeen(state)) return undefined;
    const decisions = digestOf(state.decisions);
    if (this.failure?.decisions === decisions) return this.failure.message;
    this.isWanted = true;
    this.running ??= this.updateWhileWanted();
    return undefined;
  }

  /** Records that she has seen who is new or changed, so that the next `mark` starts its list afresh. */
  noteSeen(state: ReviewState): void {
    this.seenChanges = state.run.changes;
    this.follow(state);
  }

  /** Lets the next `follow` try again. */
  forgetFailure(): void {
    this.failure = undefined;
  }

  async finished(): Promise<void> {
    await this.running;
  }

  /** Finishes writing, but does not wait for programs to be run. */
  async stop(): Promise<void> {
    this.isStopping = true;
    if (!this.isMarking) await this.running;
  }

  private isNewlySeen({ run: { changes, areChangesSeen } }: ReviewState): boolean {
    return changes.length > 0 && !areChangesSeen && isDeepStrictEqual(changes, this.seenChanges);
  }

  private async updateWhileWanted(): Promise<void> {
    while (this.isWanted) {
      await sleep(PAUSE_MS);
      this.isWanted = false;
      await this.update();
    }
    this.running = undefined;
  }

  private async update(): Promise<void> {
    let decisions = '';
    try {
      decisions = digestOf(readState(this.folder).decisions);
      await withLock(this.folder, async () => {
        const stored = readState(this.folder);
        const isSeen = this.isNewlySeen(stored);
        const state = isSeen ? { ...stored, run: { ...stored.run, areChangesSeen: true } } : stored;
        if (needsWriting(state) || isSeen) await rewrite(state, this.warn);
        this.isMarking = needsMarking(state) && !this.isStopping;
        if (this.isMarking) await markAgain(state, this.warn);
      });
    } catch (error) {
      if (error instanceof FolderBusyError) this.isWanted = !this.isStopping;
      else this.fail(decisions, error instanceof Error ? error.message : String(error));
    } finally {
      this.isMarking = false;
    }
  }

  private fail(decisions: string, message: string): void {
    this.failure = { decisions, message };
    this.warn(`the reports could not be updated: ${message}`, {});
  }
}
