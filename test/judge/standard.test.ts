import { expect, test } from 'vitest';
import { CHECK_SLIPS, Standard } from '../../src/judge/standard.js';

test('a standard that a large class shares gives the same slips after it has forgotten some', () => {
  const expected = { turns: [], closing: 'Hello there.\n', end: { kind: 'waiting' } } as const;
  const standard = new Standard(expected, { prompts: [], replies: [], slips: CHECK_SLIPS });
  for (let pupil = 0; pupil < 3000; pupil++) {
    expect(standard.slipsBetween('Hello there.', 'hello there.')).toEqual(['case']);
    expect(standard.slipsBetween('Hello there.', `Hello pupil ${pupil}.`)).toBeUndefined();
  }
});
