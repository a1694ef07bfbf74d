// The map of a marked story, for the teacher's report and for review.

import type { MappedStory } from '../../explore/result.js';
import type { MarkResult, SubmissionResult } from '../../marking/result.js';
import { partsOf } from '../../marking/tasks/split.js';
import { clip } from '../../text/words.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { page } from '../html/page.js';
import { typedParts } from '../marks/questions.js';
import { MAP_STYLE, storyMap } from './map.js';

const LONGEST_LINE = 200;

export function hasMap({ storyMap, tasks = [] }: SubmissionResult): boolean {
  return storyMap !== undefined || tasks.some((task) => task.storyMap);
}

function item(id: string, text: string, input: readonly string[]): Markup {
  const typed = input.length > 0 && ['Type ', typedParts(input, (line) => html`<kbd>${line}</kbd>`), '.'];
  return html`<li id="${id}">${clip(text, LONGEST_LINE)} <span class="soft">${typed}</span></li>`;
}

/** The boxes of the map link to these items. */
function outcomes({ endings, faults }: MappedStory): Content {
  const items = [
    ...endings.map(({ title, input }, index) => item(`ending-${index + 1}`, `★ ${title}`, input)),
    ...faults.map(({ line, message, input }, index) => item(`fault-${index + 1}`, `✗ Line ${line}: ${message}`, input)),
  ];
  return items.length > 0 && html`<ul>${items}</ul>`;
}

/** The map of each story that a pupil wrote, with the answers that reach each ending and fault. It needs `MAP_STYLE`. */
export function storyMaps(result: MarkResult, submission: SubmissionResult): Content {
  return partsOf(result, submission).map(
    ({ result: { title }, submission: { storyMap: story }, files }) =>
      story && html`<h2>${files ? `Map of ${title}` : 'Map'}</h2>${storyMap(story)}${outcomes(story)}`,
  );
}

export function mapPage(result: MarkResult, submission: SubmissionResult): string {
  const body = html`<p class="soft">${result.title}</p><h1><bdi>${submission.name}</bdi></h1>${storyMaps(result, submission)}`;
  return page({ title: `${submission.name}: map of the story`, body, style: `${MAP_STYLE}main { --width: 72rem; }` });
}
