// A Python submission, which is compiled again whenever it is lent an interpreter that doesn't have it.

import { type BuildFailure, notJudged, type PrepareOptions, type ReadyProgram } from '../../core/backends/backend.js';
import { whenStopped } from '../../core/backends/stop-signal.js';
import type { End } from '../../core/dialogue/dialogue.js';
import { DEFAULT_LIMITS, type Limits, type Program, type Run, type Script } from '../../core/dialogue/program.js';
import type { Found } from '../../core/languages/entry.js';
import type { InstalledLanguage } from '../../core/languages/language.js';
import { missingModule } from '../../core/languages/python-imports.js';
import { lacking } from '../../guest/protocol.js';
import { messageIn } from '../python/message-key.js';
import { PYTHON_QUIRKS } from '../quirks.js';
import { MIB } from '../recording.js';
import { hasCrashed, withEnd, withEndsRead } from '../run-ends.js';
import { stallSeconds } from '../running-clock.js';
import { tidyErrors } from '../tidy-errors.js';
import type { Embedder } from './embedder.js';
import type { Interpreter } from './interpreter.js';
import { playCase } from './play-case.js';
import { type Setup, setupOf, WORK } from './setup.js';

const LOAD_SECONDS = 60;
/** The exit code of `load` in `runner.py` for a program that does not compile. */
const NOT_COMPILED = 2;

function tidy(errors: string, { sources }: Found<InstalledLanguage>): string {
  return tidyErrors(errors.replaceAll(`${WORK}/`, ''), PYTHON_QUIRKS, sources);
}

class WasmPython implements Program {
  readonly showsTurns = true;
  /** The names of Python's own modules, once the program has been compiled. */
  standardModules: readonly string[] = [];
  private readonly setup: Setup;
  private running: Interpreter | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly embedder: Embedder,
    private readonly found: Found<InstalledLanguage>,
    private readonly options: PrepareOptions,
  ) {
    this.setup = setupOf(found, options.seed);
  }

  async compile(): Promise<BuildFailure | undefined> {
    const loaded = await this.load();
    if ('kind' in loaded) return loaded;
    this.embedder.pool.giveBack(loaded, this);
    return undefined;
  }

  /** Borrows an interpreter that has the program compiled. */
  private async load(): Promise<Interpreter | BuildFailure> {
    const { interpreter, isLoaded } = await this.embedder.pool.borrow(this, this.options.notify);
    if (isLoaded) return interpreter;
    interpreter.start({
      task: 'load',
      files: [...this.embedder.tools('runtime', 'wasm'), ...this.setup.files],
      message: this.setup.settings,
      maxSeconds: LOAD_SECONDS,
      maxMemoryBytes: DEFAULT_LIMITS.memoryMib * MIB,
      maxOutputBytes: 0,
    });
    const patience = stallSeconds(DEFAULT_LIMITS);
    let event = await interpreter.next(patience);
    for (; event.kind !== 'ended'; event = await interpreter.next(patience)) {
      if (event.kind === 'message')
        this.standardModules = (messageIn(event.line) as string[] | undefined) ?? this.standardModules;
    }
    const { ending, errors } = event;
    if (ending.kind === 'exited' && ending.code === 0) return interpreter;
    this.embedder.pool.giveBack(interpreter);
    if (ending.kind === 'exited' && ending.code === NOT_COMPILED)
      return { kind: 'not-compiled', errors: tidy(errors, this.found) };
    const cause = errors.trim().split('\n').at(-1) || ending.kind;
    return ending.kind === 'not-judged'
      ? ending
      : notJudged(`Python in WebAssembly could not load the program (${cause})`);
  }

  play(script: Script, limits: Limits): Promise<Run> {
    const playNow = (): Promise<Run> => this.playNow(script, limits);
    const run = this.queue
      // A live script's answer may come from another program's run.
      .then(() => (script.kind === 'live' ? playNow() : this.embedder.inSlot(playNow)))
      .catch((error: unknown): Run => ({ turns: [], closing: '', end: notJudged(error) }));
    this.queue = run;
    return run;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.running?.kill();
    this.embedder.pool.forget(this);
  }

  private async playNow(script: Script, limits: Limits): Promise<Run> {
    if (this.isClosed) throw new Error('the run was interrupted');
    const loaded = await this.load();
    if ('kind' in loaded) throw new Error('reason' in loaded ? loaded.reason : loaded.errors);
    this.running = loaded;
    const stopListening = whenStopped(this.options.signal, () => loaded.kill());
    try {
      const run = await playCase(loaded, this.setup, script, limits);
      this.embedder.pool.giveBack(loaded, this);
      return run;
    } catch (error) {
      loaded.kill();
      throw error;
    } finally {
      stopListening();
      this.running = undefined;
    }
  }
}

function explained(end: End, found: Found<InstalledLanguage>, modules: readonly string[]): End {
  if (!('errors' in end)) return end;
  const missing = hasCrashed(end) ? missingModule(end.errors, found, modules) : undefined;
  return missing === undefined
    ? { ...end, errors: tidy(end.errors, found) }
    : notJudged(lacking(`the module ${missing}`));
}

export async function wasmProgram(
  embedder: Embedder,
  found: Found<InstalledLanguage>,
  options: PrepareOptions,
): Promise<ReadyProgram | BuildFailure> {
  const program = new WasmPython(embedder, found, options);
  const failure = await embedder.inSlot(() => program.compile());
  if (failure !== undefined) return failure;
  const ready = withEndsRead({ kind: 'ready', program, dispose: () => program.close() }, found, PYTHON_QUIRKS);
  return withEnd(ready, (end) => explained(end, found, program.standardModules));
}
