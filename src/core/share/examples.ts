// The teacher's own cases, as a pupil's page shows them.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { END_OF_INPUT } from '../dialogue/dialogue.js';
import type { ChangedFile } from '../dialogue/program.js';
import type { Suite, SuiteFile, SuiteTest } from '../exercise/suite/suite.js';
import { textOf } from '../judge/files/content.js';
import { type Content, html, type Markup } from '../report/html/markup.js';
import { groupsOf } from '../text/group-by.js';
import { clip } from '../text/words.js';

const MOST_EXAMPLES = 8;
const OPEN_EXAMPLES = 2;
const MOST_TURNS = 60;
const LONGEST_TEXT = 3000;

export function examplesOf({ tests }: Suite): SuiteTest[] {
  const own = tests.filter(({ isGenerated, isHidden }) => !isGenerated && !isHidden);
  return groupsOf(own, ({ expected: { turns, closing } }) => JSON.stringify([turns, closing])).map(([first]) => first);
}

export function typedText(line: string): string {
  return line === END_OF_INPUT ? '(end of input)' : line;
}

/** A file that opens when its name is pressed. */
export function fileView({ path, bytes, isTooLarge }: ChangedFile, when: string): Markup {
  const text = bytes && (textOf(bytes) ?? '(not text)');
  const shown = text === undefined ? `(${isTooLarge ? 'too large to show' : 'removed'})` : text || '(empty)';
  return html`<details class="file"><summary><code><bdi>${path}</bdi></code> ${when}</summary>
    <pre>${clip(shown, LONGEST_TEXT)}</pre></details>`;
}

function example({ expected, args, files, expectedFiles }: SuiteTest, index: number, { contents }: Suite): Markup {
  const views = (some: readonly SuiteFile[] | undefined, when: string): Content =>
    some?.map(({ content, ...file }) =>
      fileView({ ...file, bytes: content === undefined ? undefined : fromBase64(contents[content] ?? '') }, when),
    );
  const turns = expected.turns
    .slice(0, MOST_TURNS)
    .map(
      ({ output, input }) =>
        html`${clip(output, LONGEST_TEXT)}<kbd>${clip(typedText(input), LONGEST_TEXT)}</kbd>${'\n'}`,
    );
  const closing = expected.turns.length > MOST_TURNS ? '…' : clip(expected.closing.trimEnd(), LONGEST_TEXT);
  return html`<details class="example" ${index < OPEN_EXAMPLES && 'open'}><summary>Example ${index + 1}</summary>
    ${args?.length ? html`<p class="soft">With the arguments <code>${args.join(' ')}</code></p>` : ''}
    ${views(files, 'at the start')}
    <div class="terminal"><div>${turns}${closing}</div></div>
    ${views(expectedFiles?.changed, 'at the end')}
  </details>`;
}

export function examplesView(suite: Suite): Content {
  const examples = examplesOf(suite).slice(0, MOST_EXAMPLES);
  const isTyped = examples.some(({ expected }) => expected.turns.length > 0);
  const isRandom = examples.some(({ expected }) => expected.chance?.draws?.length);
  return (
    examples.length > 0 &&
    html`<h2>Examples</h2>
      <p class="soft">${isTyped && 'What you type ends in ↵.'} ${isRandom && 'Your random numbers will differ.'}</p>
      ${examples.map((each, index) => example(each, index, suite))}`
  );
}
