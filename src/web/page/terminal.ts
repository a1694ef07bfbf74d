import stripAnsi from 'strip-ansi';
import { END_OF_INPUT } from '../../core/dialogue/dialogue.js';
import { typedText } from '../../core/share/examples.js';
import { element, textElement } from './elements.js';

/** Of the output between two typed lines, only the end is shown. */
const MOST_CHARACTERS = 20_000;
const MOST_NODES = 400;
const DRAW_MS = 40;

/** What Run prints, and the line that the pupil is typing. All of it is set as text. */
export class Terminal {
  private readonly frame = element('terminal');
  private readonly screen = element('screen');
  private readonly line = element<HTMLInputElement>('line');
  private readonly endButton = element('end-input');
  private segment = new Text();
  private output = '';
  private drawing: number | undefined;
  /** Lines that were typed or pasted before the program asked for them. */
  private typedAhead: string[] = [];
  private isAsking = false;

  constructor(private readonly onLine: (line: string) => void) {
    const { line } = this;
    line.addEventListener('keydown', (event) => {
      const isEnd = event.key === 'd' && event.ctrlKey;
      if (!isEnd && (event.key !== 'Enter' || event.isComposing || event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.enter([isEnd ? END_OF_INPUT : line.value]);
    });
    line.addEventListener('paste', (event) => {
      const lines = (event.clipboardData?.getData('text') ?? '').split(/\r?\n/);
      if (lines.length === 1) return;
      event.preventDefault();
      lines[0] = line.value + lines[0];
      this.enter(lines.slice(0, -1), lines.at(-1));
    });
    line.addEventListener('input', () => this.fitLine());
    this.endButton.addEventListener('click', () => this.enter([END_OF_INPUT]));
    this.frame.addEventListener('click', () => getSelection()?.isCollapsed && line.focus());
  }

  clear(): void {
    this.close();
    this.screen.replaceChildren();
    this.startSegment();
  }

  print(text: string): void {
    this.output = (this.output + text).slice(-MOST_CHARACTERS);
    this.drawing ??= setTimeout(() => this.draw(), DRAW_MS);
  }

  /** `output` takes the place of what was printed since the last line. */
  ask(output: string): void {
    this.replaceOutput(output);
    const isFirst = this.line.hidden;
    [this.isAsking, this.line.hidden, this.endButton.hidden] = [true, false, false];
    this.line.setAttribute('aria-description', stripAnsi(output).trimEnd().split('\n').at(-1) ?? '');
    this.fitLine();
    if (isFirst) this.line.focus();
    this.answer();
  }

  end(output: string, errors: string): void {
    this.replaceOutput(output);
    if (errors !== '') this.screen.append(textElement('samp', `${/[^\n]$/.test(output) ? '\n' : ''}${errors}`));
    this.close();
  }

  close(): void {
    if (document.activeElement === this.line || document.activeElement === this.endButton) this.frame.focus();
    [this.isAsking, this.line.hidden, this.endButton.hidden] = [false, true, true];
    [this.typedAhead, this.line.value] = [[], ''];
    this.draw();
  }

  private enter(lines: readonly string[], rest = ''): void {
    this.typedAhead.push(...lines);
    this.line.value = rest;
    this.fitLine();
    this.answer();
  }

  private answer(): void {
    const line = this.isAsking ? this.typedAhead.shift() : undefined;
    if (line === undefined) return;
    this.isAsking = false;
    this.screen.append(textElement('kbd', typedText(line)), '\n');
    this.startSegment();
    this.onLine(line);
  }

  private startSegment(): void {
    [this.segment, this.output] = [new Text(), ''];
    this.screen.append(this.segment);
    while (this.screen.childNodes.length > MOST_NODES) this.screen.firstChild?.remove();
  }

  private replaceOutput(output: string): void {
    this.output = output.slice(-MOST_CHARACTERS);
    this.draw();
  }

  private fitLine(): void {
    this.line.style.width = `${this.line.value.length + 4}ch`;
    this.frame.scrollTop = this.frame.scrollHeight;
  }

  /** A screen reader reads out each change, so the same text is not set twice. */
  private draw(): void {
    clearTimeout(this.drawing);
    this.drawing = undefined;
    const text = (this.output.length >= MOST_CHARACTERS ? '…' : '') + stripAnsi(this.output);
    if (this.segment.data !== text) this.segment.data = text;
    this.frame.scrollTop = this.frame.scrollHeight;
  }
}
