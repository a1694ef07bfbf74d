import { resolve } from 'node:path';
import { begunCriteria } from '../../../core/marking/open-criteria.js';
import { html, type Markup } from '../../../core/report/html/markup.js';
import { counted } from '../../../core/text/words.js';
import { readManifest } from '../../out-folder/manifest.js';
import type { ReviewItem } from '../items.js';
import { needsMarking } from '../state.js';
import { addressOf, type View } from './frame.js';

const FILES = [
  ['gradebook.csv', 'The grades. Upload them first, and in Moodle tick the box that allows updating records'],
  ['feedback.zip', "The pupils' pages, to upload after the grades"],
  ['index.html', 'The class report'],
  ['similar.html', 'Programs that are unusually alike'],
  ['marks.csv', 'The points for each criterion, for a spreadsheet'],
] as const;

function headline({ state, problem }: View, left: number): string {
  if (left > 0) return `${counted(left, 'thing')} to decide`;
  return needsMarking(state) && problem === undefined
    ? 'Marking again with your answers…'
    : 'Nothing is left to decide';
}

function onward(items: readonly ReviewItem[]): Markup | undefined {
  const next = items.find(({ needsHer }) => needsHer);
  if (next) return html`<p><a data-key="enter" href="${addressOf(next)}"><kbd>Enter</kbd> Go on</a></p>`;
  const flagged = items.filter(({ group }) => group === 'flagged');
  if (flagged.length === 0) return undefined;
  return html`<p><a data-key="enter" href="${addressOf(flagged[0])}">
    <kbd>Enter</kbd> See the ${counted(flagged.length, 'pupil')} worth a look</a></p>`;
}

/** Mentions each criterion that the teacher must mark but has not begun, since the list to do leaves it out. */
function unbegunCriteria({ state: { result } }: View): Markup[] {
  const begun = begunCriteria(result);
  return result.rubric
    .filter(({ id, kind }) => kind === 'teacher' && !begun.includes(id))
    .map(
      ({ title }) => html`<p>“${title}” is yours to mark. It is left out of the grades until you give it points.</p>`,
    );
}

/** What is left, the files to upload, and what the reports say of the class as a whole. */
export function summaryPart(view: View): Markup {
  const { state, items } = view;
  const { remarks } = state.run;
  const written = readManifest(state.folder);
  const files = FILES.filter(([name]) => written.has(name)).map(
    ([name, use]) => html`<tr><th><a href="${name}">${name}</a></th><td>${use}</td></tr>`,
  );
  return html`<div id="summary" data-live>
    <h1>${headline(view, items.filter(({ needsHer }) => needsHer).length)}</h1>
    ${onward(items)}
    ${unbegunCriteria(view)}
    <div class="card files"><table>${files}</table></div>
    <p class="soft">They are in ${resolve(state.folder)}. You can close this page and the command at any time.</p>
    ${remarks.length > 0 && html`<div class="notice">${remarks.map((remark) => html`<p>${remark}</p>`)}</div>`}
  </div>`;
}
