// The advice in a pupil's cell of Moodle's feedback column, and how a later run tells it from the teacher's words.

import { createHash } from 'node:crypto';
import type { MarkResult, SubmissionResult } from '../../../core/marking/result.js';
import { ALL_RIGHT, NEXT_HEADING, nextSteps } from '../../../core/report/faults/next-steps.js';
import { clip } from '../../../core/text/words.js';

const LISTED_STEPS = 3;
const LONGEST_STEP = 300;
const LONGEST_TITLE = 120;
const SEALED = new RegExp(String.raw`(?=((${NEXT_HEADING}: .*?)\s\[ref ([\da-f]{4})\]))`, 'gs');

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/**
 * The advice quotes the pupil's program, so a later run can't know it by its words. It ends in this checksum instead,
 * which no longer fits once the teacher has edited it.
 */
function checksumOf(advice: string): string {
  return createHash('sha256').update(oneLine(advice)).digest('hex').slice(0, 4);
}

/** The first things to do, in the words of the pupil's page. */
export function adviceFor(result: MarkResult, submission: SubmissionResult): string {
  const steps = nextSteps(result, submission).map((step) =>
    oneLine(clip(step, LONGEST_STEP)).replaceAll('[ref ', '[ref. '),
  );
  if (steps.length === 0) return ALL_RIGHT;
  const listed = steps
    .slice(0, LISTED_STEPS)
    .map((step, index) => (steps.length > 1 ? `(${index + 1}) ${step}` : step));
  const more = steps.length > LISTED_STEPS ? ` Your feedback page has ${steps.length - LISTED_STEPS} more.` : '';
  const advice = `${NEXT_HEADING}: ${listed.join(' ')}${more}`;
  return `${advice} [ref ${checksumOf(advice)}]`;
}

/** Version 0.1 listed criteria by their titles, and called a case `The case "e1"`. Moodle may still hold that. */
function titlesPattern({ rubric }: MarkResult): string {
  const literal = (title: string): string =>
    oneLine(clip(title, LONGEST_TITLE))
      .replace(/\.$/, '')
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const title = `(?:${[...rubric.map((criterion) => literal(criterion.title)), 'The case "[^"]+"'].join('|')})`;
  return `To work on: ${title}(?:; ${title})*(?:; and \\d+ more)?\\.`;
}

/** The advice of an earlier run, if it is just as it was written. */
export function earlierAdviceIn(text: string, result: MarkResult): string | undefined {
  const sealed = [...text.matchAll(SEALED)].find(([, , advice = '', checksum]) => checksumOf(advice) === checksum);
  return sealed?.[1] ?? (text.includes(ALL_RIGHT) ? ALL_RIGHT : new RegExp(titlesPattern(result)).exec(text)?.[0]);
}
