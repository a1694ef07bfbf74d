// The pupil's page: joins its buttons and tabs to the editors, the storage and the result.
import { InputError } from '../../core/text/errors.js';
import { element, showTrouble } from './elements.js';
import { canKeepWork, clearKeptWork, type Keeping } from './kept-work.js';
import { draftIn, taskFor } from './opened-file.js';
import { ResultPane } from './result-pane.js';
import { save } from './save.js';
import { TaskWork } from './task-work.js';

const TROUBLES: Readonly<Record<Keeping, string>> = {
  kept: '',
  refused: "This browser can't keep your work. Press Save before you close this page.",
  overtaken: "Another tab has changed this program, so this one can't keep your work. Press Save, and then reload.",
};
const LANGUAGE_NAMES = { python: 'Python', pseudocode: 'Pseudocode' } as const;
const CLEAR_QUESTION = 'Clear your work on every exercise from this browser? Files that you have saved will stay.';

const panels = [...document.querySelectorAll<HTMLElement>('[data-task]')];
const tabs = [...document.querySelectorAll<HTMLElement>('[role=tab]')];
const works = panels.map(({ dataset }) => new TaskWork(JSON.parse(decodeURIComponent(dataset.task ?? '')), refresh));
const languages = element<HTMLSelectElement>('language');
const chooser = element<HTMLInputElement>('chosen');
const pane = new ResultPane();
const hasStorage = canKeepWork();
let shown = 0;

function current(): TaskWork {
  return works[shown] as TaskWork;
}

function refresh(): void {
  const { draft, keeping, replaced } = current();
  element('replaced').hidden = replaced === undefined;
  element('file-name').textContent = draft.name;
  languages.value = draft.language;
  const trouble = TROUBLES[hasStorage ? keeping : 'refused'];
  if (element('trouble').textContent !== trouble) showTrouble(trouble);
  element('kept').textContent = trouble ? '' : 'This browser keeps your work as you type.';
  pane.noteEdit(current());
}

function showTask(index: number): void {
  shown = index;
  for (const [each, panel] of panels.entries()) panel.hidden = each !== index;
  for (const [each, tab] of tabs.entries())
    Object.assign(tab, { ariaSelected: String(each === index), tabIndex: each === index ? 0 : -1 });
  const { task, editor } = current();
  element('editor').replaceChildren(editor.view.dom);
  languages.replaceChildren(...task.files.map(({ language }) => new Option(LANGUAGE_NAMES[language], language)));
  languages.hidden = task.files.length === 1;
  pane.reset();
  refresh();
}

async function openInTask(file: File): Promise<void> {
  const index = taskFor(
    file.name,
    works.map(({ task }) => task),
    shown,
  );
  const work = works[index] as TaskWork;
  const draft = await draftIn(file, work.task, work.draft);
  if (index !== shown) showTask(index);
  work.open(draft);
  work.editor.view.focus();
}

function openFile(file: File | undefined): void {
  if (file === undefined) return;
  openInTask(file).catch((error: unknown) =>
    showTrouble(error instanceof InputError ? error.message : `${file.name}: this could not be read`),
  );
}

const ACTIONS = {
  run: () => pane.start('run', shown, current()),
  check: () => pane.start('check', shown, current()),
  stop: () => pane.stop(),
  save: () => save(current().draft),
  open: () => chooser.click(),
  back: () => current().bringBack(),
  clear() {
    if (!confirm(CLEAR_QUESTION)) return;
    clearKeptWork();
    for (const work of works) work.reset();
    pane.reset();
  },
} as const;
for (const [id, action] of Object.entries(ACTIONS)) element(id).addEventListener('click', action);

addEventListener('keydown', (event) => {
  const onEnter = event.shiftKey ? ACTIONS.check : ACTIONS.run;
  const action = event.key === 'Enter' ? onEnter : event.key.toLowerCase() === 's' && ACTIONS.save;
  if (!action || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  action();
});

// In the editor, Esc is for leaving it. With text selected, Ctrl+C copies.
addEventListener('keydown', ({ key, ctrlKey }) => {
  const { selectionStart, selectionEnd } = element<HTMLInputElement>('line');
  const hasSelection = selectionStart !== selectionEnd || String(getSelection()) !== '';
  const isInterrupt = key === 'Escape' || (ctrlKey && key.toLowerCase() === 'c' && !hasSelection);
  if (isInterrupt && pane.isBusy && !current().editor.view.hasFocus) pane.stop();
});

for (const [index, tab] of tabs.entries()) {
  tab.addEventListener('click', () => index !== shown && showTask(index));
  tab.addEventListener('keydown', ({ key }) => {
    const wanted = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    tabs.at(wanted)?.focus();
    tabs.at(wanted)?.click();
  });
}

languages.addEventListener('change', () => {
  const { task, draft } = current();
  current().replace({ ...draft, ...task.files[languages.selectedIndex] });
});
chooser.addEventListener('change', () => {
  openFile(chooser.files?.[0]);
  chooser.value = '';
});
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', type === 'dragover');
    if (type === 'drop') openFile(event.dataTransfer.files[0]);
  });
}

// A tab that was asleep may have missed a change, so it looks again when it is used.
for (const type of ['storage', 'focus', 'pageshow']) {
  addEventListener(type, () => {
    for (const work of works) work.follow();
  });
}
addEventListener('beforeunload', (event) => {
  if (works.some(({ keeping }) => keeping !== 'kept')) event.preventDefault();
});

showTask(0);
