// Plays a Python submission through `launcher.py`, which starts once and forks for each case.

import { type BuildFailure, notJudged, type ReadyProgram } from '../../../../core/backends/backend.js';
import {
  type Answerer,
  DEFAULT_LIMITS,
  type Limits,
  type Program,
  type Run,
  type Script,
} from '../../../../core/dialogue/program.js';
import { ERRORS_TAIL_BYTES } from '../../../../portable/recording.js';
import { stallSeconds } from '../../../../portable/running-clock.js';
import { LauncherProcess, type PythonSetup } from './launcher-process.js';
import { playCase } from './play-case.js';

/**
 * A launcher for one submission. It plays one script at a time, and is replaced if it dies.
 *
 * Each run is a fork of the launcher, and with `ctypes` can read earlier inputs and outputs in its freed memory. So a
 * launcher that has played a hidden script is also replaced before it would play one that is not hidden.
 */
class WarmPython implements Program {
  readonly showsTurns = true;
  private launcher: LauncherProcess | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private hasPlayedHidden = false;
  private isClosed = false;

  constructor(private readonly setup: PythonSetup) {}

  /** Returns the compiler's message, if it has one. */
  async start(): Promise<string | undefined> {
    this.launcher = new LauncherProcess('launcher', this.setup);
    this.hasPlayedHidden = false;
    const { errors } = await this.launcher.receive<{ errors?: string }>(stallSeconds(DEFAULT_LIMITS));
    if (errors !== undefined) await this.close();
    return errors?.slice(0, ERRORS_TAIL_BYTES);
  }

  play(script: Script, limits: Limits): Promise<Run> {
    let hasAnswered = false;
    const answer = (output: string): ReturnType<Answerer> => {
      hasAnswered = true;
      return script.kind === 'live' ? script.answer(output) : undefined;
    };
    const attempt = (): Promise<Run> => this.attempt(script.kind === 'live' ? { ...script, answer } : script, limits);
    // A launcher exits if it can't clear away what the last case left, so the script is tried once more, on a new
    // one. A live script that has already given a line can't be repeated.
    const run = this.queue
      .then(attempt)
      .catch((error: unknown) => (hasAnswered ? Promise.reject(error) : attempt()))
      .catch((error: unknown) => ({ turns: [], closing: '', end: notJudged(error) }));
    this.queue = run;
    return run;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.launcher?.close();
  }

  private async attempt(script: Script, limits: Limits): Promise<Run> {
    if (this.hasPlayedHidden && !script.isHidden) await this.dropLauncher();
    if (this.launcher === undefined && !this.isClosed) await this.start();
    const { launcher } = this;
    if (launcher === undefined || this.isClosed) throw new Error('the run was interrupted');
    if (script.isHidden) this.hasPlayedHidden = true;
    try {
      return await playCase(launcher, script, limits);
    } catch (error) {
      await this.dropLauncher();
      throw error;
    }
  }

  private async dropLauncher(): Promise<void> {
    const { launcher } = this;
    this.launcher = undefined;
    await launcher?.close();
  }
}

export async function warmPython(setup: PythonSetup): Promise<ReadyProgram | BuildFailure> {
  const program = new WarmPython(setup);
  const errors = await program.start();
  return errors === undefined
    ? { kind: 'ready', program, dispose: () => program.close() }
    : { kind: 'not-compiled', errors };
}
