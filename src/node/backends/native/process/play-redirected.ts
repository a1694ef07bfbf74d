// Runs a process as a contest judge does: its input and output are files, or another program, and never pass through us.
import { execFileSync } from 'node:child_process';
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { notJudged } from '../../../../core/backends/backend.js';
import { type End, EXITED } from '../../../../core/dialogue/dialogue.js';
import type { Limits, Redirection, Run } from '../../../../core/dialogue/program.js';
import { MIB } from '../../../../portable/recording.js';
import { makeTemporaryFolder } from '../../temporary-folder.js';
import { Channels, readSome } from './channels.js';
import type { InputFeeder } from './input-feeder.js';
import type { Launch } from './launch.js';
import { startMeasured } from './measured.js';
import type { Thread } from './proc.js';
import { Supervisor } from './supervisor.js';

interface StreamFile {
  readonly path: string;
  readonly fd: number;
}

interface Connection {
  readonly stdin: StreamFile;
  readonly stdout: StreamFile;
  readonly isOnFiles?: boolean;
  readonly sense?: InputFeeder['sense'];
  readonly reasonToStop?: (() => End | undefined) | undefined;
  readonly partnerThreads?: () => readonly Thread[];
  readonly onStart?: (supervisor: Supervisor) => void;
}

async function supervise(launch: Launch, connection: Connection, limits: Limits): Promise<Run> {
  const { stdin, stdout, sense = () => 'busy', onStart, ...watching } = connection;
  const channels = new Channels();
  try {
    // The supervisor reads an empty file, as the output goes elsewhere.
    const output = { ...channels.log('stdout'), theirs: stdout.fd };
    const stderr = channels.log('stderr');
    const errors = launch.mergesErrors ? stdout : stderr;
    const measured = await startMeasured(launch, [stdin.path, stdout.path, errors.path], limits);
    const feeder = { stdin: stdin.fd, sense, type: () => {} };
    const streams = { ...watching, feeder, stdout: output, stderr, started: measured?.started };
    const supervisor = new Supervisor(launch, streams, limits, undefined);
    onStart?.(supervisor);
    const run = await supervisor.run();
    return measured?.corrected(run) ?? run;
  } finally {
    channels.close();
  }
}

type Redirected<Kind> = Extract<Redirection, { kind: Kind }>;

async function withFiles(launch: Launch, files: Redirected<'files'>, limits: Limits): Promise<Run> {
  const channels = new Channels();
  try {
    const stdin = { path: files.input, fd: channels.open(files.input, 'r') };
    const stdout = { path: files.output, fd: channels.open(files.output, 'a') };
    const reasonToStop = (): End | undefined =>
      fstatSync(stdout.fd).size > limits.outputMib * MIB ? { kind: 'over-limit', limit: 'output' } : undefined;
    const run = await supervise(launch, { stdin, stdout, reasonToStop, isOnFiles: true }, limits);
    return { ...run, end: reasonToStop() ?? run.end };
  } finally {
    channels.close();
  }
}

/**
 * A pipe from one process to another. We hold both ends, so the reader meets the end of input only after we
 * have seen the writer exit. So we always know which of the two ended first.
 */
class Pipe {
  readonly writer: number;
  readonly reader: number;
  private readonly folder = makeTemporaryFolder();
  /** It has a name, so that `measured.py` can open it. */
  readonly path = join(this.folder.path, 'pipe');
  private readonly drain: number;
  private isOpen = true;

  constructor() {
    const { path } = this;
    execFileSync('mkfifo', [path], { stdio: 'ignore' });
    this.drain = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    this.writer = openSync(path, 'w');
    this.reader = openSync(path, 'r');
  }

  /** For when the reader has ended, so that the writer is not held up. */
  discard(): void {
    readSome({ ours: this.drain });
  }

  end(): void {
    if (this.isOpen) closeSync(this.writer);
    this.isOpen = false;
  }

  close(): void {
    this.end();
    closeSync(this.reader);
    closeSync(this.drain);
    this.folder.remove();
  }
}

/** One of two processes that talk to each other. */
class Party {
  readonly output = new Pipe();
  end: End | undefined;
  private supervisor: Supervisor | undefined;

  async play(launch: Launch, other: Party, limits: Limits, reasonToStop?: () => End | undefined): Promise<Run> {
    let otherThreads: readonly Thread[] = [];
    const connection: Connection = {
      stdin: { path: other.output.path, fd: other.output.reader },
      stdout: { path: this.output.path, fd: this.output.writer },
      reasonToStop,
      // Time spent waiting for the other is free. When both wait, as after a forgotten flush, it counts.
      partnerThreads: () => {
        otherThreads = other.end === undefined ? (other.supervisor?.threads() ?? []) : [];
        return otherThreads;
      },
      sense: () => {
        // Before the other starts, and from its exit until we close its pipe, this one is waiting for us.
        if (other.end === undefined) return otherThreads.some(({ state }) => state !== 'Z') ? 'busy' : 'unsure';
        this.output.discard();
        return 'busy';
      },
      onStart: (supervisor) => {
        this.supervisor = supervisor;
      },
    };
    const run = await supervise(launch, connection, limits).catch(failedRun);
    this.end = run.end;
    this.output.end();
    return run;
  }
}

async function withInteractor(launch: Launch, judge: Redirected<'interactor'>, limits: Limits): Promise<Run> {
  const [program, interactor] = [new Party(), new Party()];
  // What a program does after the interactor has given up on it doesn't count.
  const ifRejected = (): End | undefined => {
    const { end } = interactor;
    return end === undefined || (end.kind === 'exited' && end.code === judge.acceptingCode) ? undefined : EXITED;
  };
  const judgeLimits = { ...judge.limits, seconds: judge.limits.seconds + limits.seconds };
  try {
    const [run, { end }] = await Promise.all([
      program
        .play({ ...launch, mergesErrors: false }, interactor, limits, ifRejected)
        .then((own) => ({ ...own, end: ifRejected() ?? own.end })),
      interactor.play({ command: judge.command, env: process.env, signal: launch.signal }, program, judgeLimits),
    ]);
    return { ...run, interactorEnd: end };
  } finally {
    program.output.close();
    interactor.output.close();
  }
}

function failedRun(error: unknown): Run {
  return { turns: [], closing: '', end: notJudged(error) };
}

/** Nothing of the process is left when this resolves, and it never rejects. */
export function playRedirected(launch: Launch, redirection: Redirection, limits: Limits): Promise<Run> {
  const run =
    redirection.kind === 'files' ? withFiles(launch, redirection, limits) : withInteractor(launch, redirection, limits);
  return run.catch(failedRun);
}
