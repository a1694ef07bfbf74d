// Marks a pupil's own story on what exploring it shows, as there is no right output to compare it with.

import type { PrepareOptions } from '../backends/backend.js';
import type { Host } from '../backends/host.js';
import { type Criterion, isRun } from '../exercise/rubric.js';
import type { Thresholds } from '../explore/criteria/criteria.js';
import { exploreStory } from '../explore/explore.js';
import { type Explored, type Fault, type MappedStory, NEVER_STARTS, type StoryCriterion } from '../explore/result.js';
import { errorLines, screenOf } from '../judge/explain.js';
import type { Verdict } from '../judge/result.js';
import { review } from '../judge/review.js';
import type { SubmittedFile } from '../languages/submitted-file.js';
import { writeMarked } from '../transcript/marked.js';
import type { CriterionResult, Flag } from './result.js';
import { type Findings, notCompiled, scored, undecided, unmarked, worst } from './scoring.js';

const VERDICTS: Readonly<Record<Fault['kind'], Verdict>> = {
  crash: 'RE',
  hang: 'TLE',
  'endless-recursion': 'RE',
  'dead-end': 'WA',
  'ends-on-invalid': 'WA',
};

function resultOf(criterion: Criterion, { status, note, places, input, dialogue }: StoryCriterion): CriterionResult {
  if (status === 'met') return scored(criterion, status, { note });
  const shown = input &&
    dialogue && {
      input,
      failure: { message: note, before: screenOf(dialogue), errors: errorLines(dialogue.end) },
      transcript: writeMarked(dialogue),
    };
  if (status === 'undecided') return undecided(criterion, review('unclear-story', note), { places, ...shown });
  return scored(criterion, status, { note, places, ...shown });
}

/** A fault may cost no criterion, so each one goes to the teacher. The pupil is told of any that stops the story. */
function faultFlag({ kind, file, line, message, dialogue }: Fault): Flag {
  const problem = kind === 'crash' ? `the story crashes with ${message}` : message;
  const before = screenOf(dialogue);
  const flag = { message: `At ${file}:${line}, ${problem}.`, sample: before };
  if (kind === 'ends-on-invalid') return flag;
  const told = kind === 'crash' ? 'The story crashed.' : `At line ${line}, ${message}.`;
  const failure = { message: told, before, errors: errorLines(dialogue.end) };
  return { ...flag, fault: { failure, places: [{ file, line }] } };
}

/** Without the dialogues, which would make the class's results many times as large. */
function mapOf({ map, endings, faults }: Explored): MappedStory {
  return {
    map,
    endings: endings.map(({ title, input }) => ({ title, input })),
    faults: faults.map(({ kind, line, message, input }) => ({ kind, line, message, input })),
  };
}

function findingsIn(explored: Explored, rubric: readonly Criterion[]): Findings {
  const criteria = rubric.flatMap((criterion) => {
    const found = explored.criteria.find(({ id }) => id === criterion.id);
    return found ? resultOf(criterion, found) : [];
  });
  const verdicts = explored.faults.map(({ kind }) => VERDICTS[kind]);
  if (criteria.some(({ status }) => status === 'failed')) verdicts.push('WA');
  const flags = explored.faults.map(faultFlag);
  if (explored.notes.includes(NEVER_STARTS)) flags.push({ message: NEVER_STARTS });
  return { verdict: worst(verdicts), criteria, flags, board: explored.board, storyMap: mapOf(explored) };
}

export async function storyFindings(
  host: Host,
  files: readonly SubmittedFile[],
  criteria: readonly Criterion[],
  options: PrepareOptions,
): Promise<Findings> {
  const thresholds: Thresholds = Object.fromEntries(criteria.map(({ id, least }) => [id, least]));
  const result = await exploreStory(host, files, { ...options, thresholds });
  if (result.kind === 'explored') return findingsIn(result, criteria);
  if (result.kind === 'not-compiled') return notCompiled(criteria, result);
  return unmarked(criteria.filter(isRun), review('cannot-run', `Not judged: ${result.reason}`));
}
