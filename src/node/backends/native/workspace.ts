import { chmodSync, chownSync, cpSync, existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import type { PrepareOptions, StopSignal } from '../../../core/backends/backend.js';
import type { DataFile, Run } from '../../../core/dialogue/program.js';
import { overlaid } from '../../../core/dialogue/surroundings.js';
import type { SubmittedFile } from '../../../core/languages/submitted-file.js';
import { fileOf, SCREEN_COMMANDS } from '../../../portable/working-copy.js';
import { removeFolder } from '../../files/tracked-folder.js';
import type { Job, JobPaths } from '../../toolchains/tools.js';
import { makeTemporaryFolder } from '../temporary-folder.js';
import { changedFilesIn } from './changed-files.js';
import { type Launch, STARTED } from './process/launch.js';
import { canKeepFolders, KeptFolder, PAUSE } from './sandbox/kept-folder.js';
import { handOver, isOpenToOthers, runsAsOtherUser, searchPathFor } from './sandbox/other-user.js';
import { nextUser, passwdFor, sandboxed } from './sandbox/sandbox.js';
import { systemCallFilter } from './sandbox/system-call-filter.js';

/** What a program is told if it asks who runs it. */
const USER = 'pupil';
const RUNNING = { scratchMib: 64, maxProcesses: 64 };
const BUILDING = { scratchMib: 1024, maxProcesses: 256 };
const ANNOUNCE = `printf '\\${STARTED.toString(8).padStart(3, '0')}' >&2`;

export interface WorkspaceJob extends Job {
  /** It is process 1 of its sandbox. */
  readonly isInit?: boolean;
}

/** Readable by the sandbox's user, whatever our umask. */
function makeFolder(folder: string, mode = 0o755): void {
  const first = mkdirSync(folder, { recursive: true });
  for (let made = folder; first !== undefined && made.length >= first.length; made = dirname(made))
    chmodSync(made, mode);
}

function writeFiles(folder: string, files: readonly SubmittedFile[], mode = 0o644): void {
  makeFolder(folder);
  for (const { path, bytes } of files) {
    const target = join(folder, path);
    if (!target.startsWith(join(folder, '/'))) throw new Error(`the path ${path} leads out of the submission`);
    makeFolder(dirname(target));
    writeFileSync(target, bytes);
    chmodSync(target, mode);
  }
}

/**
 * The private folder of one submission, in the sandbox or not. It holds `submission` (the files, never changed), `work`
 * (a fresh copy for each launch), `given` (the data files to lay over that copy), `build` (written only while
 * building), `tools`, `bin` and `etc`.
 */
export class Workspace implements JobPaths {
  private readonly folder = makeTemporaryFolder();
  private readonly host = realpathSync(this.folder.path);
  private readonly user = nextUser();
  private files: readonly SubmittedFile[] = [];

  constructor(
    private readonly options: Pick<PrepareOptions, 'sandbox' | 'dropsRoot' | 'hidden'>,
    /** Not read from the options, since a probe of this machine is shared by all callers and must not be stopped. */
    private readonly signal?: StopSignal,
  ) {}

  get temporary(): string {
    return this.options.sandbox ? '/tmp' : this.path('tmp');
  }

  /** The folders in which a program can leave something, besides `work`. */
  get scratch(): string[] {
    return this.options.sandbox ? [this.temporary, '/dev/shm'] : [this.temporary];
  }

  /** A path in the workspace, as a job sees it. */
  path(...parts: string[]): string {
    return join(this.options.sandbox ? '/box' : this.host, ...parts);
  }

  fill(files: readonly SubmittedFile[], toBuild: readonly SubmittedFile[] = []): void {
    this.files = files;
    writeFiles(join(this.host, 'submission'), files);
    makeFolder(join(this.host, 'given'));
    writeFiles(join(this.host, 'etc'), [fileOf({ name: 'passwd', text: passwdFor(USER, this.user, this.temporary) })]);
    makeFolder(join(this.host, 'build'), 0o777);
    writeFiles(join(this.host, 'build', 'source'), toBuild);
    const doNothing = SCREEN_COMMANDS.map((path) => ({ path, bytes: Buffer.from('#!/bin/sh\n') }));
    writeFiles(join(this.host, 'bin'), doNothing, 0o755);
  }

  /** The compiler's errors are sent to stdout, because we keep the start of that, but only the end of stderr. */
  building(job: Job): Launch {
    const script = `cd "$0" && ${ANNOUNCE} && exec "$@" 2>&1`;
    return this.launch(job, [script, resolve(this.path('build', 'source'), job.folder ?? '')], true);
  }

  /** `setUp` is shell commands to run first, in the job's folder. */
  running(job: WorkspaceJob, setUp: readonly string[] = []): Launch {
    const copy = this.options.sandbox ? `cp -R ${this.path('submission')}/. ${this.path('work')} && ` : '';
    const script = [`${copy}cd "$0"`, ...setUp, ANNOUNCE, 'exec "$@"'].join(' && ');
    return this.launch(job, [script, this.path('work', job.folder ?? '')], false);
  }

  /** Plays a job with these files beside it, and adds to its run what it did to its folder. */
  async watching(job: Job, given: readonly DataFile[], play: (launch: Launch) => Promise<Run>): Promise<Run> {
    const folder = job.folder ?? '';
    const own = this.files.map(({ path, bytes }) => ({ path: posix.relative(`/${folder}`, `/${path}`), bytes }));
    const atStart = overlaid(
      own.filter(({ path }) => !path.startsWith('../')),
      given,
    );
    if (!this.options.sandbox) {
      const launch = this.running(job);
      writeFiles(this.path('work', folder), given);
      if (launch.user !== undefined) handOver(this.path('work'), launch.user);
      return { ...(await play(launch)), changedFiles: changedFilesIn(this.path('work', folder), atStart) };
    }
    const kept = new KeptFolder();
    try {
      writeFiles(join(this.host, 'given'), given);
      const lay = given.length > 0 ? [`cp -R ${this.path('given')}/. .`] : [];
      const run = await play(
        canKeepFolders()
          ? { ...this.running(job, [...lay, PAUSE]), resume: (threads) => kept.open(threads) }
          : this.running(job, lay),
      );
      return { ...run, changedFiles: kept.path === undefined ? undefined : changedFilesIn(kept.path, atStart) };
    } finally {
      kept.close();
      removeFolder(join(this.host, 'given'));
      makeFolder(join(this.host, 'given'));
    }
  }

  /** Whether a file that was handed in holds these words. */
  hasText(text: string): boolean {
    return this.files.some(({ bytes }) => Buffer.from(bytes).includes(text));
  }

  /** A message without the workspace's own paths. */
  withoutPaths(text: string): string {
    const folders = ['build/source', 'build', 'work', 'submission', 'tmp', '.'].map((name) => this.path(name, '/'));
    return folders.reduce((rest, folder) => rest.replaceAll(`file://${folder}`, '').replaceAll(folder, ''), text);
  }

  dispose(): void {
    this.folder.remove();
  }

  private launch(job: WorkspaceJob, script: readonly string[], isBuild: boolean): Launch {
    const command = ['/bin/sh', '-c', ...script, ...job.command];
    const { temporary } = this;
    const PATH = `${this.path('bin')}:${this.options.sandbox ? '/usr/bin:/bin' : searchPathFor(this.options)}`;
    const user = { USER, LOGNAME: USER, HOME: temporary };
    const env = { PATH, ...user, TMPDIR: temporary, LANG: 'C.UTF-8', TZ: 'UTC', TERM: 'dumb', ...job.env };
    const common = { announcesStart: true, signal: this.signal };
    const tools = Object.entries(job.tools ?? {});
    if (!this.options.sandbox) {
      this.refresh(tools);
      if (!runsAsOtherUser(this.options)) return { command, env, ...common };
      this.admitUser();
      return { command, env, ...common, cwd: this.host, user: this.user };
    }
    const own = (name: string) => ({ from: join(this.host, name), to: this.path(name) });
    const filter = join(this.host, 'etc', job.isInit ? 'reused.bpf' : 'single.bpf');
    if (!existsSync(filter)) writeFileSync(filter, systemCallFilter(job.isInit ?? false));
    const launch = sandboxed(command, {
      ...(isBuild ? BUILDING : RUNNING),
      visible: job.visible ?? [],
      hidden: this.options.hidden ?? [],
      binds: [
        own('submission'),
        own('given'),
        own('bin'),
        { from: join(this.host, 'etc', 'passwd'), to: '/etc/passwd' },
        { ...own('build'), isWritable: isBuild },
        ...tools.map(([name, from]) => ({ from, to: this.path('tools', name) })),
      ],
      scratch: [this.path('work'), ...this.scratch],
      user: this.user,
      env,
      isInit: job.isInit ?? false,
      filter,
    });
    return { ...launch, ...common };
  }

  /** Does on the disk what the sandbox does with mounts. */
  private refresh(tools: readonly [string, string][]): void {
    for (const name of ['work', 'tmp', 'tools']) {
      removeFolder(this.path(name));
      makeFolder(this.path(name));
    }
    writeFiles(this.path('work'), this.files);
    for (const [name, target] of tools) {
      const isClosed = runsAsOtherUser(this.options) && !isOpenToOthers(target);
      if (isClosed) cpSync(target, this.path('tools', name), { recursive: true, dereference: true });
      else symlinkSync(target, this.path('tools', name));
    }
  }

  /** Lets in this submission's user, by its group, and no other pupil's. */
  private admitUser(): void {
    chownSync(this.host, 0, this.user);
    chmodSync(this.host, 0o750);
    for (const name of ['work', 'tmp', 'tools']) handOver(this.path(name), this.user);
  }
}
