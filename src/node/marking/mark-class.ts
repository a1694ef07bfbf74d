import { availableParallelism } from 'node:os';
import { warnerOf } from '../../core/engines/library.js';
import type { InputAnswer } from '../../core/exercise/inputs.js';
import type { Answer } from '../../core/judge/answers.js';
import type { SourceFile } from '../../core/languages/submitted-file.js';
import { pupilsOf, type ToolMarks } from '../../core/marking/decisions/apply-decisions.js';
import { checkDecisions, checkTasksOfAnswers } from '../../core/marking/decisions/check-decisions.js';
import { knownNamesAfter, type NamedPupil } from '../../core/marking/decisions/match-entries.js';
import { answersOf, type InTask, inputsOf, readDecisions } from '../../core/marking/decisions/read-decisions.js';
import { markEach, markResultOf } from '../../core/marking/mark-all.js';
import { decodedSources, type Marked } from '../../core/marking/mark-work.js';
import type { MarkOptions, SchemeOptions } from '../../core/marking/options.js';
import type { MarkResult } from '../../core/marking/result.js';
import type { Scheme } from '../../core/marking/scheme.js';
import { findSimilar } from '../../core/marking/similar/find-similar.js';
import type { Submission, Work } from '../../core/marking/submission.js';
import { joinTasks } from '../../core/marking/tasks/join.js';
import { markTasks } from '../../core/marking/tasks/mark-tasks.js';
import { withTaskSchemes } from '../../core/marking/tasks/task-schemes.js';
import { loadNamedAssignment } from '../exercise/named.js';
import { disk } from '../files/disk.js';
import { nodeHost } from '../host.js';
import { checksumOf, withTaskChecksums } from './checksum.js';

export interface MarkedClass extends ToolMarks {
  /** The teacher's answers about words, with which it was judged. */
  readonly answers: readonly InTask<Answer>[];
  /** And those about inputs. */
  readonly inputs: readonly InTask<InputAnswer>[];
  sourcesOf(name: string): Promise<SourceFile[]>;
}

/** How many submissions are marked at once. One more than the cores keeps them busy while a program starts. */
export function jobsOf({ jobs }: SchemeOptions): number {
  return jobs ?? availableParallelism() + 1;
}

/** The same submission, but reading it stores the checksum of its work in `checksums`. */
function noting(submission: Submission, checksums: Map<string, string>): Submission {
  const read = async (): Promise<Work> => {
    const work = await submission.read();
    checksums.set(submission.name, checksumOf(work));
    return work;
  };
  return { ...submission, read };
}

/** The pupil's files that were marked for any of these tasks. */
async function sourcesIn(submission: Submission | undefined, marks: readonly Marked[]): Promise<SourceFile[]> {
  const work = await submission?.read();
  const files = work?.kind === 'files' ? work.files : [];
  const paths = [...new Set(marks.flatMap(({ sourcePaths }) => sourcePaths))];
  return decodedSources(paths.flatMap((source) => files.filter(({ path }) => path === source)));
}

/** One task's result for the whole class. `marks` are in the order of the submissions. */
async function classResult(
  scheme: Scheme,
  submissions: readonly Submission[],
  marks: readonly Marked[],
): Promise<MarkResult> {
  const result = markResultOf(scheme, marks);
  const sourcesOf = (name: string): Promise<SourceFile[]> => {
    const index = submissions.findIndex((submission) => submission.name === name);
    return sourcesIn(submissions[index], marks.slice(index, index + 1));
  };
  return { ...result, similar: await findSimilar(nodeHost, result.submissions, sourcesOf, scheme.suite.starter) };
}

/**
 * Marks submissions that have been found at `path`. The teacher's points are checked, but not yet applied.
 * `knownNames` come from the run before.
 */
export function markClass(
  name: string,
  path: string,
  submissions: readonly Submission[],
  { knownNames = [], ...options }: MarkOptions & { readonly knownNames?: readonly NamedPupil[] },
  onMarked?: () => void,
): Promise<MarkedClass> {
  const decisions = readDecisions(disk, options.decisions, warnerOf(options));
  const [answers, inputs] = [answersOf(decisions), inputsOf(decisions)];
  const assignment = loadNamedAssignment(name, warnerOf(options));
  checkTasksOfAnswers(decisions, assignment.hasTasks ? assignment.tasks.map(({ id }) => id) : []);
  return withTaskSchemes(
    assignment,
    { ...options, answers, inputs, hidden: [path], dropsRoot: true },
    async (tasks) => {
      const joined = (results: readonly MarkResult[], marks: readonly (readonly Marked[])[]): MarkResult =>
        joinTasks(assignment, results, marks);
      const { rubric } = joined(
        tasks.map(({ scheme }) => markResultOf(scheme, [])),
        [],
      );
      checkDecisions(decisions, submissions, knownNames, rubric);
      const checksums = new Map<string, string>();
      const marked = await markEach(submissions, jobsOf(options), (submission) =>
        markTasks(noting(submission, checksums), tasks, assignment.hasTasks).finally(onMarked),
      );
      const results: MarkResult[] = [];
      for (const [index, { scheme }] of tasks.entries()) {
        const marks = marked.flatMap((each) => each[index] ?? []);
        results.push(await classResult(scheme, submissions, marks));
      }
      const marks = {
        result: await withTaskChecksums(joined(results, marked), submissions),
        checksums: submissions.map(({ name }) => checksums.get(name) ?? ''),
      };
      const sourcesOf = (pupil: string): Promise<SourceFile[]> => {
        const index = submissions.findIndex((submission) => submission.name === pupil);
        return sourcesIn(submissions[index], marked[index] ?? []);
      };
      return {
        ...marks,
        knownNames: knownNamesAfter(decisions, pupilsOf(marks), knownNames),
        answers,
        inputs,
        sourcesOf,
      };
    },
  );
}
