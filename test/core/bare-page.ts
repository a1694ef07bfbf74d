// What a page would do with the core. `core.test.ts` bundles this, and runs it where there is nothing but JavaScript.
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { inProcessBackend } from '../../src/core/backends/in-process/backend.js';
import { loadExercise } from '../../src/core/exercise/exercise.js';
import { openSuite } from '../../src/core/exercise/suite/open-suite.js';
import { markAll, markResultOf } from '../../src/core/marking/mark-all.js';
import { withScheme } from '../../src/core/marking/with-scheme.js';
import { feedbackPage } from '../../src/core/report/feedback-page/page.js';
import { treeSource } from './tree-source.js';

function stopwatch() {
  const start = Date.now();
  return () => (Date.now() - start) / 1000;
}

const host = {
  backends: [inProcessBackend(stopwatch)],
  asset: (name) => Promise.reject(new Error(`pseudocode needs no ${name}`)),
  wait: async () => {},
};

/** The suite of the exercise in the folder `task` of these files, as JSON. */
export function compile(files) {
  const tree = new Map(Object.entries(files).map(([path, text]) => [path, utf8fromString(text)]));
  const exercise = loadExercise(host, treeSource(tree), 'task', () => {});
  return withScheme(exercise, {}, async ({ suite }) => JSON.stringify(suite));
}

export async function markByJson(json, text) {
  const scheme = { ...(await openSuite(JSON.parse(json))), host, options: { sandbox: true, seed: 1 }, answers: [] };
  const files = [{ path: 'eggs.pseudo', bytes: utf8fromString(text) }];
  const submission = { name: 'Ada', read: async () => ({ kind: 'files', files, notes: [] }) };
  const result = markResultOf(scheme, await markAll([submission], scheme, 1));
  const [marks] = result.submissions;
  return { marks, page: feedbackPage(result, marks, [{ path: 'eggs.pseudo', text }]) };
}
