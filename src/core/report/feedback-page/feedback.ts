// The feedback on one task, apart from a page's frame and the listing of the source.
// For a fault's key and its one sentence, see `faultOf` in ../faults/fault-words.ts.

import type { SourceFile } from '../../languages/submitted-file.js';
import { summaryOf } from '../../marking/open-criteria.js';
import type { MarkResult, SubmissionResult } from '../../marking/result.js';
import { totalOf } from '../../marking/scoring.js';
import { ALL_RIGHT, isMendedBy, NEXT_HEADING } from '../faults/next-steps.js';
import { faultsOf, type PupilFault, reasonsAsked } from '../faults/pupil-faults.js';
import { type Content, html, type Markup } from '../html/markup.js';
import type { ListingNote } from '../html/source-listing.js';
import { terminal } from '../html/terminal.js';
import { percentOf, REMARK_HEADING, wordingRemark } from '../marks/scores.js';
import { mendedSentence } from '../mended-sentence.js';
import { submissionForPupil } from '../pupil-view.js';
import { criteriaTable } from './criteria-table.js';
import { faultCard, placesOf } from './fault-card.js';
import { afterNearMiss, nearMiss } from './near-miss.js';

/** On top of `PAGE_STYLE`. */
export const FEEDBACK_STYLE = `
.criteria { padding-block: .3rem; }
.criteria tr + tr { border-top: 1px solid var(--rule); }
.criteria th, .criteria td { padding: .45rem 0; font-weight: normal; }
.criteria th { overflow-wrap: anywhere; }
.criteria td { width: 1%; padding-left: 1rem; white-space: nowrap; }
.criteria td:last-child { text-align: right; font-variant-numeric: tabular-nums; }
article.fault { border-left: 4px solid var(--tone); }
.fault h3 { font-size: 1.05rem; line-height: 1.4; }
.fault .source { margin: .3rem 0 .7rem; padding: .35rem 0; border-radius: .3rem; background: var(--undecided-tint); }
.fault .source div { grid-template-columns: 3.2em minmax(0, 1fr); }
.fault .mended .source { background: var(--met-tint); }
.fault details { margin-top: .5rem; }
.fault summary { color: var(--link); }
.fault h3 + ul, .fault details ul { margin: .3rem 0; padding-left: 1.2rem; }
.hint { margin-top: .7rem; }
.cost { margin-top: .7rem; padding-top: .5rem; border-top: 1px solid var(--rule); color: var(--soft); font-size: .9rem; }
.cost ul, .cost li { display: inline; margin: 0; padding: 0; }
.cost li::before { content: " "; }
.cost li + li::before { content: " · "; }
.remark { margin-top: 1.4rem; }
@media (max-width: 34rem) {
  .criteria tr { display: grid; grid-template-columns: minmax(0, 1fr) auto; padding: .45rem 0; }
  .criteria th { grid-column: span 2; padding: 0; }
  .criteria td { width: auto; padding: .15rem 0 0; }
}
`;

function remarkSection(result: MarkResult, submission: SubmissionResult): Content {
  const remark = wordingRemark(result, submissionForPupil(submission));
  return (
    remark?.failure &&
    html`<details class="card remark"><summary>${REMARK_HEADING}</summary>
      <p>${remark.note}</p><p>${remark.failure.message}</p>${terminal(remark.failure)}
    </details>`
  );
}

/** Each task's cards have ids of their own, as several tasks share a page. */
function faultId({ exercise, rubric }: MarkResult, index: number): string {
  return `why-${rubric[0]?.task === undefined ? '' : `${encodeURIComponent(exercise).replaceAll('%', '_')}-`}${index + 1}`;
}

function noteAt({ shown, summary }: PupilFault): string {
  if (shown.diagnosis) return shown.diagnosis.message;
  return shown.printedAt ? `${summary} This line printed that.` : summary;
}

/** Whether it is about how the source is written, or is for the teacher to decide. */
function isRemarkOn(result: MarkResult, { criteria: [first], shown }: PupilFault): boolean {
  return (
    !shown.diagnosis &&
    first !== undefined &&
    (first.status === 'undecided' || summaryOf(result, first.id)?.kind === 'source')
  );
}

/** The lines of the source to look at, each with a plain sentence. Nothing comes from a hidden case. */
export function feedbackPlaces(
  result: MarkResult,
  submission: SubmissionResult,
  sources: readonly SourceFile[],
): (ListingNote & { readonly isRemark?: boolean })[] {
  const { mended } = submission;
  const failed = faultsOf(result, submission).filter((fault) => !mended || !isMendedBy(mended, fault));
  const faults = [...failed, ...reasonsAsked(result, submission, 'undecided')];
  return [
    ...(mended?.changes.map(({ line }) => ({
      file: mended.file,
      line,
      text: mendedSentence(result, submission, mended),
    })) ?? []),
    ...faults.flatMap((fault) =>
      placesOf(fault.shown).map((place) => ({
        ...place,
        text: noteAt(fault),
        ...(isRemarkOn(result, fault) && { isRemark: true }),
      })),
    ),
  ].filter(({ file }) => sources.some(({ path }) => path === file));
}

/**
 * What to do next, and the points for each criterion. It holds nothing of a hidden case, or of the flags for the
 * teacher. With `isListed`, line numbers link into the page's `sourceListings` of the same sources.
 */
export function feedback(
  result: MarkResult,
  submission: SubmissionResult,
  sources: readonly SourceFile[],
  isListed = false,
): Markup {
  const faults = faultsOf(result, submission);
  const [open, settled] = [reasonsAsked(result, submission, 'undecided'), reasonsAsked(result, submission, 'met')];
  const all = [...faults, ...open, ...settled];
  const scale = { outOf: result.outOf, perPoint: submission.maxScore / totalOf(submission.criteria, 'maxScore') };
  const card = (fault: PupilFault, lead?: Content): Markup =>
    faultCard(fault, faultId(result, all.indexOf(fault)), { sources, isListed }, scale, lead);
  const section = (heading: string, some: readonly PupilFault[], first?: Content): Content =>
    (first || some.length > 0) && html`<h2>${heading}</h2>${first}${some.map((each) => card(each))}`;
  // A near miss shares a card with the error that it mends, so that the fault is told once.
  const { mended } = submission;
  const slip = mended && faults.find((fault) => isMendedBy(mended, fault));
  const lead = nearMiss(result, submission, sources);
  const first = lead && [
    slip ? card(slip, lead) : html`<article class="card fault met">${lead}</article>`,
    afterNearMiss(result, submission),
  ];
  const cardOf = (id: string): string | undefined => {
    const index = all.findIndex(({ criteria }) => criteria.some((each) => each.id === id));
    return index < 0 ? undefined : faultId(result, index);
  };
  const isAllRight = faults.length === 0 && !mended && percentOf(result, submission) === 100;
  return html`${isAllRight && html`<p class="card">${ALL_RIGHT}</p>`}
    ${section(
      NEXT_HEADING,
      faults.filter((fault) => fault !== slip),
      first,
    )}
    ${section('What your teacher will decide', open)}
    ${section('Why your teacher marked this', settled)}
    ${criteriaTable(result, submission, cardOf)}
    ${remarkSection(result, submission)}`;
}
