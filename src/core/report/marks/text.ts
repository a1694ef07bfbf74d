import type { MarkResult, Question, SubmissionResult } from '../../marking/result.js';
import { partsOf } from '../../marking/tasks/split.js';
import { groupsOf } from '../../text/group-by.js';
import { quote, visible } from '../../text/words.js';
import { type Colours, failureLines } from '../failure-text.js';
import { diagnosisSentence } from '../faults/fault-words.js';
import { resultForPupils } from '../pupil-view.js';
import { boardNotes, wasmNotes } from '../runtime.js';
import { unreachedText } from '../strength.js';
import { teachersPoints } from './criterion-text.js';
import { flagsOf } from './flags.js';
import { answerLines, questionSentence, taskLabel } from './questions.js';
import { REMARK_HEADING, UNSANDBOXED, wordingRemark } from './scores.js';
import { marksTable } from './table.js';

const LONGEST_COMMENT = 60;
const MOST_DRAWN_LINES = 4;

/** Why each criterion was failed, with a reason or an error that several share given once. */
function reasons({ criteria }: SubmissionResult, paint: Colours): string[] {
  const failed = criteria.filter(({ status }) => status === 'failed');
  const faults = failed.map(({ id, note, failure, diagnosis }) => {
    const cause = diagnosis && visible(diagnosisSentence(diagnosis));
    const lines = [...(note ? [visible(note)] : []), ...(failure ? failureLines(failure, paint) : [])];
    return { id, cause, text: [...lines, ...(cause ? [cause] : [])].map((line) => `  ${line}`).join('\n') };
  });
  return groupsOf(faults, ({ cause, text }) => cause ?? text).flatMap((same) => [
    '',
    `${paint.red('✗')} ${paint.bold(visible(same.map(({ id }) => id).join(', ')))}`,
    same[0].text,
  ]);
}

function remarkLines(result: MarkResult, submission: SubmissionResult, paint: Colours): string[] {
  const { note = '', failure } = wordingRemark(result, submission) ?? {};
  const lines = failure ? [note, ...failureLines(failure, paint)] : [];
  return failure ? ['', paint.bold(REMARK_HEADING), ...lines.map((line) => `  ${line}`)] : [];
}

function questionLines(question: Question, label: string, paint: Colours): string[] {
  const names = visible(question.submissions.join(', '));
  if (question.hidden) return [`A question about a hidden case is on the class page and in the JSON. For: ${names}`];
  const [, ...dialogue] = failureLines(question.sample, paint);
  const details = [...(names === '' ? [] : [`For: ${names}`]), ...dialogue];
  return [visible(label) + questionSentence(question), ...details.map((line) => `  ${line}`)];
}

function questionsPart(result: MarkResult, paint: Colours): string[] {
  const lines = result.questions.flatMap((question) => [
    ...questionLines(question, taskLabel(result, question), paint).map((line) => `  ${line}`),
    '',
  ]);
  return lines.length === 0 ? [] : ['', paint.bold('Questions for you'), ...lines.slice(0, -1)];
}

function decisionsPart({ submissions }: MarkResult, paint: Colours): string[] {
  const lines = submissions.flatMap((submission) => {
    const { name } = submission;
    const comment = submission.comment?.replace(/\s+/g, ' ');
    const parts = [...teachersPoints(submission), ...(comment ? [quote(comment, LONGEST_COMMENT)] : [])];
    return parts.length === 0 ? [] : `  ${visible(`${name}: ${parts.join(', ')}`)}`;
  });
  return lines.length === 0 ? [] : ['', paint.bold('Your decisions'), ...lines];
}

function drawnPart(sentences: readonly string[], paint: Colours): string[] {
  const more = sentences.length - MOST_DRAWN_LINES;
  const lines =
    more > 1 ? [...sentences.slice(0, MOST_DRAWN_LINES), `And ${more} more, on the class page.`] : sentences;
  return lines.length === 0 ? [] : ['', paint.bold('Drawn tests'), ...lines.map((line) => `  ${visible(line)}`)];
}

/** A table of pupils by criteria, and what needs the teacher's eye. One submission alone also gets its reasons. */
export function marksText(marks: MarkResult, paint: Colours): string {
  // Pupils may read this in their own CI.
  const result = resultForPupils(marks);
  const { submissions, sandboxed, drawnFrom } = result;
  const flags = submissions.flatMap((submission) =>
    flagsOf(result, submission).map(({ message }) => `  ${visible(`${submission.name}: ${message}`)}`),
  );
  const unreached = unreachedText(marks);
  return [
    ...(unreached ? [paint.yellow(visible(unreached)), ''] : []),
    ...marksTable(marks, paint),
    ...(submissions.length === 1
      ? submissions.flatMap((only) => [
          ...reasons(only, paint),
          ...partsOf(result, only).flatMap((part) => remarkLines(part.result, part.submission, paint)),
        ])
      : []),
    ...questionsPart(result, paint),
    ...decisionsPart(result, paint),
    ...(flags.length > 0 ? ['', paint.bold('For your eye'), ...flags] : []),
    ...drawnPart(drawnFrom, paint),
    ...[...wasmNotes(submissions), ...boardNotes(submissions).map(visible)].flatMap((note) => ['', note]),
    ...(sandboxed ? [] : ['', UNSANDBOXED]),
    '',
  ].join('\n');
}

/** The exercise's own questions, as `verify` lists them. */
export function ownQuestionsText(questions: readonly Question[], paint: Colours): string {
  const lines = questions.flatMap((question) => {
    const { yes, no } = answerLines(question);
    return [
      ...[...questionLines(question, '', paint), `  Yes:  ${yes}`, `  No:   ${no}`].map((line) => `  ${line}`),
      '',
    ];
  });
  const advice =
    'Until you answer, a pupil who differs there waits. Run this in a terminal, or copy a line into exercise.yaml, under "inputs:".';
  return [paint.bold('Questions for you'), ...lines, `  ${advice}`, ''].join('\n');
}
