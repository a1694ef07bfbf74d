import { summaryOf, titleOf } from '../../marking/open-criteria.js';
import type { CriterionResult, MarkResult } from '../../marking/result.js';
import { resultsByTask } from '../../marking/tasks/split.js';
import { groupBy } from '../../text/group-by.js';
import { counted } from '../../text/words.js';
import { faultOf } from '../faults/fault-words.js';
import { type Content, html, type Markup, separated } from '../html/markup.js';
import { terminal } from '../html/terminal.js';
import type { PupilLink } from './pupil-link.js';

interface Mistake {
  readonly name: string;
  readonly criterion: CriterionResult;
}

type Group = readonly [Mistake, ...Mistake[]];

function namesIn(group: Group): string[] {
  return [...new Set(group.map(({ name }) => name))];
}

function card(result: MarkResult, group: Group, link: PupilLink): Markup {
  const lengthOf = ({ criterion }: Mistake): number => criterion.input?.length ?? 0;
  const { name, criterion } = group.reduce((shortest, each) => (lengthOf(each) < lengthOf(shortest) ? each : shortest));
  const { failure } = criterion;
  const names = namesIn(group);
  const titles = new Set(group.map(({ criterion: { id } }) => titleOf(result, id)));
  const typed = criterion.input?.map((line) => html`<kbd>${line === '' ? '↵' : line}</kbd>`) ?? [];
  return html`<article class="card">
    <h3>${counted(names.length, 'pupil')} <span class="soft">${[...titles].join(' · ')}</span></h3>
    <p class="typed">${typed.length > 0 ? ['Typed: ', separated(typed, ' ')] : 'Before anything was typed.'}
      ${criterion.hidden && html`<span class="badge undecided">hidden case</span>`}</p>
    <p>${separated(names.map(link), ', ')}</p>
    ${failure && terminal({ ...failure, errors: failure.errors?.slice(criterion.diagnosis ? -1 : 0) })}
    ${failure && html`<p class="soft">From <bdi>${name}</bdi>: ${faultOf(criterion).summary}</p>`}
  </article>`;
}

/** Mistakes of logic come before those of wording, and then the largest group first. */
function mistakesIn(result: MarkResult, link: PupilLink): Content {
  const mistakes = result.submissions
    .flatMap(({ name, criteria }) => criteria.map((criterion) => ({ name, criterion })))
    .filter(({ criterion }) => criterion.status === 'failed' && (criterion.input ?? criterion.diagnosis) !== undefined);
  if (mistakes.length === 0) return undefined;
  const keyOf = ({ criterion }: Mistake): string => faultOf(criterion).key;
  const isWording = ([{ criterion }]: Group): number => Number(summaryOf(result, criterion.id)?.kind === 'wording');
  const groups = [...groupBy(mistakes, keyOf).values()].sort(
    (a, b) => isWording(a) - isWording(b) || namesIn(b).length - namesIn(a).length,
  );
  const shared = groups.filter((group) => namesIn(group).length > 1);
  const alone = groups.filter((group) => namesIn(group).length === 1);
  const cards = (some: readonly Group[]): Markup =>
    html`<div class="mistakes">${some.map((group) => card(result, group, link))}</div>`;
  return html`${shared.length > 0 ? cards(shared) : html`<p>No two programs go wrong in the same way.</p>`}
    ${
      alone.length > 0 &&
      html`<details><summary>${counted(alone.length, 'mistake')} that only one pupil made</summary>${cards(alone)}</details>`
    }`;
}

/** The pupils whose programs go wrong in the same way, whatever was typed, task by task. */
export function commonMistakes(result: MarkResult, link: PupilLink): Content {
  const sections = resultsByTask(result).flatMap((part) => {
    const cards = mistakesIn(part, link);
    return cards ? html`${result.tasks && html`<h3 class="task">${part.title}</h3>`}${cards}` : [];
  });
  return sections.length > 0 && html`<h2>Common mistakes, to teach next</h2>${sections}`;
}
