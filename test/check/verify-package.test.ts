import { expect, test } from 'vitest';
import { questjudge } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { needs } from '../support/needs.js';

const RIGHT = 'print(int(input()) * 2)\n';

test("each of a package's submissions is held to its folder, under a limit from the accepted ones", async (context) => {
  needs(context, 'python3');
  const folder = folderWith({
    'problem.yaml': 'limits: { time_resolution: 0.5 }',
    'data/sample/1.in': '2\n',
    'data/sample/1.ans': '4\n',
    'data/secret/1.in': '3\n',
    'data/secret/1.ans': '6\n',
    'submissions/accepted/double.py': RIGHT,
    'submissions/accepted/double.hs': 'main = return ()\n',
    'submissions/accepted/square.py': 'print(int(input()) ** 2)\n',
    'submissions/wrong_answer/four.py': 'print(4)\n',
    'submissions/time_limit_exceeded/naps.py': `import time\ntime.sleep(3)\n${RIGHT}`,
    'submissions/run_time_error/fine.py': RIGHT,
    'submissions/drafts/a.py': RIGHT,
  });
  const { stdout, stderr, exitCode } = await questjudge(['verify', folder, '--format', 'json']);
  expect(JSON.parse(stdout).cases).toMatchObject([
    { name: 'accepted/double.py', passed: true },
    {
      name: 'accepted/square.py',
      passed: false,
      failure: { message: expect.stringContaining('secret/1'), actual: '9' },
    },
    { name: 'wrong_answer/four.py', passed: true },
    { name: 'time_limit_exceeded/naps.py', passed: true },
    {
      name: 'run_time_error/fine.py',
      verdict: 'AC',
      passed: false,
      failure: { message: expect.stringContaining('every case') },
    },
  ]);
  expect([stderr, exitCode]).toEqual([expect.stringMatching(/drafts: .*no verdict\n.*double\.hs: .*left out/), 1]);
});

test('submissions that use the same scratch file do not fail each other', async (context) => {
  needs(context, 'python3');
  const keeping = (word: string) => `import pathlib, time
notes = pathlib.Path("notes")
notes.write_text("${word}")
time.sleep(0.5)
print(4 if notes.read_text() == "${word}" else 0)
`;
  const cwd = folderWith({
    'problem.yaml': 'name: Four',
    'data/secret/1.in': '2\n',
    'data/secret/1.ans': '4\n',
    'submissions/accepted/a.py': keeping('a'),
    'submissions/accepted/b.py': keeping('b'),
  });
  expect((await questjudge(['verify', '.', '--jobs', '2'], { cwd })).exitCode).toBe(0);
});
