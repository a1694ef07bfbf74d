import type { EditedTask, TaskFile } from '../../core/share/practice.js';
import type { Draft } from '../messages.js';
import { ProgramEditor } from './editor.js';
import { type Keeping, type KeptDraft, KeptWork } from './kept-work.js';

/** The pupil's work on one task: its editor, kept in step with the browser's storage. */
export class TaskWork {
  readonly editor: ProgramEditor;
  /** Anything but `kept` means that the editor has the only copy. */
  keeping: Keeping = 'kept';
  /** The program that Open last replaced. It is stored too, so she can get it back on another day. */
  replaced: KeptDraft | undefined;
  private file: TaskFile;
  private readonly keptReplaced: KeptWork;
  private openedText: string | undefined;
  private readonly kept: KeptWork;
  private isFollowing = false;

  constructor(
    readonly task: EditedTask,
    private readonly onChange: () => void,
  ) {
    this.kept = new KeptWork(task.key);
    this.keptReplaced = new KeptWork(`${task.key}:replaced`);
    this.replaced = this.keptReplaced.read();
    const stored = this.kept.read();
    this.file = this.fileFor(stored?.language);
    this.editor = new ProgramEditor(stored?.text ?? task.starter, this.file.language, () => this.keep());
  }

  get draft(): Draft {
    return { ...this.file, text: this.editor.text };
  }

  replace({ text, language }: KeptDraft): void {
    this.file = this.fileFor(language);
    this.editor.replace(text, this.file.language);
    this.keep();
  }

  /** If she opens two wrong files in a row, it is still her own program that is set aside. */
  open(draft: KeptDraft): void {
    const { text } = this.editor;
    if (text.trim() !== '' && ![this.task.starter, this.openedText, draft.text].includes(text)) this.setAside();
    this.replace(draft);
    this.openedText = this.editor.text;
  }

  /** The two programs change places, so neither is lost. */
  bringBack(): void {
    const { replaced } = this;
    if (replaced === undefined) return;
    this.setAside();
    this.openedText = undefined;
    this.replace(replaced);
  }

  /** Takes up what another tab has stored or cleared. Work that only this tab has is left alone. */
  follow(): void {
    if (!this.kept.hasChangedElsewhere || this.keeping !== 'kept') return;
    const stored = this.kept.read();
    this.replaced = this.keptReplaced.read();
    this.isFollowing = true;
    if (stored) this.replace(stored);
    else this.reset();
    this.isFollowing = false;
  }

  /** Back to the starter, once the storage has been cleared. */
  reset(): void {
    this.kept.read();
    this.replaced = undefined;
    [this.file, this.keeping] = [this.task.files[0], 'kept'];
    this.editor.reset(this.task.starter, this.file.language);
    this.onChange();
  }

  private setAside(): void {
    this.replaced = this.draft;
    // Read first, or what another tab has set aside would forbid the write.
    this.keptReplaced.read();
    this.keptReplaced.write(this.replaced);
  }

  private fileFor(language: string | undefined): TaskFile {
    return this.task.files.find((file) => file.language === language) ?? this.task.files[0];
  }

  private keep(): void {
    if (!this.isFollowing) this.keeping = this.kept.write(this.draft);
    this.onChange();
  }
}
