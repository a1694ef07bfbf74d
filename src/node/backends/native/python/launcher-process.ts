import { posix } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Selection } from '../../../../core/languages/language.js';
import { MESSAGE_KEY, messageIn } from '../../../../portable/python/message-key.js';
import { ERRORS_TAIL_BYTES } from '../../../../portable/recording.js';
import { afterRunningFor } from '../../../../portable/running-clock.js';
import { SCREEN_COMMANDS } from '../../../../portable/working-copy.js';
import { packageFile } from '../../../files/package-files.js';
import type { Toolchain } from '../../../toolchains/tools.js';
import { STARTED, type StartedProcess, start } from '../process/launch.js';
import type { ProcessTree } from '../process/process-tree.js';
import type { Workspace } from '../workspace.js';

/** A program in a filled workspace. */
export interface PythonSetup {
  readonly workspace: Workspace;
  readonly selection: Selection;
  readonly toolchain: Toolchain;
  readonly seed: number;
}

/** A long-lived Python process of ours. Each message, in either direction, is a line of JSON. */
export class LauncherProcess {
  private readonly started: StartedProcess;
  private readonly tree: ProcessTree | undefined;
  private readonly lines: AsyncIterator<string>;
  private errors = '';

  constructor(
    script: 'launcher' | 'explorer',
    { workspace, selection, toolchain: { executable, visible, packages = [] }, seed }: PythonSetup,
  ) {
    const folder = posix.dirname(selection.entry.name);
    const ours = (name: string): string => packageFile('src/python', name);
    const launch = workspace.running({
      command: [executable, '-B', '-S', '-u', '-X', 'utf8', workspace.path('tools', script, `${script}.py`)],
      folder,
      visible,
      tools: { runtime: ours('runtime'), launcher: ours('launcher'), [script]: ours(script) },
      // Without LD_BIND_NOW, every forked child would look up the same library functions.
      env: { PYTHONHASHSEED: '0', LD_BIND_NOW: '1' },
      isInit: true,
    });
    this.started = start(launch, ['pipe', 'pipe', 'pipe']);
    const { child, tree } = this.started;
    this.tree = tree;
    this.lines = createInterface({ input: child?.stdout ?? Readable.from([]) })[Symbol.asyncIterator]();
    child?.stderr?.on('data', (chunk: Buffer) => {
      this.errors = (this.errors + chunk.toString()).slice(-ERRORS_TAIL_BYTES);
    });
    this.send({
      sources: selection.sources.map(({ name }) => posix.relative(`/${folder}`, `/${name}`)),
      paths: selection.sources.map(({ path }) => path),
      folders: { pristine: workspace.path('submission'), work: workspace.path('work'), scratch: workspace.scratch },
      key: MESSAGE_KEY,
      packages,
      seed,
      screenCommands: SCREEN_COMMANDS,
    });
  }

  send(message: object): void {
    this.started.child?.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  /** Throws if the process has died, or says nothing for this long. */
  async receive<Message>(patienceSeconds: number): Promise<Message> {
    const cancel = afterRunningFor(patienceSeconds, () => this.tree?.killOnce());
    try {
      for (;;) {
        const { done, value } = await this.lines.next();
        if (done) throw new Error('the process has died');
        const message = messageIn(value);
        if (message !== undefined) return message as Message;
      }
    } catch {
      await this.close();
      const lastError = this.errors.replace(String.fromCharCode(STARTED), '').trim().split('\n').at(-1);
      throw new Error(`the Python launcher stopped (${lastError || 'it gave no reason'}); run questjudge doctor`);
    } finally {
      cancel();
    }
  }

  async close(): Promise<void> {
    await this.tree?.kill();
    await this.lines.return?.();
    this.started.child?.stdout?.destroy();
    await this.started.ended;
  }
}
