// The judge: the worker that runs and marks programs, so that the page never waits. The page stops it by ending it.
import './no-eval.js';
import { openSuite } from '../../core/exercise/suite/open-suite.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { PRACTICE_SEED, type PracticeTask } from '../../core/share/practice.js';
import type { FromJudge, JudgeReply, JudgeRequest, ToJudge } from '../messages.js';
import { unpackJson } from '../unpack.js';
import { check } from './check.js';
import { draftFile } from './draft-file.js';
import type { Keyboard } from './live-run.js';
import { type PageHost, pageHost } from './page-host.js';
import { runPseudocode } from './run-pseudocode.js';
import { runPython } from './run-python.js';

let host: PageHost;
let tasks: Promise<PracticeTask[]>;
const schemes = new Map<PracticeTask, Scheme>();
let onTyped = (_line: string | undefined): void => {};

function post(message: FromJudge): void {
  postMessage(message);
}

const keyboard: Keyboard = {
  print(text) {
    if (text !== '') post({ kind: 'printed', text });
  },
  ask(output, details) {
    post({ kind: 'asks', output, details: details?.source ?? '' });
    return new Promise((resolve) => (onTyped = resolve));
  },
};

async function schemeOf(task: PracticeTask): Promise<Scheme> {
  const options = { sandbox: true, seed: PRACTICE_SEED, board: task.board };
  const scheme = schemes.get(task) ?? { ...(await openSuite(task.suite)), host, options, answers: [] };
  schemes.set(task, scheme);
  return scheme;
}

async function replyTo({ kind, task: index, draft }: JudgeRequest): Promise<JudgeReply> {
  const task = (await tasks)[index];
  if (task === undefined) throw new Error('this page lacks the task');
  const scheme = await schemeOf(task);
  if (kind === 'check') return check(scheme, task.heldBack, draft);
  const file = draftFile(draft);
  return draft.language === 'python' ? runPython(scheme, host, file, keyboard) : runPseudocode(scheme, file, keyboard);
}

let queue = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<ToJudge>) => {
  if (data.kind === 'start') {
    tasks = unpackJson(data.parts, 'tasks.json');
    host = pageHost(data.parts, data.warm, (warm) => post({ kind: 'python-started', warm }));
  } else if (data.kind === 'typed') onTyped(data.line);
  else queue = queue.then(() => replyTo(data)).then(post, (error) => post({ kind: 'failed', reason: String(error) }));
});
