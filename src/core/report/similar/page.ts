import type { SourceFile } from '../../languages/submitted-file.js';
import type { LineRange, MarkResult, SimilarPair } from '../../marking/result.js';
import { clip, counted } from '../../text/words.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { page } from '../html/page.js';
import { sourceLine } from '../html/source-listing.js';
import { taskLabel } from '../marks/questions.js';

export const SIMILAR_PAGE = 'similar.html';
const MAX_LINES = 400;
const MAX_LINE_LENGTH = 300;
const CONTEXT_LINES = 3;
const MAX_LISTED_PAIRS = 500;

const STYLE = `
:root { --width: 84rem; }
.pairs { max-width: 44rem; }
.pairs th, .pairs td { padding: .2rem 0; }
.pairs tr > :last-child { text-align: right; }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .8rem; }
.sides .card { margin: 0; }
@media (max-width: 50rem) { .sides { grid-template-columns: minmax(0, 1fr); } }
`;

function pairName(result: MarkResult, pair: SimilarPair): Markup {
  const [first, second] = pair.submissions;
  return html`${taskLabel(result, pair)}<bdi>${first}</bdi> and <bdi>${second}</bdi>`;
}

function percent({ share }: SimilarPair): string {
  return `${Math.round(share * 100)}%`;
}

/** The shared lines of a file, with a few on either side. */
function listing({ path, text }: SourceFile, ranges: readonly LineRange[]): Content {
  const own = ranges.filter(({ file }) => file === path);
  const isWithin = (line: number, margin: number): boolean =>
    own.some(({ from, to }) => line >= from - margin && line <= to + margin);
  const rows = text
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .flatMap((source, index) => {
      const line = index + 1;
      if (!isWithin(line, CONTEXT_LINES))
        return isWithin(line - 1, CONTEXT_LINES) ? html`<div data-line="⋮"></div>` : [];
      const mark = isWithin(line, 0) && html` class="marked"`;
      return html`<div data-line="${line}"${mark}>${sourceLine(clip(source, MAX_LINE_LENGTH))}</div>`;
    });
  return (
    own.length > 0 &&
    html`<p class="soft"><bdi>${path}</bdi></p>
      <div class="source">${rows.slice(0, MAX_LINES)}</div>
      ${rows.length > MAX_LINES && html`<p class="soft">And ${counted(rows.length - MAX_LINES, 'more line')}.</p>`}`
  );
}

/** The class report's link to the page, if there is one. */
export function similarNotice({ similar = [] }: MarkResult): Content {
  return (
    similar.length > 0 &&
    html`<p class="notice"><a href="${SIMILAR_PAGE}">Alike programs: ${counted(similar.length, 'pair')}</a>.
      No mark was changed.</p>`
  );
}

/** The teacher's page of programs that are unusually alike. No pupil's page mentions it. */
export async function similarPage(
  result: MarkResult,
  sourcesOf: (name: string) => Promise<readonly SourceFile[]>,
): Promise<string> {
  const { title, similar = [] } = result;
  const side = async (name: string, ranges: readonly LineRange[]): Promise<Markup> =>
    html`<section class="card"><h3><bdi>${name}</bdi></h3>
      ${(await sourcesOf(name)).map((source) => listing(source, ranges))}</section>`;
  const details: Markup[] = [];
  for (const [index, pair] of similar.entries()) {
    const { submissions, lines } = pair;
    if (lines === undefined) continue;
    details.push(html`<h2 id="pair-${index + 1}">${pairName(result, pair)}: ${percent(pair)}</h2>
      <div class="sides">${await side(submissions[0], lines[0])}${await side(submissions[1], lines[1])}</div>`);
  }
  const rows = similar.slice(0, MAX_LISTED_PAIRS).map((pair, index) => {
    const name = pair.lines ? html`<a href="#pair-${index + 1}">${pairName(result, pair)}</a>` : pairName(result, pair);
    return html`<tr><td>${name}</td><td>${percent(pair)}</td></tr>`;
  });
  const unlisted = similar.length - rows.length;
  const body = html`<header><p class="soft">For the teacher alone</p><h1>${title}: alike programs</h1></header>
    <p class="notice">This is a reason to look, and no proof of copying. Short programs are alike by nature, and so are
      those that follow one lesson. No mark was changed.</p>
    <p>Names, messages, comments and layout are ignored. The starter code, and what most of the class wrote, are not counted.
      The marked lines are those that the two share.</p>
    <div class="card pairs"><table><tr><th>Pupils</th><th>Shared</th></tr>${rows}</table></div>
    ${unlisted > 0 && html`<p class="soft">And ${counted(unlisted, 'more pair')}, in results.json.</p>`}
    ${details}`;
  return page({ title: `${title}: alike programs`, body, style: STYLE });
}
