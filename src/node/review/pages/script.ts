/** Runs in the browser on every review page: it saves each change, follows the server's state, and handles the keys. */
export const SCRIPT = String.raw`
const REFRESH_MS = 1500;
// A browser limits the total size of the requests that may outlive a page.
const MOST_UNDER_WAY = 4;
const STOPPED = 'questjudge review has stopped. Start it again, and open its new link.';
const byId = (id) => document.getElementById(id);
const { item, seen } = byId('item').dataset;
const view = crypto.randomUUID();
const fields = [...document.querySelectorAll('.points input')];
const comment = byId('comment');
let sequence = 0;
let underWay = 0;
let unsent;
let lastSave = Promise.resolve(true);

function showError(message) {
  byId('error').textContent = message;
  byId('error').hidden = message === '';
}

// Gives the reply's text, or nothing if it failed. "keepalive" lets it finish even if the tab is closed.
async function post(path, body, whenFailed = '') {
  const options = { method: 'POST', headers: { 'content-type': 'application/json' }, keepalive: true };
  const response = await fetch(path, { ...options, body: JSON.stringify(body) }).catch(() => undefined);
  const text = response ? await response.text() : STOPPED;
  if (response?.ok) return text;
  showError(whenFailed + text);
}

async function send(earlierOutcome) {
  if (unsent === undefined) return earlierOutcome;
  const body = { item, seen, view, sequence: (sequence += 1), ...unsent };
  unsent = undefined;
  underWay += 1;
  const isSaved = (await post('save', body, 'Not saved. ')) !== undefined;
  underWay -= 1;
  if (body.sequence !== sequence || unsent) return isSaved;
  byId('saved').textContent = isSaved && rangeError() === '' ? 'Saved' : 'Not saved';
  if (isSaved) showError(rangeError());
  if (isSaved) refresh();
  return isSaved;
}

// Each change holds all of the page's fields, so the newest can take the place of one that is not yet sent.
function save(field, change) {
  byId('saved').textContent = 'Saving…';
  unsent = { field, change };
  lastSave = underWay < MOST_UNDER_WAY ? send() : lastSave.then(send);
  return lastSave;
}

const shown = new Map([...document.querySelectorAll('[data-live]')].map((part) => [part.id, part.innerHTML]));
let refreshes = 0;

async function refresh() {
  const number = (refreshes += 1);
  const response = await fetch(location.href).catch(() => undefined);
  if (response === undefined) byId('progress').textContent = STOPPED;
  if (!response?.ok || response.redirected) return;
  const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (number !== refreshes) return;
  for (const { id, innerHTML } of fresh.querySelectorAll('[data-live]')) {
    if (shown.get(id) === innerHTML || byId(id).contains(document.activeElement)) continue;
    byId(id).innerHTML = innerHTML;
    shown.set(id, innerHTML);
  }
}

const pointsIn = (text) => Number(text.replace(',', '.'));
const isValid = ({ value, dataset }) =>
  value.trim() === '' || (/^\s*\d*[.,]?\d*\s*$/.test(value) && pointsIn(value) <= Number(dataset.most));

function rangeError() {
  const field = fields.find((each) => !isValid(each));
  return field ? 'Not saved. Give a number from 0 to ' + field.dataset.most + ' for: ' + field.labels[0].textContent : '';
}

// Typing a bad "15" first gives a good "1". So a bad value saves what the box held before she began to type.
function saveMarks(changed) {
  const texts = fields.map((field) => [field.name, isValid(field) ? field.value : field.defaultValue]);
  const given = texts.filter(([, text]) => text.trim() !== '').map(([id, text]) => [id, pointsIn(text)]);
  for (const field of fields) field.ariaInvalid = !isValid(field);
  save(changed.id, { kind: 'marks', criteria: Object.fromEntries(given), comment: comment.value });
}

async function leaveFor(address) {
  if ((await lastSave) && rangeError() === '') location.assign(address);
}

const goOn = () => leaveFor('?after=' + item);
const nextOpen = (start) => fields.slice(start).find((field) => field.matches('[data-open]') && field.value === '');

const ACTIONS = {
  answer: async ({ value }) => {
    await save('answer', { kind: 'answer', answer: value });
    leaveFor(value === 'none' ? location.href : '?after=' + item);
  },
  keep: () => save('keep', { kind: 'keep' }).then(() => leaveFor(location.href)),
  discard: () => save('discard', { kind: 'discard' }).then(() => leaveFor(location.href)),
  take: ({ value }) => {
    if (comment.matches(':disabled')) return;
    const given = new Map(Object.entries(JSON.parse(value)));
    for (const field of fields.filter(({ name }) => given.has(name))) field.value = field.defaultValue = given.get(field.name);
    saveMarks({ id: value });
    fields[0].focus({ preventScroll: true });
  },
  done: goOn,
  retry: () => post('retry', {}).then(() => leaveFor(location.href)),
  undo: async () => {
    await lastSave;
    const address = await post('undo', {});
    if (address !== undefined) location.assign(address);
  },
};

document.addEventListener('click', (event) => {
  const button = event.target.closest('[data-action]');
  if (button) ACTIONS[button.dataset.action](button);
  const link = event.target.closest('a[href^="?"]');
  if (link === null || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  leaveFor(link.href);
});
addEventListener('pagehide', send);
document.addEventListener('submit', (event) => event.preventDefault());
document.addEventListener('input', ({ target }) => saveMarks(target));
for (const field of fields) {
  field.addEventListener('focus', () => field.select());
  field.addEventListener('change', () => isValid(field) && (field.defaultValue = field.value));
}

// Gives false for a key that is left to the browser. Points hold no letters, so the keys work in their boxes too.
function press({ key, target, ctrlKey, metaKey, altKey }) {
  const index = fields.indexOf(target);
  if (key === 'Enter' && (ctrlKey || metaKey) && item) return goOn();
  if (target === comment) return key === 'Escape' && fields.at(-1).focus();
  if (ctrlKey || metaKey || altKey) return false;
  if (index >= 0 && key === 'ArrowDown') return (fields[index + 1] ?? comment).focus();
  if (index >= 0 && key === 'ArrowUp') return fields[index - 1]?.focus();
  if (key === 'Enter' && target.matches('a, button')) return false;
  if (key === 'Enter' && item) return index >= 0 && nextOpen(index + 1) ? nextOpen(index + 1).focus() : goOn();
  const control = [...document.querySelectorAll('[data-key]')].find(({ dataset }) => dataset.key === key.toLowerCase());
  if (control === undefined) return false;
  return control === comment ? comment.focus() : control.click();
}

document.addEventListener('keydown', (event) => {
  // A key that is held down must not answer the questions that follow.
  const isRepeatedCommand = event.repeat && event.target !== comment && /^([ynum]|enter)$/i.test(event.key);
  if (isRepeatedCommand || press(event) !== false) event.preventDefault();
});

document.querySelector('nav [aria-current=page]').scrollIntoView({ block: 'nearest' });
scrollTo(0, 0);
(nextOpen(0) ?? fields[0])?.focus();
setInterval(() => document.hidden || refresh(), REFRESH_MS);
`;
