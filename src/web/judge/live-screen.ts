import type { Keyboard } from './live-run.js';

/** An endless `print` would otherwise send the page more messages than it can draw. */
const BATCH_MS = 20;

/** What a Python run writes to its output and its errors, in order, as a terminal shows it. */
export class LiveScreen {
  private readonly decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  /** All since the last typed line. */
  private text = '';
  private unsent = '';
  private timer: ReturnType<typeof setTimeout> | undefined;
  private errors = '';
  /** The errors that came before the last typed line. They stay on the screen, so the run's end must not repeat them. */
  shownErrors = '';

  constructor(private readonly keyboard: Keyboard) {}

  write(stream: 'stdout' | 'stderr', bytes: Uint8Array): void {
    const text = this.decoders[stream].decode(bytes, { stream: true });
    this.text += text;
    this.unsent += text;
    if (stream === 'stderr') this.errors += text;
    this.timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  /** `output` lacks the errors, among which is the prompt of `getpass`. */
  readonly ask: Keyboard['ask'] = (output) => {
    this.flush();
    const shown = this.errors === this.shownErrors ? output : this.text;
    [this.text, this.shownErrors] = ['', this.errors];
    return this.keyboard.ask(shown);
  };

  flush(): void {
    clearTimeout(this.timer);
    this.keyboard.print(this.unsent);
    [this.timer, this.unsent] = [undefined, ''];
  }
}
