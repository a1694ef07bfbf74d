// Makes the page on which pupils run and check their own work.
import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import { warnerOf } from '../../core/engines/library.js';
import type { Assignment } from '../../core/exercise/assignment.js';
import type { SchemeOptions } from '../../core/marking/options.js';
import { withTaskSchemes } from '../../core/marking/tasks/task-schemes.js';
import { examplesView } from '../../core/share/examples.js';
import { asksMore } from '../../core/share/keep-back.js';
import { type PageLanguage, PRACTICE_SEED } from '../../core/share/practice.js';
import { practiceSuite } from '../../core/share/practice-suite.js';
import { packageFile } from '../files/package-files.js';
import { isWithin, realPlace } from '../out-folder/places.js';
import { practicePage, type SharedTask } from './practice-page.js';
import { refuseDriver, refuseModelOnPage, refuseOwnFiles, refuseUntested } from './refusals.js';
import { statementOf } from './statement.js';
import { taskFiles } from './task-files.js';

const SAME_TESTS =
  'the page has every test that you mark by, so a pupil could copy their answers; add a hidden case, or see why "questjudge verify" generates no others';

export interface ShareOptions extends Pick<SchemeOptions, 'onWarning' | 'backend'> {
  readonly language?: PageLanguage | undefined;
}

/**
 * Work is kept by where the exercise is, so that no edit hides it, and `week1/task1` is apart from `week2/task1`. A
 * built-in goes by its name, since an upgrade may move it.
 */
function storageKey({ folder }: Assignment, task: string): string {
  const [place, builtIns] = [realPlace(folder), realPlace(packageFile('fixtures'))];
  const identity = [isWithin(place, builtIns) ? relative(builtIns, place) : place, task];
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 24);
}

/** The only programs that it runs are the teacher's own, so they need no sandbox. */
export async function sharedPage(assignment: Assignment, options: ShareOptions = {}): Promise<string> {
  const warn = warnerOf(options);
  const exercises = assignment.tasks.map(({ exercise }) => exercise);
  const given = exercises.map((exercise) => {
    refuseDriver(exercise);
    return { files: taskFiles(exercise, options.language), statement: statementOf(exercise, warn) };
  });
  const marking = await withTaskSchemes(assignment, { ...options, sandbox: false }, async (schemes) =>
    schemes.map(({ scheme }) => scheme.suite.tests),
  );
  // The teacher has had the exercise's warnings once.
  const settings = { ...options, seed: PRACTICE_SEED, sandbox: false, onWarning: () => {} };
  const tasks = await withTaskSchemes(assignment, settings, async (schemes) =>
    given.flatMap(({ files, statement }, index): SharedTask[] => {
      const [task, marked = []] = [schemes[index], marking[index]];
      if (task === undefined) return [];
      const { exercise, scheme } = task;
      const starter = exercise.starter?.text ?? '';
      const published = [statement.text, starter, JSON.stringify(exercise.data.generate ?? '')].join('\n');
      const { suite, heldBack } = practiceSuite(scheme.suite, marked, published, exercise.data.inputs ?? []);
      refuseUntested(suite, exercise);
      refuseOwnFiles(suite, exercise);
      refuseModelOnPage(suite, statement.text, exercise, exercises);
      if (!suite.story && !asksMore(marked, suite.tests)) warn(SAME_TESTS, { file: exercise.placeOf().file });
      return [
        {
          practice: { suite, heldBack, board: exercise.data.board },
          edited: { key: storageKey(assignment, task.id), starter, files },
          description: [statement.markup, examplesView(suite)],
        },
      ];
    }),
  );
  return practicePage(assignment.title, tasks);
}
