// The exercises that a page can't serve, or could serve only by giving something away.
import { basename } from 'node:path';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { dataFilesAmong, filesNamedIn } from '../../core/exercise/data-files.js';
import type { Exercise } from '../../core/exercise/exercise.js';
import type { Suite } from '../../core/exercise/suite/suite.js';
import { textOf } from '../../core/judge/files/content.js';
import { findProgram } from '../../core/languages/entry.js';
import { InputError } from '../../core/text/errors.js';
import { quote } from '../../core/text/words.js';

export function refuseDriver({ fitting, placeOf }: Exercise): void {
  if (fitting.driver === undefined) return;
  const problem = 'a page would have to hold the driver, where any pupil could read it; test with .calls cases instead';
  throw new InputError(problem, placeOf('driver'));
}

/** A hidden case gets a criterion of its own, so an exercise may have nothing else. */
export function refuseUntested(suite: Suite, { placeOf }: Exercise): void {
  if (suite.story || suite.tests.length > 0) return;
  throw new InputError('every case is hidden, so a page could check nothing; add one that is not', placeOf('hidden'));
}

/** Pupils must hand in their own copy of a file that lies beside the model answer, and a page takes only a program. */
export function refuseOwnFiles(suite: Suite, { model, placeOf }: Exercise): void {
  const named = (findProgram(model.sources())?.sources ?? []).flatMap(({ text }) => filesNamedIn(text));
  const given = suite.tests.flatMap(({ files = [] }) => files.map(({ path }) => path));
  const needed = dataFilesAmong(model.sources()).find(
    ({ path }) =>
      !given.includes(path) && named.some((each) => !each.isOverwritten && basename(each.path) === basename(path)),
  );
  if (needed === undefined || suite.story) return;
  const problem = `the model answer reads ${quote(needed.path)}, which a page would lack; move it to files/`;
  throw new InputError(problem, placeOf('solution'));
}

function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}

/**
 * As when `starter` names the model answer's own file, a copy of it lies in `files/`, or part 2 starts from the answer to
 * part 1. `all` are the page's tasks.
 */
export function refuseModelOnPage(suite: Suite, statement: string, own: Exercise, all: readonly Exercise[]): void {
  const shown = [
    ['the starter', 'starter', suite.starter?.text ?? ''],
    ['the statement', 'statement', statement],
    ...suite.contents.map((content) => ['a data file', 'solution', textOf(fromBase64(content)) ?? ''] as const),
  ] as const;
  for (const task of all) {
    const entry = withoutSpaces(findProgram(task.model.sources())?.entry.text ?? '');
    const [what, key] = shown.find(([, , text]) => entry !== '' && withoutSpaces(text).includes(entry)) ?? [];
    if (key === undefined) continue;
    const [whose, advice] =
      task === own ? ['', ''] : [` of ${quote(task.name)}`, ', or share this task later by itself'];
    const problem = `${what} holds the whole model answer${whose}, which the page would show; take it out${advice}`;
    throw new InputError(problem, own.placeOf(key));
  }
}
