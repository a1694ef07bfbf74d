import type { SourceFile } from '../../languages/submitted-file.js';
import type { MarkResult, SubmissionResult } from '../../marking/result.js';
import { faultsOnceMended } from '../faults/next-steps.js';
import { type Content, html } from '../html/markup.js';
import { linesAt, numberedLines } from '../html/source-listing.js';
import { mendedSentence } from '../mended-sentence.js';

const MOST_CHANGES = 12;

/** What the program would get with its slips of typing mended, and those lines before and after. */
export function nearMiss(result: MarkResult, submission: SubmissionResult, sources: readonly SourceFile[]): Content {
  const { mended } = submission;
  if (mended === undefined) return undefined;
  const changes = mended.changes.slice(0, MOST_CHANGES);
  const written = linesAt(
    sources,
    changes.map(({ line }) => ({ file: mended.file, line })),
  );
  const more = mended.changes.length - changes.length;
  return html`<h3>${mendedSentence(result, submission, mended)}</h3>
    ${written.length > 0 && html`<p>You wrote:</p>${numberedLines(written)}`}
    <p>Change it to:</p><div class="mended">${numberedLines(changes)}</div>
    ${more > 0 && html`<p class="soft">And ${more} more.</p>`}`;
}

/** The faults that show only once the slips are mended. */
export function afterNearMiss(result: MarkResult, submission: SubmissionResult): Content {
  const left = faultsOnceMended(result, submission).map((each) => html`<li>${each}</li>`);
  return (
    left.length > 0 &&
    html`<article class="card fault failed"><h3>After that, there is more to mend</h3><ul>${left}</ul></article>`
  );
}
