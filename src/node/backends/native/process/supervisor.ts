import { constants } from 'node:os';
import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { notJudged } from '../../../../core/backends/backend.js';
import type { End } from '../../../../core/dialogue/dialogue.js';
import type { Answerer, Limits, Run } from '../../../../core/dialogue/program.js';
import { ERRORS_TAIL_BYTES, errorsTail, MIB, Recording } from '../../../../portable/recording.js';
import { RunningClock, stallSeconds } from '../../../../portable/running-clock.js';
import { type Channel, READ_BYTES, readSome } from './channels.js';
import type { InputFeeder } from './input-feeder.js';
import { type Launch, notStarted, type ProcessExit, STARTED, type StartedProcess, start } from './launch.js';
import { Meter, sleepSnapshotOf } from './meter.js';
import type { Thread } from './proc.js';
import type { ProcessTree } from './process-tree.js';
import { idleSnapshotOf } from './waiting.js';

/** Most programs answer a line sooner than the shortest timer, so the first few samples don't wait for one. */
const EAGER_SAMPLES = 3;
const MAX_PAUSE_MS = 8;
const MEASURE_MS = 10;
const ORPHAN_SEARCH_MS = 200;
/** With this much in a FIFO, the program may have been held up by our not reading it. */
const BACKLOG_BYTES = 16 * 1024;
const CRASHES = [
  'SIGILL',
  'SIGTRAP',
  'SIGABRT',
  'SIGBUS',
  'SIGFPE',
  'SIGKILL',
  'SIGSEGV',
  'SIGTERM',
  'SIGXFSZ',
] as const;

export interface Streams {
  readonly feeder: InputFeeder;
  readonly stdout: Channel;
  readonly stderr: Channel;
  /** Asked at each sample, where the output goes to something that the supervisor doesn't read. */
  readonly reasonToStop?: (() => End | undefined) | undefined;
  /** The interactor's threads, or the program's for an interactor. Sleep counts as time only while both sides sleep. */
  readonly partnerThreads?: (() => readonly Thread[]) | undefined;
  /** Descriptor 3, on which our own code in the process says what was drawn. */
  readonly chanceLog?: Channel | undefined;
  /** The process, if it has been started on these streams already. */
  readonly started?: StartedProcess | undefined;
  /** Its input and output are files, so it never waits for us, and a sample every `MAX_PAUSE_MS` is enough. */
  readonly isOnFiles?: boolean | undefined;
}

/** One run of a process: it is watched, answered, held to its limits and stopped. */
export class Supervisor {
  private readonly started: StartedProcess;
  private readonly tree: ProcessTree | undefined;
  private readonly recording: Recording;
  private readonly meter = new Meter();
  private readonly clock = new RunningClock(performance);
  private result: ProcessExit | undefined;
  private errors: Buffer = Buffer.alloc(0);
  private errorBytes = 0;
  private hasStarted: boolean;
  private isResumed = false;
  private isConcurrent = false;
  private isConcluded = false;
  private lastMeasured = performance.now();
  private lastSearch = performance.now();
  private lastTurn = 0;
  private wake = (): void => {};

  /** `answer` is undefined when all of the input is given at once. */
  constructor(
    private readonly launch: Launch,
    private readonly streams: Streams,
    private readonly limits: Limits,
    private readonly answer: Answerer | undefined,
  ) {
    const { feeder, stdout, stderr, chanceLog } = streams;
    const env = { ...launch.env, ...feeder.env };
    const errors = launch.mergesErrors ? stdout : stderr;
    const stdio = [feeder.stdin, stdout.theirs, errors.theirs, ...(chanceLog ? [chanceLog.theirs] : [])];
    this.started = streams.started ?? start({ ...launch, env }, stdio, stdout.identity);
    this.tree = this.started.tree;
    this.recording = new Recording(limits, answer === undefined);
    this.hasStarted = launch.announcesStart !== true;
    void this.started.ended.then((result) => {
      this.result = result;
      this.wake();
    });
  }

  async run(): Promise<Run> {
    const end = await this.watch().catch(notJudged);
    if (!this.isConcluded) await this.tree?.kill();
    await this.started.ended;
    const { seconds, memoryMib, isMostlyAsleep } = this.meter;
    const errors = 'errors' in end ? undefined : errorsTail(this.errors);
    return {
      ...this.recording.finish(end),
      ...(errors && { errors }),
      isConcurrent: this.isConcurrent,
      seconds,
      memoryMib,
      isMostlyAsleep,
    };
  }

  threads(): Thread[] {
    return this.tree?.threads() ?? [];
  }

