import type { Checked, JudgeReply, JudgeRequest } from '../messages.js';
import { element, textElement } from './elements.js';
import { Judge } from './judge.js';
import type { TaskWork } from './task-work.js';
import { Terminal } from './terminal.js';

const WORKING = { run: 'Running…', check: 'Checking…' } as const;
const STARTING = 'Starting Python…';

function scoreWords({ score, maxScore, toDecide }: Checked): (Node | string)[] {
  if (maxScore === 0) return ['No score: your teacher will decide.'];
  if (toDecide === 0) return [textElement('b', `${score} out of ${maxScore}`)];
  return [textElement('b', `${score} so far`), textElement('small', ` ${toDecide} more for your teacher to decide.`)];
}

/** Run, Check and Stop, and what they show. Its HTML comes only from the core's templates, which escape all text. */
export class ResultPane {
  private readonly judge = new Judge(() => this.onPythonStarted());
  private readonly terminal = new Terminal((line) => {
    this.say(WORKING.run);
    this.judge.type(line);
  });
  private active: JudgeRequest['kind'] | undefined;
  /** The program that the feedback is about. */
  private checkedText: string | undefined;

  constructor() {
    this.say('Ready when you are.');
  }

  get isBusy(): boolean {
    return this.active !== undefined;
  }

  start(kind: JudgeRequest['kind'], task: number, work: TaskWork): void {
    const { draft } = work;
    this.reset();
    work.editor.mark([]);
    if (kind === 'run' && draft.text.trim() === '') {
      this.say('Write your program first.');
      return;
    }
    this.show(kind === 'run' ? 'played' : undefined);
    this.setActive(kind);
    this.say(draft.language === 'python' && this.judge.isAwaitingPython ? STARTING : WORKING[kind]);
    element('result').scrollIntoView({ block: 'nearest' });
    this.judge.request({ kind, task, draft }, (reply) => {
      this.take(reply);
      if (reply.kind === 'checked') this.checkedText = draft.text;
      if ('notes' in reply && work.editor.text === draft.text) work.editor.mark(reply.notes);
      this.noteEdit(work);
    });
  }

  stop(): void {
    this.judge.stop();
    this.terminal.close();
    this.say(this.active === 'run' ? 'You stopped your program.' : 'You stopped the check.');
    this.setActive(undefined);
  }

  reset(): void {
    this.stop();
    this.terminal.clear();
    this.checkedText = undefined;
    for (const id of ['details', 'feedback']) element(id).replaceChildren();
    for (const id of ['meter', 'stale']) element(id).hidden = true;
    this.show('welcome');
    this.say('Ready when you are.');
  }

  noteEdit({ editor }: TaskWork): void {
    element('stale').hidden = this.checkedText === undefined || this.checkedText === editor.text;
  }

  private onPythonStarted(): void {
    if (this.active && element('status').textContent === STARTING) this.say(WORKING[this.active]);
  }

  private take(reply: JudgeReply): void {
    if ('details' in reply) element('details').innerHTML = reply.details;
    switch (reply.kind) {
      case 'printed':
        this.terminal.print(reply.text);
        return;
      case 'asks':
        this.say('Type your answer, and press Enter.');
        this.terminal.ask(reply.output);
        return;
      case 'ended':
        this.terminal.end(reply.output, reply.errors);
        this.say(reply.summary);
        break;
      case 'checked':
        this.showFeedback(reply);
        break;
      case 'failed':
        this.show('played');
        this.terminal.end('', reply.reason);
        this.say('This page went wrong, not your program. Reload it, or try a newer browser.');
        break;
    }
    this.setActive(undefined);
  }

  private showFeedback(checked: Checked): void {
    const meter = element('meter');
    meter.hidden = checked.maxScore === 0;
    for (const [index, part] of [checked.score, checked.toDecide].entries())
      (meter.children[index] as HTMLElement).style.width = `${(100 * part) / (checked.maxScore + checked.toDecide)}%`;
    element('feedback').innerHTML = checked.feedback;
    this.show('feedback');
    this.say(...scoreWords(checked));
  }

  private show(id: 'welcome' | 'played' | 'feedback' | undefined): void {
    for (const each of ['welcome', 'played', 'feedback']) element(each).hidden = each !== id;
    element('shown').scrollTop = 0;
  }

  private setActive(kind: JudgeRequest['kind'] | undefined): void {
    if (kind === undefined && document.activeElement === element('stop')) element(this.active ?? 'run').focus();
    this.active = kind;
    element('stop').hidden = kind === undefined;
  }

  private say(...words: (Node | string)[]): void {
    element('status').replaceChildren(...words);
  }
}
