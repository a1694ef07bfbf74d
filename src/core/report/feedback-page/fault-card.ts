import { raisedIn } from '../../judge/calls/wrong-result.js';
import type { Failure } from '../../judge/result.js';
import type { SourceFile, SourcePlace } from '../../languages/submitted-file.js';
import type { FaultEvidence } from '../../marking/result.js';
import { counted } from '../../text/words.js';
import { diagnosisSentence, furtherWords, plainNote, whatHappened, whatIsInQuestion } from '../faults/fault-words.js';
import { type PupilFault, pointsLost } from '../faults/pupil-faults.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { linesAt, numberedLines, placeLinks } from '../html/source-listing.js';
import { terminal } from '../html/terminal.js';
import { points } from '../marks/scores.js';

const FIRST_SENTENCE = /^((?:[^."]|"[^"]*"|\.(?! ))+\.) (.+)$/;
const MOST_OPEN_REPEATS = 3;
const MOST_QUOTED_LINES = 4;

/** The pupil's files. If the page lists them, a line's number links to it. */
export interface ShownSources {
  readonly sources: readonly SourceFile[];
  readonly isListed: boolean;
}

/** With `outOf: 10` and five points in all, a point is worth 2 of the score. */
interface ScoreScale {
  readonly outOf: number | undefined;
  readonly perPoint: number;
}

/** The lines to look at. */
export function placesOf({ diagnosis, printedAt, places = [] }: FaultEvidence): readonly SourcePlace[] {
  return diagnosis?.places.length ? diagnosis.places : [...places, ...(printedAt ? [printedAt] : [])];
}

/** A few lines are quoted. More are only named. */
function quotedSource(shown: FaultEvidence, { sources, isListed }: ShownSources, isOpen: boolean): Content {
  const places = placesOf(shown);
  const written = places.length > MOST_QUOTED_LINES ? [] : linesAt(sources, places);
  // An indent only takes room on a phone, unless it may be why the program could not start.
  const lines =
    shown.rule === 'not-compiled' ? written : written.map(({ line, text }) => ({ line, text: text.trim() }));
  const links = placeLinks(isListed ? sources : [], places);
  if (lines.length === 0) return links;
  // The line that printed a wrong reply is seldom the one to change.
  if (shown.printedAt)
    return html`<p>This line printed it.${!isOpen && ' Work back from there to see why.'}</p>${numberedLines(lines)}`;
  return [(!shown.diagnosis || sources.length > 1) && links, numberedLines(lines)];
}

/** An explanation's first sentence is the heading, and its advice comes beneath. */
function heading({ summary, shown }: PupilFault): Markup {
  const [, first = summary, advice] = (shown.diagnosis && FIRST_SENTENCE.exec(summary)) ?? [];
  return html`<h3 class="reason">${first}</h3>${advice && html`<p>${advice}</p>`}`;
}

/** The dialogue, with the error's own words folded away if they have been explained. */
function dialogue({ errors = [], ...failure }: Failure, isExplained: boolean): Content {
  if (errors.length === 0) return terminal(failure);
  // Lines differ only because of the crash, unless the message tells of a wrong line and then of a crash.
  const shown = failure.message.includes(' Later: ') ? failure : { before: failure.before, input: failure.input };
  return html`${terminal(shown)}<details ${!isExplained && html`open`}><summary>The full error message</summary>
    <div class="terminal"><div>${errors.join('\n')}</div></div></details>`;
}

/** Whether a failure's message adds nothing to the card's other sentences. */
function isAlreadyTold({ message }: Failure, happened: string | undefined, summary: string): boolean {
  const raised = raisedIn(message);
  return raised ? summary.includes(raised.text) : happened?.includes(message.slice(1, -1)) === true;
}

function costWords(lost: number, { outOf, perPoint }: ScoreScale): string {
  const own = counted(points(lost), 'point');
  const scaled = points(lost * perPoint);
  return outOf === undefined || !scaled || scaled === points(lost)
    ? own
    : `${own}, or ${scaled} of the ${points(outOf)} in your score`;
}

function costList(fault: PupilFault, scale: ScoreScale, said: ReadonlySet<string | undefined>): Content {
  const [first] = fault.criteria;
  if (first === undefined) return html`<p class="cost">This cost no points, but it is worth mending.</p>`;
  const label = first.status === 'failed' ? `This cost ${costWords(pointsLost(fault), scale)}:` : 'This is about:';
  const items = fault.criteria.map((row) => {
    const note = plainNote(row);
    return html`<li>${row.title}${!said.has(note) && note && html` <span class="reason">(${note})</span>`}</li>`;
  });
  return html`<div class="cost">${label}<ul>${items}</ul></div>`;
}

/** What is wrong, where, what was typed and what came of it, and what it cost. `lead` replaces the first two. */
export function faultCard(
  fault: PupilFault,
  id: string,
  files: ShownSources,
  scale: ScoreScale,
  lead?: Content,
): Markup {
  const { summary, shown, criteria, repeats } = fault;
  const { failure, diagnosis, warnings = [] } = shown;
  const isOpen = criteria[0]?.status === 'undecided';
  const happened = isOpen ? whatIsInQuestion(shown) : whatHappened(shown);
  const isTold = failure && isAlreadyTold(failure, happened, summary);
  const isOwnNote = criteria.every((row) => row.note === shown.note);
  const note = isOwnNote && shown.note !== failure?.message ? plainNote(shown) : undefined;
  const sentences = [note, happened, isTold ? undefined : furtherWords(shown), ...warnings];
  const said = new Set([summary, ...sentences]);
  const explanation = diagnosis && diagnosisSentence(diagnosis);
  const source = quotedSource(shown, files, isOpen);
  const hints = new Set(criteria.flatMap(({ hint }) => hint ?? []));
  return html`<article class="card fault ${criteria[0]?.status ?? 'failed'}" id="${id}">
    ${lead ? html`${lead}<p>${summary}</p>` : [heading(fault), explanation === summary && source]}
    ${[...said].slice(1).map((sentence) => sentence && html`<p class="reason">${sentence}</p>`)}
    ${failure && dialogue(failure, diagnosis !== undefined)}
    ${explanation !== summary && [explanation && html`<p>${explanation}</p>`, source]}
    ${[...hints].map((hint) => html`<p class="reason hint"><strong>Hint:</strong> ${hint}</p>`)}
    ${
      repeats.length > 0 &&
      html`<details ${!diagnosis && repeats.length <= MOST_OPEN_REPEATS && html`open`}><summary>${counted(repeats.length, 'more test')} ${isOpen ? 'like this' : 'went wrong like this'}</summary>
        <ul>${repeats.map((each) => html`<li>${each}</li>`)}</ul></details>`
    }
    ${costList(fault, scale, said.add(failure?.message))}
  </article>`;
}
