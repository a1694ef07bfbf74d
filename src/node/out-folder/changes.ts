// Who is new, changed or gone since the last run into an out folder.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pupilsOf, type ToolMarks } from '../../core/marking/decisions/apply-decisions.js';
import type { NamedPupil } from '../../core/marking/decisions/match-entries.js';
import type { MarkResult, SubmissionResult } from '../../core/marking/result.js';
import { partialScore, points } from '../../core/report/marks/scores.js';
import { isOurs, readManifest } from './manifest.js';
import { RESULTS } from './marks.js';
import type { MarkingRun } from './saved-run.js';

const LAST_RUN = 'since the last run';
const EARLIER_RUN = 'in an earlier run';

/** The final marks of the last run, unless they have been edited. Every version has written the fields used here. */
function earlierResult(folder: string): MarkResult | undefined {
  if (!isOurs(folder, RESULTS, readManifest(folder))) return undefined;
  const result: Partial<MarkResult> = JSON.parse(readFileSync(join(folder, RESULTS), 'utf8'));
  return result.submissions && result.rubric ? (result as MarkResult) : undefined;
}

function markWords(result: MarkResult, submission: SubmissionResult): string {
  const { score, maxScore } = submission;
  return maxScore === 0 ? 'no mark' : (partialScore(result, submission) ?? `${points(score)}/${points(maxScore)}`);
}

/** One pupil's part in one run. */
interface PupilInRun extends NamedPupil {
  readonly mark: string;
}

/** The pupils of a result, each with the checksum of the work if `saved` has it. */
function pupilsIn(result: MarkResult, saved: ToolMarks | undefined): PupilInRun[] {
  const checksums = new Map(saved && pupilsOf(saved).map(({ name, work }) => [name, work]));
  return result.submissions.map((submission) => {
    const { name, id } = submission;
    return { name, id, work: checksums.get(name), mark: markWords(result, submission) };
  });
}

/**
 * The same pupil in the last run. The id decides, since `Sam Lee` becomes `Sam Lee (11)` when a namesake hands in. The
 * name decides if either has no id, or if several submissions share it.
 */
function inLastRun(
  { name, id }: PupilInRun,
  current: readonly PupilInRun[],
  last: readonly PupilInRun[],
): PupilInRun | undefined {
  const hasId = (other: PupilInRun): boolean => id !== undefined && other.id === id;
  if ([current, last].every((pupils) => pupils.filter(hasId).length === 1)) return last.find(hasId);
  return last.find((other) => other.name === name && (id === undefined || other.id === undefined || hasId(other)));
}

function sentences(what: string, pupils: readonly string[]): string[] {
  return pupils.length === 0 ? [] : [`${what} ${LAST_RUN}: ${pupils.join('; ')}.`];
}

/** Without the saved run's checksums, only the marks can be compared. */
function latestChanges(folder: string, before: ToolMarks | undefined, now: ToolMarks): string[] {
  const earlier = earlierResult(folder);
  if (earlier?.exercise !== now.result.exercise) return [];
  const [last, current] = [pupilsIn(earlier, before), pupilsIn(now.result, now)];
  const [added, changed, remarked]: [string[], string[], string[]] = [[], [], []];
  const gone = new Set(last);
  for (const pupil of current) {
    const was = inLastRun(pupil, current, last);
    if (was === undefined) {
      added.push(pupil.name);
      continue;
    }
    gone.delete(was);
    const withOldMark = `${pupil.name} (had ${was.mark})`;
    if (was.work !== undefined && was.work !== pupil.work) changed.push(withOldMark);
    if (was.work === undefined && was.mark !== pupil.mark) remarked.push(withOldMark);
  }
  const goneWithMarks = [...gone].map(({ name, mark }) => `${name} (had ${mark})`);
  return [
    ...sentences('New', added),
    ...sentences('Changed work', changed),
    ...sentences('Another mark', remarked),
    ...sentences('Gone', goneWithMarks),
  ];
}

/** Sentences for the teacher. Those of the saved run `before` stay, until `review` has shown them to her. */
export function changesSince(folder: string, before: MarkingRun | undefined, now: ToolMarks): string[] {
  const latest = latestChanges(folder, before, now);
  const isKept = before?.result.exercise === now.result.exercise && !before.areChangesSeen;
  const unseen = isKept ? before.changes.filter((each) => each.includes(LAST_RUN) || each.includes(EARLIER_RUN)) : [];
  return [...latest, ...unseen.map((each) => (latest.length > 0 ? each.replace(LAST_RUN, EARLIER_RUN) : each))];
}
