import { PART_ATTRIBUTE } from '../core/share/practice.js';
import type { PackedParts } from './messages.js';

export function partsSoFar(): PackedParts {
  const elements = [...document.querySelectorAll(`script[${PART_ATTRIBUTE}]`)];
  return Object.fromEntries(elements.map((each) => [each.getAttribute(PART_ATTRIBUTE), each.textContent]));
}

/** Python's come last in the page, so the editor works before they have been read. */
export async function allParts(): Promise<PackedParts> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  return partsSoFar();
}
