// A running `measured.py`. Starting one takes longer than a small program runs, so it is kept for the next run.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { clearTimeout, setTimeout } from 'node:timers';
import { packageFile } from '../../../files/package-files.js';

const IDLE_MS = 1000;
const LENGTH_DIGITS = 10;

const idle = new Set<Measurer>();

export class Measurer {
  private readonly child: ChildProcess;
  private readonly pipes: readonly [Socket, Socket];
  private readonly lines: AsyncIterator<string, undefined>;
  private timer: NodeJS.Timeout | undefined;

  private constructor(python: string) {
    const script = packageFile('src/node/backends/native/process/measured.py');
    this.child = spawn(python, ['-I', '-S', script], { cwd: '/', stdio: ['pipe', 'pipe', 'ignore'], detached: true });
    this.pipes = [this.child.stdin as Socket, this.child.stdout as Socket];
    // If it fails, its lines end, and `nextLine` says so.
    for (const each of [this.child, ...this.pipes]) each.on('error', () => {});
    this.child.unref();
    this.lines = createInterface({ input: this.pipes[1] })[Symbol.asyncIterator]();
  }

  /** One that nobody else is using. The caller must `giveBack` or `close` it. */
  static take(python: string): Measurer {
    const [measurer = new Measurer(python)] = idle;
    idle.delete(measurer);
    clearTimeout(measurer.timer);
    for (const pipe of measurer.pipes) pipe.ref();
    return measurer;
  }

  async nextLine(): Promise<string> {
    const { value } = await this.lines.next();
    if (value === undefined) throw new Error('the Python that measures it has ended; run questjudge doctor');
    return value;
  }

  request(fields: readonly string[]): void {
    const body = fields.join('\0');
    this.pipes[0].write(String(Buffer.byteLength(body)).padStart(LENGTH_DIGITS, '0') + body);
  }

  /** While it is idle, it does not keep Node running. */
  giveBack(): void {
    idle.add(this);
    for (const pipe of this.pipes) pipe.unref();
    this.timer = setTimeout(() => this.close(), IDLE_MS).unref();
  }

  /** It ends when its pipes do, as it also does if we are killed. */
  close(): void {
    idle.delete(this);
    for (const pipe of this.pipes) pipe.destroy();
  }
}