  private async watch(): Promise<End> {
    const { tree, meter, clock, recording } = this;
    if (tree === undefined) return this.endOf(await this.started.ended);
    for (let quietSamples = EAGER_SAMPLES; ; quietSamples += 1) {
      await this.pause(quietSamples);
      if (this.result !== undefined) return this.conclude(tree, this.result);

      const threads = tree.threads();
      this.isResumed ||= this.launch.resume?.(threads) ?? true;
      const asleep = sleepSnapshotOf([...threads, ...(this.streams.partnerThreads?.() ?? [])]);
      const now = clock.read();
      const state = this.streams.feeder.sense({ tree, threads, idle: asleep ?? idleSnapshotOf(threads) });
      const drained = this.drain();
      const wasHeldUp = drained >= BACKLOG_BYTES;
      if (state !== 'busy' || wasHeldUp || !this.isResumed) meter.skipInterval(now);
      else if (tree.isVisible) meter.noteSleep(now, asleep);
      else meter.noteClockTime(now);
      if (wasHeldUp) quietSamples = -1;

      const end = this.streams.reasonToStop?.() ?? this.checkLimits(tree, threads);
      if (end !== undefined) return end;
      if (state !== 'waiting' || wasHeldUp) continue;

      // A quick dialogue may be over before the first regular sample.
      if (meter.memoryMib === 0) meter.measure(threads);
      // Bubblewrap's own two processes don't count.
      this.isConcurrent ||= threads.length > (this.launch.isSandboxed ? 3 : 1);
      const line = await this.answer?.(recording.output);
      if (line === undefined) return { kind: 'waiting' };
      recording.type(line);
      this.streams.feeder.type(line, this.started.child?.stdin ?? null);
      this.lastTurn = clock.read();
      meter.skipInterval(this.lastTurn);
      quietSamples = -1;
    }
  }

  /** Until the next sample is due, or the process ends. */
  private pause(quietSamples: number): Promise<void> {
    if (quietSamples < EAGER_SAMPLES) return setImmediate();
    const ms = this.streams.isOnFiles ? MAX_PAUSE_MS : Math.min(1 + (quietSamples >> 5), MAX_PAUSE_MS);
    return new Promise((resolve) => {
      this.wake = resolve;
      void setTimeout(ms).then(resolve);
    });
  }

  private checkLimits(tree: ProcessTree, threads: readonly Thread[]): End | undefined {
    const { meter, limits } = this;
    const now = performance.now();
    if (now - this.lastMeasured >= MEASURE_MS) {
      this.lastMeasured = now;
      meter.measure(threads);
    }
    if (now - this.lastSearch >= ORPHAN_SEARCH_MS) {
      this.lastSearch = now;
      tree.findOrphans();
    }
    if (this.isFlooding) return { kind: 'over-limit', limit: 'output' };
    if (meter.memoryMib > limits.memoryMib) return { kind: 'over-limit', limit: 'memory' };
    if (meter.seconds > limits.seconds) return { kind: 'over-limit', limit: 'time' };
    if (this.clock.read() - this.lastTurn < stallSeconds(limits)) return undefined;
    return notJudged('the program was stopped, or the machine gave it no time to run; try again when it is less busy');
  }

  private get isFlooding(): boolean {
    return this.recording.isOverLimit || this.errorBytes > Math.max(this.limits.outputMib, 1) * MIB;
  }

  /** Reads both outputs until they are empty or over the limit. Returns how many bytes came. */
  private drain(): number {
    let count = 0;
    while (!this.isFlooding) {
      const [output, errors] = [readSome(this.streams.stdout), readSome(this.streams.stderr)];
      count += output.length + errors.length;
      this.recording.print(output);
      if (errors.length > 0) this.keepErrors(errors);
      if (output.length < (this.streams.stdout.readsShort ? 1 : READ_BYTES) && errors.length < READ_BYTES) break;
    }
    return count;
  }

  private keepErrors(bytes: Buffer): void {
    this.errorBytes += bytes.length;
    const startsAt = this.hasStarted ? -1 : bytes.indexOf(STARTED);
    this.hasStarted ||= startsAt >= 0;
    const all = startsAt >= 0 ? bytes.subarray(startsAt + 1) : Buffer.concat([this.errors, bytes]);
    this.errors = all.subarray(-ERRORS_TAIL_BYTES);
  }

  private async conclude(tree: ProcessTree, result: ProcessExit): Promise<End> {
    await tree.kill();
    this.isConcluded = true;
    this.drain();
    return this.isFlooding ? { kind: 'over-limit', limit: 'output' } : this.endOf(result);
  }

  private endOf({ exitCode, signal, error }: ProcessExit): End {
    const errors = errorsTail(this.errors);
    if (error) return notStarted(this.launch.command, error.code, error.message);
    if (!this.hasStarted) return notJudged(`the program could not be started: ${errors.trim()}`);
    const wrapped = this.launch.isSandboxed
      ? CRASHES.find((each) => exitCode === 128 + constants.signals[each])
      : undefined;
    const fatal = signal ?? wrapped;
    return fatal === undefined
      ? { kind: 'exited', code: exitCode ?? 0, errors }
      : { kind: 'killed', signal: fatal, errors };
  }
}
