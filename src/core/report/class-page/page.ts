import type { MarkResult } from '../../marking/result.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { page } from '../html/page.js';
import { percentOf, UNSANDBOXED } from '../marks/scores.js';
import { boardNotes, pythonNote } from '../runtime.js';
import { similarNotice } from '../similar/page.js';
import { unreachedText } from '../strength.js';
import { commonMistakes } from './common-mistakes.js';
import { failureChart } from './failure-chart.js';
import { marksGrid, SORT_SCRIPT } from './marks-grid.js';
import { pupilLink } from './pupil-link.js';
import { classConcerns, decisionsList, teachersList } from './teachers-list.js';

const STYLE = `
:root { --width: 76rem; }
header { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: end; justify-content: space-between; }
.figures { display: flex; flex-wrap: wrap; gap: .5rem 2.2rem; margin: 0; }
.figures dt { color: var(--soft); font-size: .85rem; }
.figures dd { margin: 0; font-size: 1.6rem; font-weight: bold; line-height: 1.2; }
.grid { padding: 0; overflow-x: auto; font-size: .88rem; font-variant-numeric: tabular-nums; }
.grid th, .grid td { padding: .3rem .6rem; border-top: 1px solid var(--rule); }
.grid td { white-space: nowrap; font-size: inherit; }
.grid thead th { padding-block: .55rem; border: 0; vertical-align: bottom; font-size: .78rem; line-height: 1.25; cursor: pointer; }
.grid tbody th { min-width: 9rem; max-width: 15rem; font-weight: normal; overflow-wrap: anywhere; }
.grid tr > :first-child { position: sticky; left: 0; background: var(--card); }
.grid button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: inherit; cursor: inherit; }
.grid button::after { content: "\\a0↕"; color: var(--soft); font-weight: normal; }
.grid [aria-sort=ascending] button::after { content: "\\a0↑"; color: var(--link); }
.grid [aria-sort=descending] button::after { content: "\\a0↓"; color: var(--link); }
.grid .mark { padding-inline: .3rem; text-align: center; color: var(--tone); }
.grid .failed, .grid .partly, .grid .undecided { background: var(--tint); font-weight: bold; }
details > .grid { margin-bottom: 1rem; }
#questions, h3.task { margin-top: 1rem; }
.key { display: flex; flex-wrap: wrap; gap: .4rem .6rem; }
.chart th { width: 45%; padding: .25rem 0; font-weight: normal; }
.chart td { padding-left: 1rem; }
.chart td:last-child { width: 1%; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.concerns { padding-block: .2rem; list-style: none; }
details .concerns { margin: .4rem 0 0; padding: 0; }
.concerns li { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 3fr); gap: 0 1.5rem; padding: .3rem 0; break-inside: avoid; }
.concerns li + li { border-top: 1px solid var(--rule); }
.mistakes, .questions { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr)); gap: .8rem; margin: .7rem 0; }
.answers { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .2rem .8rem; margin: .6rem 0 0; }
.answers dd { margin: 0; overflow-wrap: anywhere; user-select: all; }
.mistakes .card, .questions .card { margin: 0; }
.mistakes h3 span { margin-left: .4rem; }
.typed kbd { padding: .05rem .35rem; border: 1px solid var(--rule); border-radius: .25rem; background: var(--page); }
@media (max-width: 40rem) {
  .figures { column-gap: 1rem; }
  .figures dd { font-size: 1.2rem; }
  .concerns li { display: block; }
  .chart tr { display: grid; grid-template-columns: 1fr auto; align-items: center; }
  .chart th { grid-column: span 2; width: auto; padding-bottom: 0; }
  .chart td { padding: 0; }
  .chart td:last-child { width: 5.5rem; }
}
@media print {
  @page { size: landscape; }
  .grid { overflow: visible; border: 0; }
  .grid tr > :first-child { position: static; }
  .grid thead th button::after { content: none; }
  .chart { break-inside: avoid; }
}
`;

function figures(result: MarkResult): Markup {
  const { submissions } = result;
  const percents = submissions.flatMap((submission) => percentOf(result, submission) ?? []);
  const mean = percents.reduce((sum, percent) => sum + percent, 0) / percents.length;
  const figure = (name: Content, value: Content): Markup => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<dl class="figures">
    ${figure('Marked', `${percents.length} of ${submissions.length}`)}
    ${percents.length > 0 && figure('Mean', `${Math.round(mean)}%`)}
    ${figure('Full marks', percents.filter((percent) => percent > 100 - 1e-9).length)}
    ${figure(html`<a href="#eye">Need your eye</a>`, new Set(classConcerns(result).map(([first]) => first?.name)).size)}
  </dl>`;
}

function drawnTests({ drawnFrom }: MarkResult): Content {
  const items = drawnFrom.map((sentence) => html`<li>${sentence}</li>`);
  return items.length > 0 && html`<h2>Drawn tests</h2><ul class="drawn">${items}</ul>`;
}

/**
 * The teacher's page. `pageOf` gives the path of a pupil's page, and `mapOf` that of her story's map. `remarks` are
 * about the class as a whole.
 */
export function classPage(
  result: MarkResult,
  pageOf: (name: string) => string,
  remarks: readonly string[] = [],
  mapOf?: (name: string) => string,
): string {
  const [link, unreached] = [pupilLink(pageOf), unreachedText(result)];
  const body = html`<header>
      <div><p class="soft">Class report</p><h1>${result.title}</h1></div>
      ${figures(result)}
    </header>
    ${unreached && html`<p class="notice">${unreached}</p>`}
    ${!result.sandboxed && html`<p class="notice"><b>${UNSANDBOXED}</b> They could read and change files on this machine.</p>`}
    ${teachersList(result, link, remarks)}
    ${similarNotice(result)}
    ${commonMistakes(result, link)}
    ${failureChart(result)}
    ${marksGrid(result, link, mapOf)}
    ${decisionsList(result, link)}
    ${drawnTests(result)}
    <footer>Marked by questjudge with seed ${result.seed}. ${[pythonNote(result.submissions), ...boardNotes(result.submissions)].join(' ')} This page shows every pupil and any hidden cases.</footer>`;
  return page({ title: `${result.title}: class report`, body, style: STYLE, script: SORT_SCRIPT });
}
