// Makes the page on which pupils run and check their own work.
import { createHash } from 'node:crypto';
import { inputOf } from '../../core/dialogue/dialogue.js';
import { warnerOf } from '../../core/engines/library.js';
import type { Assignment } from '../../core/exercise/assignment.js';
import type { Suite } from '../../core/exercise/suite/suite.js';
import type { SchemeOptions } from '../../core/marking/options.js';
import { withTaskSchemes } from '../../core/marking/tasks/task-schemes.js';
import { examplesOf, examplesView } from '../../core/share/examples.js';
import { type PageLanguage, PRACTICE_SEED } from '../../core/share/practice.js';
import { practiceSuite } from '../../core/share/practice-suite.js';
import { practicePage, type SharedTask } from './practice-page.js';
import { refuseDriver, refuseModelOnPage, refuseOwnFiles, refuseUntested } from './refusals.js';
import { statementOf } from './statement.js';
import { taskFiles } from './task-files.js';

const SAME_TESTS =
  'the page has every test that you mark by, so a pupil could copy their answers; add a hidden case, or see why "questjudge verify" generates none';

export interface ShareOptions extends Pick<SchemeOptions, 'onWarning' | 'backend'> {
  readonly language?: PageLanguage | undefined;
}

/**
 * Two teachers may each have a `task1`, so the first example counts too. A mended statement, a new hint or another
 * rubric keeps the key, and so the pupils' work.
 */
function storageKey(assignment: Assignment, suite: Suite): string {
  const [example] = examplesOf(suite).map(({ expected }) => [
    inputOf(expected),
    expected.turns[0]?.output,
    expected.closing,
  ]);
  const identity = [assignment.name, assignment.title, suite.name, suite.title, example];
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 24);
}

/** The only programs that it runs are the teacher's own, so they need no sandbox. */
export async function sharedPage(assignment: Assignment, options: ShareOptions = {}): Promise<string> {
  const warn = warnerOf(options);
  const files = assignment.tasks.map(({ exercise }) => {
    refuseDriver(exercise);
    return taskFiles(exercise, options.language);
  });
  const settings = { ...options, seed: PRACTICE_SEED, sandbox: false };
  const tasks = await withTaskSchemes(assignment, settings, async (schemes) =>
    files.flatMap((own, index): SharedTask[] => {
      const task = schemes[index];
      if (task === undefined) return [];
      const { exercise, scheme } = task;
      const statement = statementOf(exercise, warn);
      const starter = exercise.starter?.text ?? '';
      const published = [statement.text, starter, JSON.stringify(exercise.data.generate ?? '')].join('\n');
      const { suite, heldBack } = practiceSuite(scheme.suite, published, exercise.data.inputs ?? []);
      refuseUntested(suite, exercise);
      refuseOwnFiles(suite, exercise);
      refuseModelOnPage(suite, statement.text, exercise);
      if (!suite.story && !scheme.suite.tests.some(({ isGenerated, isHidden }) => isGenerated || isHidden))
        warn(SAME_TESTS, { file: exercise.placeOf().file });
      return [
        {
          practice: { suite, heldBack, board: exercise.data.board },
          edited: { key: storageKey(assignment, suite), starter, files: own },
          description: [statement.markup, examplesView(suite)],
        },
      ];
    }),
  );
  return practicePage(assignment.title, tasks);
}
