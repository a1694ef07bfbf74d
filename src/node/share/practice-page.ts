// The page's HTML. `src/web/page` finds its elements by their ids.
import { FEEDBACK_STYLE } from '../../core/report/feedback-page/feedback.js';
import { type Content, html, type Markup } from '../../core/report/html/markup.js';
import { page } from '../../core/report/html/page.js';
import type { EditedTask, PracticeTask } from '../../core/share/practice.js';
import { judgeParts, packed, webFile } from './parts.js';
import { PRACTICE_STYLE } from './practice-style.js';

export interface SharedTask {
  readonly practice: PracticeTask;
  readonly edited: EditedTask;
  readonly description: Content;
}

function tabs(tasks: readonly SharedTask[]): Content {
  const buttons = tasks.map(
    ({ practice }, index) =>
      html`<button role="tab" id="tab-${index}" aria-controls="task-${index}">${practice.suite.title}</button>`,
  );
  return tasks.length > 1 && html`<div role="tablist" aria-label="Tasks">${buttons}</div>`;
}

function description({ practice, edited, description }: SharedTask, index: number, all: readonly SharedTask[]): Markup {
  const hasTabs = all.length > 1;
  // Encoded, since `html` would spell out any invisible character in a starter.
  return html`<div id="task-${index}" data-task="${encodeURIComponent(JSON.stringify(edited))}" ${index > 0 && 'hidden'}
    ${hasTabs && html`role="tabpanel" aria-labelledby="tab-${index}"`}>
    <h2>${hasTabs ? practice.suite.title : 'Your task'}</h2>${description}</div>`;
}

const WORK = html`<section id="work" aria-label="Editor">
  <div class="tools">
    <button id="run" class="main" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter"><span aria-hidden="true">▶ </span>Run</button>
    <button id="check" class="main" title="Ctrl+Shift+Enter" aria-keyshortcuts="Control+Shift+Enter"><span aria-hidden="true">✓ </span>Check</button>
    <span class="gap"></span>
    <button id="open">Open</button>
    <button id="save" aria-keyshortcuts="Control+S">Save</button>
    <input id="chosen" type="file" hidden>
  </div>
  <p id="trouble" class="notice" role="alert" hidden></p>
  <div id="editor"></div>
  <div aria-live="polite"><p id="replaced" hidden>The program that was here before is kept.
    <button id="back" class="quiet">Bring it back</button></p></div>
  <div class="under soft">
    <code><bdi id="file-name"></bdi></code>
    <select id="language" aria-label="Language" hidden></select>
    <span class="gap"></span>
    <span id="keys">Esc, then Tab, leaves the editor.</span>
  </div>
</section>`;

const RESULT = html`<section id="result" aria-label="Result">
  <div class="outcome">
    <p id="status" role="status"></p>
    <span id="meter" class="bar" aria-hidden="true" hidden><span></span><span></span></span>
    <button id="stop" title="Esc" hidden><span aria-hidden="true">■ </span>Stop</button>
  </div>
  <div id="shown" tabindex="0" role="group" aria-label="Output and feedback">
    <div id="welcome">
      <p><b>Run</b> lets you try your program and type to it.</p>
      <p><b>Check</b> tests it, and tells you what to work on.</p>
      <p><b>Save</b> gives you the file to hand in.</p>
      <noscript><p class="notice">This page needs JavaScript. Download it, and open it in a browser.</p></noscript>
    </div>
    <div id="played" hidden>
      <div id="terminal" class="terminal" tabindex="0" role="group" aria-label="Terminal"><span id="screen" role="log"></span><input id="line"
        aria-label="Your answer" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send" hidden></div>
      <button id="end-input" class="quiet" hidden>End the input (Ctrl+D)</button>
      <div id="details"></div>
    </div>
    <p id="stale" class="soft" hidden>You have changed your program since this check.</p>
    <div id="feedback" hidden></div>
  </div>
</section>`;

export async function practicePage(title: string, tasks: readonly SharedTask[]): Promise<string> {
  const hasPython = tasks.some(({ edited }) => edited.files.some(({ language }) => language === 'python'));
  const notices = webFile('notices.txt') + (hasPython ? webFile('python-notices.txt') : '');
  const body = html`<header>
      <h1><bdi>${title}</bdi></h1>${tabs(tasks)}
      <p class="soft">This is practice. Your teacher's tests are different, and nothing is handed in from here.</p>
    </header>
    <section id="tasks" aria-label="Task" tabindex="0">${tasks.map(description)}</section>
    ${WORK}${RESULT}
    <footer>
      <span id="kept"></span>
      <button id="clear" class="quiet">Clear all my work from this computer</button>
      <span class="gap"></span>
      <details><summary>Made with questjudge. Licences</summary><pre tabindex="0">${notices.replace(/[\r\f]/g, '')}</pre></details>
    </footer>
    ${packed(['page.js', webFile('page.js')])}`;
  const parts = await judgeParts(
    tasks.map(({ practice }) => practice),
    hasPython,
  );
  return page({
    title,
    body,
    style: FEEDBACK_STYLE + PRACTICE_STYLE,
    script: webFile('loader.js'),
    isApplication: true,
    data: html`${parts.map(packed)}`,
  });
}
