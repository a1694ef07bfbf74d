// Changes one decision in decisions.yaml, and leaves the rest of the file as the teacher wrote it.

import { existsSync } from 'node:fs';
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { typedKey } from '../../core/exercise/inputs.js';
import { type Answer, phraseKey } from '../../core/judge/answers.js';
import { nameKey, type PupilDecision } from '../../core/marking/decisions/read-decisions.js';
import { decodeText } from '../../core/text/decode.js';
import { encodeLike } from '../files/encode.js';
import { readBytes, writeAtomically } from '../files/files.js';

const NEW_FILE = `# Your decisions. "questjudge mark" applies them and never changes this file.
# "work" is a checksum of the work that you saw. An entry without it applies even after the work changes.
version: 1
`;

function quoted(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE });
}

function pairAt(map: YAMLMap, key: string): Pair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && nameKey(String(pair.key.value)) === nameKey(key));
}

function commentsIn(node: unknown): string[] {
  const comments: string[] = [];
  if (!isNode(node)) return comments;
  visit(node, {
    Node(_, { commentBefore, comment }) {
      comments.push(...[commentBefore, comment].flatMap((text) => text ?? []));
    },
  });
  return comments;
}

/** Her comments on whatever is removed move to the end of the file. */
function keepComments(document: Document, ...removed: unknown[]): void {
  const comments = [...(document.comment ? [document.comment] : []), ...removed.flatMap(commentsIn)];
  if (comments.length > 0) document.comment = comments.join('\n');
}

/** Sets a key's value, or removes the key. A value that is there already keeps its comment. */
function set(document: Document, map: YAMLMap, key: string, value: Node | undefined): void {
  const pair = pairAt(map, key);
  if (pair === undefined) {
    if (value !== undefined) map.items.push(new Pair(new Scalar(key), value));
  } else if (value === undefined) {
    keepComments(document, pair.key, pair.value);
    map.items.splice(map.items.indexOf(pair), 1);
  } else if (isScalar(pair.value) && isScalar(value)) {
    if (pair.value.value !== value.value) Object.assign(pair.value, { value: value.value, type: value.type });
  } else if (pair.value !== value) {
    keepComments(document, pair.value);
    pair.value = value;
  }
}

/** Changes the map under a key. It is made if it is missing, and removed if it is left empty. */
function within(document: Document, parent: YAMLMap, key: string, change: (map: YAMLMap) => void): void {
  const found = pairAt(parent, key)?.value;
  const map = isMap(found) ? found : new YAMLMap();
  change(map);
  set(document, parent, key, map.items.length > 0 ? map : undefined);
}

/** With its aliases written out, a change to one pupil can't reach another. */
function expandAliases(document: Document): void {
  visit(document, {
    Alias(_, alias) {
      const { comment, commentBefore } = alias;
      const copy = alias.resolve(document)?.clone();
      return isNode(copy) ? Object.assign(copy, { anchor: undefined, comment, commentBefore }) : undefined;
    },
  });
}

/** The file must have been read without an error. */
function edit(file: string, change: (document: Document, root: YAMLMap) => void): void {
  const original = existsSync(file) ? readBytes(file) : Buffer.from(NEW_FILE);
  const text = decodeText(original, file, () => {}).replaceAll('\u00a0', ' ');
  // In this schema every value is text, so `007` is written back as `007`.
  const document: Document = parseDocument(text, { schema: 'failsafe' });
  expandAliases(document);
  const root = isMap(document.contents) ? document.contents : new YAMLMap();
  if (root !== document.contents) keepComments(document, document.contents);
  document.contents = root;
  if (pairAt(root, 'version') === undefined) set(document, root, 'version', new Scalar('1'));
  change(document, root);
  writeAtomically(file, encodeLike(original, document.toString({ lineWidth: 0 })));
}

/** Replaces all that is decided about one pupil. An empty entry removes it. */
export function saveEntry(
  file: string,
  name: string,
  { id: pupilId, criteria = {}, comment, work, tasks }: PupilDecision,
): void {
  edit(file, (document, root) => {
    const setPoints = (map: YAMLMap): void => {
      const given = new Map(Object.entries(criteria).map(([id, points]) => [id, new Scalar(String(points))]));
      const earlier = map.items.map(({ key }) => String(key));
      for (const id of new Set([...earlier, ...given.keys()])) set(document, map, id, given.get(id));
    };
    const setEntry = (map: YAMLMap): void => {
      set(document, map, 'id', pupilId === undefined ? undefined : quoted(pupilId));
      within(document, map, 'criteria', setPoints);
      set(document, map, 'comment', comment === undefined ? undefined : quoted(comment));
      set(document, map, 'work', work === undefined ? undefined : quoted(work));
      const checksums = Object.entries(tasks ?? {}).map(([id, checksum]) => new Pair(quoted(id), quoted(checksum)));
      set(document, map, 'tasks', tasks && Object.assign(new YAMLMap(), { flow: true, items: checksums }));
    };
    within(document, root, 'submissions', (submissions) => within(document, submissions, name, setEntry));
  });
}

