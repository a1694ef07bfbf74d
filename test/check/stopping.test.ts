// The library in someone else's test suite: with an AbortSignal, and under fake timers.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { check, mark } from '../../src/index.js';
import { statOf } from '../../src/node/backends/native/process/proc.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'sh', 'python3'));

const EXERCISE = {
  'e/exercise.yaml': 'solution: model.pseudo\ngenerate: false\nlimits: { seconds: 600 }\n',
  'e/model.pseudo': 'INPUT n\nOUTPUT n\n',
  'e/cases/a.transcript': '<<5>>\n5\n',
};

/** One whose parent died with it stays listed until init reaps it. */
const isRunning = (pid: number) => (statOf(`/proc/${pid}`)?.state ?? 'Z') !== 'Z';

/** Stops the work once its program has written its process id, and gives that id. */
async function stoppedOnceStarted(pidFile: string, work: (signal: AbortSignal) => Promise<unknown>) {
  const controller = new AbortController();
  const pending = work(controller.signal);
  await vi.waitUntil(() => existsSync(pidFile) && readFileSync(pidFile, 'utf8'), 20_000);
  controller.abort(new Error('enough'));
  await expect(pending).rejects.toThrow('enough');
  return Number(readFileSync(pidFile, 'utf8'));
}

test('a signal that has already come starts nothing', async () => {
  await expect(check('absent', { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  await expect(mark('feud', 'absent', { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
});

test('a signal ends the program that check is running, and no case is updated', async () => {
  const cwd = folderWith({ 'a.transcript': '<<5>>\n5\n', 'b.in': '' });
  const options = { command: ['sh', '-c', 'echo $$ >pid; exec sleep 600'], cwd, timeLimit: 600, update: true };
  const pid = await stoppedOnceStarted(join(cwd, 'pid'), (signal) => check(cwd, { ...options, signal }));
  expect([isRunning(pid), existsSync(join(cwd, 'b.out'))]).toEqual([false, false]);
});

test('a signal ends the program that mark is running', async () => {
  const pidFile = join(folderWith(), 'pid');
  const program = `import os\nwith open(${JSON.stringify(pidFile)}, "w") as f: f.write(str(os.getpid()))\nwhile True: pass\n`;
  const folder = folderWith({ ...EXERCISE, 'class/al.py': program });
  // Root runs a pupil's program as another user.
  chmodSync(dirname(pidFile), 0o777);
  const pid = await stoppedOnceStarted(pidFile, (signal) =>
    mark(join(folder, 'e'), join(folder, 'class'), { signal, sandbox: false, backend: 'native' }),
  );
  await vi.waitUntil(() => !isRunning(pid));
});

test('check and mark work under fake timers, and time limits still hold', async () => {
  const folder = folderWith({ ...EXERCISE, 'class/al.py': 'print(input())\n' });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const verdictOf = async (...command: string[]) =>
    (await check(join(folder, 'e/cases'), { command, timeLimit: 0.3 })).cases[0].verdict;
  expect([await verdictOf('cat'), await verdictOf('sleep', '600')]).toEqual(['AC', 'TLE']);
  for (const backend of ['auto', 'wasm'] as const) {
    const { submissions } = await mark(join(folder, 'e'), join(folder, 'class'), { backend });
    expect(submissions).toMatchObject([{ verdict: 'AC' }]);
  }
});
