// Plays a Python submission through `python/launcher.py`, which starts once and forks for each case.
import { constants } from 'node:os';
import { posix } from 'node:path';
import type { End } from '../dialogue/dialogue.js';
import { type Answerer, DEFAULT_LIMITS, type Limits, type Run, type Script } from '../dialogue/program.js';
import { joinLines } from '../text/decode.js';
import { packageFile } from '../text/package-files.js';
import type { Box, Job } from './box.js';
import type { Built, Failure } from './build.js';
import type { Selection, Toolchain } from './languages/language.js';
import { LauncherProcess } from './launcher-process.js';
import type { Message } from './message-reader.js';
import { ERRORS_TAIL_BYTES, errorsTail, MIB, notJudged, Recording } from './recording.js';
import { stallSeconds } from './supervisor.js';

const MARK_BYTES = 8;

/** Runs a script of ours from `src/runner/python`, with the settings under which all pupils' Python runs. */
export function pythonJob(box: Box, { executable, visible }: Toolchain, script: string, args: readonly string[]): Job {
  return {
    command: [executable, '-B', '-S', '-u', '-X', 'utf8', box.path('tools', 'python', script), ...args],
    visible,
    tools: { python: packageFile('src', 'runner', 'python') },
    // Without LD_BIND_NOW, every forked child would look up the same library functions.
    env: { PYTHONHASHSEED: '0', LD_BIND_NOW: '1' },
    isInit: true,
  };
}

function endOf(kind: string | undefined, detail: string | undefined, errors: string): End {
  if (kind === 'waiting') return { kind };
  if (kind === 'exited') return { kind, code: Number(detail), errors };
  if (kind === 'time' || kind === 'memory' || kind === 'output') return { kind: 'over-limit', limit: kind };
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === Number(detail)) ?? [];
  return { kind: 'killed', signal: signal ?? `signal ${detail}`, errors };
}

/** Takes down a report's output, with a line typed at each of its marks. Returns its errors. */
function record({ words, body }: Message, input: readonly string[], recording: Recording): string {
  const [outputLength = 0, marksLength = 0] = words.slice(-2).map(Number);
  const marks = body.subarray(outputLength, outputLength + marksLength);
  let printed = 0;
  for (const [index, line] of input.slice(0, Math.floor(marks.length / MARK_BYTES)).entries()) {
    const mark = Math.max(printed, Number(marks.readBigUInt64LE(index * MARK_BYTES)));
    if (mark > outputLength) break;
    recording.print(body.subarray(printed, mark));
    recording.type(line);
    printed = mark;
  }
  recording.print(body.subarray(printed, outputLength));
  return errorsTail(body.subarray(outputLength + marksLength));
}

async function converse(launcher: LauncherProcess, script: Script, limits: Limits): Promise<Run> {
  const input = script.kind === 'turns' ? script.input : [];
  const body = Buffer.from(script.kind === 'whole' ? script.input : joinLines(input));
  launcher.send([script.kind, limits.seconds, limits.memoryMib, Math.floor(limits.outputMib * MIB)], body);
  const recording = new Recording(limits, script.kind === 'whole');
  for (;;) {
    const report = await launcher.receive(stallSeconds(limits));
    const errors = record(report, input, recording);
    const [kind, detail, seconds, isConcurrent, isMostlyAsleep] = report.words;
    if (kind !== 'asks' || script.kind !== 'live') {
      return {
        ...recording.finish(endOf(kind, detail, errors)),
        seconds: Number(seconds),
        isConcurrent: isConcurrent === '1',
        isMostlyAsleep: isMostlyAsleep === '1',
      };
    }
    const line = await script.answer(recording.output);
    if (line !== undefined) recording.type(line);
    launcher.send(['answer'], Buffer.from(line === undefined ? '' : `${line}\n`));
  }
}

/** A launcher for one submission, which is replaced if it dies. */
class WarmPython {
  private launcher: LauncherProcess | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly launch: () => LauncherProcess) {}

  /** Returns the compiler's message, if it has one. */
  async start(): Promise<string | undefined> {
    this.launcher = this.launch();
    const { words, body } = await this.launcher.receive(stallSeconds(DEFAULT_LIMITS));
    if (words[0] === 'ready') return undefined;
    await this.close();
    return body.toString('utf8', 0, ERRORS_TAIL_BYTES);
  }

  play(script: Script, limits: Limits): Promise<Run> {
    let hasAsked = false;
    const noting =
      (answer: Answerer): Answerer =>
      (output) => {
        hasAsked = true;
        return answer(output);
      };
    const noted = script.kind === 'live' ? { ...script, answer: noting(script.answer) } : script;
    const attempt = (): Promise<Run> => this.attempt(noted, limits);
    // A launcher gives up when it can't clear away what the last case left, and a new one starts clean.
    const run = this.queue
      .then(attempt)
      .catch((error: unknown) => (hasAsked ? Promise.reject(error) : attempt()))
      .catch((error: unknown) => ({ turns: [], closing: '', end: notJudged(error) }));
    this.queue = run;
    return run;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.launcher?.close();
  }

  private async attempt(script: Script, limits: Limits): Promise<Run> {
    if (this.launcher === undefined && !this.isClosed) await this.start();
    const { launcher } = this;
    if (launcher === undefined || this.isClosed) throw new Error('the run was interrupted');
    try {
      return await converse(launcher, script, limits);
    } catch (error) {
      this.isClosed ||= launcher.wasInterrupted;
      this.launcher = undefined;
      await launcher.close();
      throw error;
    }
  }
}

export async function warmPython(
  box: Box,
  selection: Selection,
  toolchain: Toolchain,
  seed: number,
): Promise<Built | Failure> {
  const folder = posix.dirname(selection.entry.name);
  const sources = selection.sources.map(({ name }) => posix.relative(`/${folder}`, `/${name}`));
  const args = [String(seed), box.path('submission'), box.path('work'), ...box.scratch, '--', ...sources];
  const job = { ...pythonJob(box, toolchain, 'launcher.py', args), folder };
  const python = new WarmPython(() => new LauncherProcess(box.running(job)));
  const errors = await python.start();
  if (errors !== undefined) return { kind: 'not-compiled', errors };
  const program = { showsTurns: true, play: python.play.bind(python) };
  return { kind: 'built', program, close: () => python.close() };
}
