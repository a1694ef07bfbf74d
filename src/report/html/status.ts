import type { CriterionResult } from '../../marking/result.js';
import { html, type Markup } from './markup.js';

/** How a status is shown: never by its colour alone. `name` is also its CSS class. */
export interface Look {
  readonly name: string;
  readonly sign: string;
  readonly words: string;
}

export const LOOKS = {
  met: { name: 'met', sign: '✓', words: 'met' },
  partly: { name: 'partly', sign: '◐', words: 'partly met' },
  failed: { name: 'failed', sign: '✗', words: 'not met' },
  undecided: { name: 'undecided', sign: '?', words: 'for the teacher' },
} as const satisfies Record<string, Look>;

export function lookOf({ status, score }: CriterionResult): Look {
  return status === 'failed' && score > 0 ? LOOKS.partly : LOOKS[status];
}

export function badge({ name, sign, words }: Look): Markup {
  return html`<span class="badge ${name}"><span aria-hidden="true">${sign}</span> ${words}</span>`;
}

/** A bar that repeats a number given beside it. */
export function bar(percent: number): Markup {
  return html`<span class="bar" aria-hidden="true"><span style="width: ${Math.round(percent)}%"></span></span>`;
}
