// What every review page has: the list of questions and pupils, the state of the reports, and the keys.

import { type Content, html, type Markup } from '../../../core/report/html/markup.js';
import { page } from '../../../core/report/html/page.js';
import { taskLabel, typedParts } from '../../../core/report/marks/questions.js';
import { percentOf, points } from '../../../core/report/marks/scores.js';
import { versionOf } from '../editor.js';
import { GROUPS, type ReviewItem } from '../items.js';
import { needsMarking, needsWriting, type ReviewState } from '../state.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

/** The last page's name, in place of an item's id. */
export const SUMMARY = 'summary';

export interface View {
  readonly state: ReviewState;
  readonly items: readonly ReviewItem[];
  /** Why the reports could not be updated. */
  readonly problem: string | undefined;
}

const HEADINGS: Readonly<Record<ReviewItem['group'], string>> = {
  questions: 'Questions',
  undecided: 'Undecided',
  flagged: 'Worth a look',
  others: 'Everyone else',
};

/** With no item, the summary's. */
export function addressOf(item: Pick<ReviewItem, 'id'> | undefined): string {
  return `?item=${item?.id ?? SUMMARY}`;
}

/** A question's label has both phrases, since `Pair` may be asked about for `Even` and for `Odd`. */
function labelOf(item: ReviewItem, { result }: ReviewState): string {
  if (item.kind === 'pupil') return item.submission.name;
  const { question } = item;
  const about =
    question.kind === 'input'
      ? `Typing ${typedParts(question.typed, (line) => line).join('')}`
      : `${question.printed || '(nothing)'} for ${question.expected || '(nothing)'}`;
  return taskLabel(result, question) + about;
}

function standing(item: ReviewItem, { result }: ReviewState): Content {
  if (item.needsHer) return html`<span class="badge undecided">to do</span>`;
  if (item.kind !== 'pupil') return item.answer;
  const { submission } = item;
  if (percentOf(result, submission) === undefined) return 'waits';
  const isHers = Object.keys(item.entry).length > 0;
  return `${isHers ? '✎ ' : ''}${points(submission.score)}/${points(submission.maxScore)}`;
}

function list({ state, items }: View, current: ReviewItem | undefined): Content {
  const link = (item: ReviewItem | undefined, content: Content): Markup =>
    html`<a href="${addressOf(item)}" class="${item?.kind}" aria-current="${item === current ? 'page' : 'false'}">${content}</a>`;
  const groups = GROUPS.map((group) => {
    const links = items
      .filter((item) => item.group === group)
      .map((item) => link(item, html`<bdi>${labelOf(item, state)}</bdi><small>${standing(item, state)}</small>`));
    return links.length > 0 && html`<h2>${HEADINGS[group]}</h2>${links}`;
  });
  return [link(undefined, 'Summary and files'), groups];
}

function progress({ state, items, problem }: View): Markup {
  const left = items.filter(({ needsHer }) => needsHer).length;
  const work = needsMarking(state) ? 'Marking again with your answers…' : 'Updating the reports…';
  const reports = needsMarking(state) || needsWriting(state) ? work : 'Reports are up to date';
  return html`<b>${left} to do</b> · ${problem === undefined ? reports : 'Reports are behind'}`;
}

function problemNotice(problem: string | undefined): Content {
  return (
    problem !== undefined &&
    html`<p class="notice">Your decisions are saved, but the reports could not be updated: ${problem}
      <button data-action="retry">Try again</button></p>`
  );
}

/** The script keeps the elements marked `data-live` up to date. They hold nothing that she types in. */
export function reviewPage(view: View, item: ReviewItem | undefined, content: Content): string {
  const { state, items, problem } = view;
  const index = item === undefined ? -1 : items.indexOf(item);
  const { title } = state.result;
  const body = html`<header>
      <b>${title}</b><span id="progress" class="soft" data-live>${progress(view)}</span>
      <span id="saved" role="status" class="soft"></span>
      <span id="moves" data-live>
        <a data-key="k" href="${addressOf(index < 0 ? items.at(-1) : items[index - 1])}"><kbd>K</kbd> Previous</a>
        <a data-key="j" href="${addressOf(items[index + 1])}"><kbd>J</kbd> Next</a>
      </span>
      <button data-key="u" data-action="undo"><kbd>U</kbd> Undo</button>
    </header>
    <section id="item" data-item="${item?.id}" data-seen="${item && versionOf(item)}">
      <p id="error" role="alert" class="notice" hidden></p>
      <div id="problem" data-live>${problemNotice(problem)}</div>
      ${content}
    </section>
    <nav id="list" aria-label="Questions and pupils" data-live>${list(view, item)}</nav>`;
  const name = item === undefined ? 'Summary' : labelOf(item, state);
  return page({ title: `${name}: review of ${title}`, body, style: STYLE, script: SCRIPT, connects: true });
}

export function errorPage(message: string): string {
  const body = html`<h1>The marks can't be shown</h1><p class="notice">${message}</p><p>Then reload this page.</p>`;
  return page({ title: 'Review', body });
}