/** The first pair of an answer that is about one of several tasks. */
function taskPairs(task: string | undefined): Pair[] {
  return task === undefined ? [] : [new Pair(new Scalar('task'), quoted(task))];
}

function isAboutTask(node: unknown, task: string | undefined): boolean {
  return isMap(node) && (node.get('task') || undefined) === task;
}

function replyNode(answer: Answer, task: string | undefined): YAMLMap {
  const [key, reply] = answer.not === undefined ? ['means', answer.means] : ['not', answer.not];
  const map = Object.assign(new YAMLMap(), { flow: true, items: taskPairs(task) });
  map.items.push(new Pair(new Scalar('printed'), quoted(answer.printed)));
  map.items.push(new Pair(new Scalar(key), reply === null ? new Scalar('null') : quoted(reply)));
  return map;
}

function answerIn(node: unknown): Answer | undefined {
  const [printed, means, not] = ['printed', 'means', 'not'].map((key) => {
    const value = isMap(node) ? node.get(key, true) : undefined;
    const isBlank = isScalar(value) && value.type === Scalar.PLAIN && value.value === '';
    return isScalar(value) && !isBlank ? value : undefined;
  });
  if (printed && not) return { printed: String(printed.value), not: String(not.value) };
  if (!printed || !means) return undefined;
  const isNull = means.type === Scalar.PLAIN && /^(~|null|Null|NULL)$/.test(String(means.value));
  return { printed: String(printed.value), means: isNull ? null : String(means.value) };
}

/** A key that two answers about one printed phrase share if they say the same. */
export function answerKey({ means, not }: Answer): string {
  return JSON.stringify({ means, not });
}

/** Replaces all the answers about one printed phrase. */
export function saveAnswers(file: string, printed: string, answers: readonly Answer[], task?: string): void {
  edit(file, (document, root) => {
    const found = pairAt(root, 'replies')?.value;
    const list = isSeq(found) ? found : new YAMLSeq();
    const missing = new Map(answers.map((answer) => [answerKey(answer), answer]));
    list.items = list.items.filter((item) => {
      const answer = answerIn(item);
      if (answer === undefined || !isAboutTask(item, task) || phraseKey(answer.printed) !== phraseKey(printed))
        return true;
      const isWanted = missing.delete(answerKey(answer));
      if (!isWanted) keepComments(document, item);
      return isWanted;
    });
    list.items.push(...[...missing.values()].map((answer) => replyNode(answer, task)));
    set(document, root, 'replies', list.items.length > 0 ? list : undefined);
  });
}

function typedIn(node: unknown): string | undefined {
  const typed = isMap(node) ? node.get('typed') : undefined;
  return isSeq(typed) ? typedKey(typed.items.map((line) => (isScalar(line) ? String(line.value) : ''))) : undefined;
}

/** Says whether the task covers an input, or with `undefined` takes that back. It suits exercise.yaml too. */
export function saveInput(file: string, typed: readonly string[], counts: boolean | undefined, task?: string): void {
  edit(file, (document, root) => {
    const found = pairAt(root, 'inputs')?.value;
    const list = isSeq(found) ? found : new YAMLSeq();
    const isOwn = (item: unknown): boolean => isAboutTask(item, task) && typedIn(item) === typedKey(typed);
    keepComments(document, ...list.items.filter(isOwn));
    list.items = list.items.filter((item) => !isOwn(item));
    const lines = Object.assign(new YAMLSeq(), { flow: true, items: typed.map(quoted) });
    const items = [
      ...taskPairs(task),
      new Pair(new Scalar('typed'), lines),
      new Pair(new Scalar('counts'), new Scalar(String(counts))),
    ];
    if (counts !== undefined) list.items.push(Object.assign(new YAMLMap(), { flow: true, items }));
    set(document, root, 'inputs', list.items.length > 0 ? list : undefined);
  });
}
