import { isRemark } from '../../exercise/rubric.js';
import { phraseKey } from '../../judge/answers.js';
import { InputError } from '../../text/errors.js';
import { nearMiss, suggestion } from '../../text/near-miss.js';
import { alternatives, quote } from '../../text/words.js';
import type { CriterionSummary } from '../result.js';
import { findNamed, idInName, type NamedPupil, namesakesOf, quotedName } from './match-entries.js';
import type { Decisions } from './read-decisions.js';

/** The pupil whose name this nearly is: `Ada Okafor` for `Ada Okafer`, for `Ada` and for `Okafor, Ada`. But `pupil2` is not nearly `pupil1`. */
function likelyName(written: string, pupils: readonly NamedPupil[]): string | undefined {
  const unnumbered = (name: string): string => name.replace(/\d+/g, '#');
  const names = pupils.map(({ name }) => name).filter((name) => unnumbered(name) !== unnumbered(written));
  const wordsOf = (name: string): string[] => phraseKey(name).split(' ');
  const hasWords = (name: string): boolean => wordsOf(written).every((word) => wordsOf(name).includes(word));
  return nearMiss(written, names) ?? names.find(hasWords);
}

/**
 * Refuses a misspelt name, an unknown criterion or points out of range, at its line. A name that is not in the class is
 * accepted if an earlier run had it (`known`), or if its entry has an id or a checksum: that pupil may have left.
 */
export function checkDecisions(
  { data, placeOf }: Decisions,
  pupils: readonly NamedPupil[],
  known: readonly NamedPupil[],
  rubric: readonly CriterionSummary[],
): void {
  const ids = rubric.map(({ id }) => id);
  for (const [name, { criteria = {}, id: pupilId, work }] of Object.entries(data.submissions ?? {})) {
    const isSomeone =
      (pupilId ?? idInName(name) ?? work ?? findNamed(known, name) ?? namesakesOf(name, pupils)[0]) !== undefined;
    const likely = isSomeone ? undefined : likelyName(name, pupils);
    if (likely !== undefined) {
      const problem = `no submission is named ${quotedName(name)}; did you mean ${quotedName(likely)}?`;
      throw new InputError(problem, placeOf('submissions', name));
    }
    for (const [id, given] of Object.entries(criteria)) {
      const place = placeOf('submissions', name, 'criteria', id);
      const most = rubric.find((criterion) => criterion.id === id)?.points;
      if (most === undefined) {
        const advice = suggestion(id, ids, `use ${alternatives(ids)}`);
        throw new InputError(`${quote(id)} is no criterion of this exercise; ${advice}`, place);
      }
      // Points for a remark are not applied, and the teacher is warned.
      if (isRemark(rubric.find((criterion) => criterion.id === id))) continue;
      if (given < 0 || given > most)
        throw new InputError(`${given} is out of range for ${quote(id)}; give from 0 to ${most} points`, place);
    }
  }
}

/** Refuses an answer that names no task where there are several, or one that is not among them. */
export function checkTasksOfAnswers({ data, placeOf }: Decisions, tasks: readonly string[]): void {
  for (const key of ['replies', 'inputs'] as const) {
    for (const [index, { task }] of (data[key] ?? []).entries()) {
      if (task === undefined ? tasks.length === 0 : tasks.includes(task)) continue;
      const advice = tasks.length === 0 ? 'remove "task"' : `give it "task:" with ${alternatives(tasks)}`;
      const problem = task === undefined ? 'this answer names no task' : `there is no task ${quote(task)}`;
      throw new InputError(`${problem}; ${advice}`, placeOf(key, index));
    }
  }
}
