// A task's program in the browser's storage. Every page on the disk, or on one site, may share that storage.
import type { Draft } from '../messages.js';

const PREFIX = 'questjudge:1:';

/** What is stored, as JSON. */
export type KeptDraft = Pick<Draft, 'text' | 'language'>;

/** `overtaken`: another tab has stored something that this one has not seen. */
export type Keeping = 'kept' | 'refused' | 'overtaken';

function parsed(json: string | null): KeptDraft | undefined {
  const draft: Partial<KeptDraft> | null = JSON.parse(json ?? 'null');
  return typeof draft?.text === 'string' ? (draft as KeptDraft) : undefined;
}

/** A browser may forbid storage altogether, or have no room left. Either way it throws. */
function orElse<Result>(fallback: Result, use: () => Result): Result {
  try {
    return use();
  } catch {
    return fallback;
  }
}

export function canKeepWork(): boolean {
  return orElse(false, () => {
    localStorage.setItem(PREFIX, '');
    localStorage.removeItem(PREFIX);
    return true;
  });
}

/** That of every exercise. */
export function clearKeptWork(): void {
  orElse(undefined, () => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  });
}

export class KeptWork {
  private readonly key: string;
  /** What was stored when this tab last read or wrote it. */
  private seen: string | null = null;

  constructor(taskKey: string) {
    this.key = PREFIX + taskKey;
  }

  get hasChangedElsewhere(): boolean {
    return orElse(false, () => localStorage.getItem(this.key) !== this.seen);
  }

  read(): KeptDraft | undefined {
    return orElse(undefined, () => {
      this.seen = localStorage.getItem(this.key);
      return parsed(this.seen);
    });
  }

  write({ text, language }: KeptDraft): Keeping {
    if (this.hasChangedElsewhere) return 'overtaken';
    return orElse<Keeping>('refused', () => {
      const json = JSON.stringify({ text, language });
      localStorage.setItem(this.key, json);
      this.seen = json;
      return 'kept';
    });
  }
}
