import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { feedbackPage } from '../../../src/core/report/feedback-page/page.js';
import { filledFeedback, unchangedFeedback } from '../../../src/node/school/hand-back/feedback-cell.js';
import { marks, pupil, WRONG_HERB } from '../../support/marks.js';

const RIGHT = 'Everything that was marked is right.';
const CODE = 'Try this:\nif age<limit:\n    fare = 2\n\n\treturn fare';

function filled(cell: string, comment?: string, isGraded = true) {
  const submission = pupil('Ann', {}, { comment });
  return filledFeedback(cell, { result: marks([submission]), submission, isGraded, isAsciiOnly: false });
}

/** The cell as the next worksheet has it: without tags, and decoded. */
function downloaded(cell: string) {
  const pieces = [];
  new Parser({ ontext: (piece) => pieces.push(piece) }).end(cell);
  return pieces.join('');
}

test("a comment keeps its line breaks and indents in Moodle's column", () => {
  const indent = '&nbsp;'.repeat(4);
  const lines = ['Try this:', 'if age&lt;limit:', `${indent}fare = 2`, '', `${indent}return fare`, RIGHT];
  expect(filled('', CODE).text).toBe(lines.join('<br>&#10;'));
});

test("a comment keeps its line breaks and indents on the pupil's page", () => {
  const submission = pupil('Ann', {}, { comment: 'Try:\n    fare = 2' });
  const page = feedbackPage(marks([submission]), submission, []);
  expect(page).toContain('comment">Try:\n    fare = 2</p>');
  expect(page).toMatch(/\.reason\.comment \{ white-space: pre-wrap/);
});

test('lines that come back from Moodle go up as they were, with or without the comment', () => {
  const { text } = filled('', CODE);
  expect(filled(downloaded(text), CODE)).toEqual({ text, isKept: false });
  expect(filled(downloaded(text))).toEqual({ text, isKept: true });
  expect(unchangedFeedback(downloaded(text), false)).toBe(text);
});

test.each([
  ['See me. To work on: A herb can be foraged.', `See me. ${RIGHT}`],
  ['See me. To work on: The case "e1"; A herb can be foraged.', `See me. ${RIGHT}`],
  ['To work on: A herb can be foraged; and 2 more. Is a<b?', `${RIGHT} Is a&lt;b?`],
])("the teacher's words from Moodle are kept, but not the advice for an earlier mark: %s", (cell, text) => {
  expect(filled(cell, 'Better')).toEqual({ text, isKept: true });
});

test.for([false, true])(
  'advice is replaced by a later run, unless she has edited it (ASCII only: %s)',
  (isAsciiOnly) => {
    const submission = pupil('Ann', {
      forage_herb: { ...WRONG_HERB, failure: { ...WRONG_HERB.failure, actual: 'é <b>  $& [ref 0000]' } },
    });
    const { text } = filledFeedback('', { result: marks([submission]), submission, isGraded: true, isAsciiOnly });
    const advice = downloaded(text);
    expect(advice).toMatch(/^What to do next: When you type "f" and "burdock", it should say "burdock found.", but/);
    for (const cell of [text, advice]) expect(filled(cell)).toEqual({ text: RIGHT, isKept: false });
    expect(filled(`What to do next: see me. ${advice} Soon.`)).toEqual({
      text: `What to do next: see me. ${RIGHT} Soon.`,
      isKept: true,
    });
    const edited = advice.replace('but', 'and see me, as');
    expect(filled(edited)).toEqual({ text: unchangedFeedback(edited, false), isKept: true });
  },
);

test("while the grade waits, the earlier advice goes and the teacher's words stay", () => {
  const submission = pupil('Ann', { forage_herb: WRONG_HERB });
  const advice = downloaded(
    filledFeedback('', { result: marks([submission]), submission, isGraded: true, isAsciiOnly: false }).text,
  );
  for (const earlier of [advice, RIGHT, 'To work on: A herb can be foraged.']) {
    expect(filled(earlier, undefined, false)).toEqual({ text: '', isKept: false });
    expect(filled(earlier, 'Better', false)).toEqual({ text: 'Better', isKept: false });
    expect(filled(`See me. ${earlier} Soon.`, undefined, false)).toEqual({ text: 'See me. Soon.', isKept: false });
    expect(filled(`${earlier} See me.`, 'Better', false)).toEqual({ text: 'See me.', isKept: true });
  }
});

test('any comment is shown as typed, and written the same from our own sheet and from a fresh one', () => {
  const unit = fc.constantFrom('a', 'é', ' ', '\n', '<', '>', '&', ';', '=', '&lt;', '&#61;', '<br>', '"');
  fc.assert(
    fc.property(fc.string({ unit }), (typed) => {
      const comment = `${typed}!`;
      const { text } = filled('', comment);
      expect(
        downloaded(text)
          .replaceAll('\u00a0', ' ')
          .slice(0, -RIGHT.length - 1),
      ).toBe(comment);
      expect(filled(text, comment)).toEqual({ text, isKept: false });
      expect(filled(downloaded(text), comment)).toEqual({ text, isKept: false });
      expect(unchangedFeedback(text, false)).toBe(text);
    }),
    { seed: 1, numRuns: 300 },
  );
});
