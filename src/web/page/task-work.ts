import type { EditedTask, TaskFile } from '../../core/share/practice.js';
import type { Draft } from '../messages.js';
import { ProgramEditor } from './editor.js';
import { type Keeping, type KeptDraft, KeptWork } from './kept-work.js';

/** The pupil's work on one task: its editor, kept in step with the browser's storage. */
export class TaskWork {
  readonly editor: ProgramEditor;
  /** Anything but `kept` means that the editor has the only copy. */
  keeping: Keeping = 'kept';
  private file: TaskFile;
  private readonly kept: KeptWork;
  private isFollowing = false;

  constructor(
    readonly task: EditedTask,
    private readonly onChange: () => void,
  ) {
    this.kept = new KeptWork(task.key);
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

  /** Takes up what another tab has stored or cleared. Work that only this tab has is left alone. */
  follow(): void {
    if (!this.kept.hasChangedElsewhere || this.keeping !== 'kept') return;
    const stored = this.kept.read();
    this.isFollowing = true;
    if (stored) this.replace(stored);
    else this.reset();
    this.isFollowing = false;
  }

  /** Back to the starter, once the storage has been cleared. */
  reset(): void {
    this.kept.read();
    [this.file, this.keeping] = [this.task.files[0], 'kept'];
    this.editor.reset(this.task.starter, this.file.language);
    this.onChange();
  }

  private fileFor(language: string | undefined): TaskFile {
    return this.task.files.find((file) => file.language === language) ?? this.task.files[0];
  }

  private keep(): void {
    if (!this.isFollowing) this.keeping = this.kept.write(this.draft);
    this.onChange();
  }
}
