import { titleOf } from '../../marking/open-criteria.js';
import type { CriterionResult, MarkResult } from '../../marking/result.js';
import { InputError } from '../../text/errors.js';
import { visible } from '../../text/words.js';
import { NEXT_HEADING, nextSteps } from '../faults/next-steps.js';
import { jsonOf } from '../json.js';
import { submissionForPupil } from '../pupil-view.js';
import { criterionText } from './criterion-text.js';
import {
  hintFor,
  markedCriteria,
  partialScore,
  percentOf,
  points,
  REMARK_HEADING,
  UNSANDBOXED,
  wordingRemark,
} from './scores.js';

const NO_SCORE = 'This could not be marked in full, so it has no score yet. Your teacher will look at it.';

interface GradescopeTest {
  readonly name: string;
  readonly status?: 'passed' | 'failed';
  readonly score?: number;
  readonly max_score?: number;
  readonly output: string;
  readonly output_format: 'text';
  readonly visibility: 'visible';
}

function testOf(result: MarkResult, criterion: CriterionResult, hasScore: boolean): GradescopeTest {
  const { id, status, score, maxScore } = criterion;
  const name = titleOf(result, id);
  const hint = hintFor(result, criterion);
  const output = criterionText(criterion) + (hint ? `\nHint: ${hint}` : '');
  const shown = { output_format: 'text', visibility: 'visible' } as const;
  if (status === 'undecided') return { name, output: `Left for your teacher.\n${output}`.trimEnd(), ...shown };
  const scores = hasScore ? { score: points(score), max_score: points(maxScore) } : {};
  return { name, status: status === 'met' ? 'passed' : 'failed', ...scores, output, ...shown };
}

/**
 * Gradescope's `results.json` for the one submission. Gradescope has no "undecided", and would add up any scores that
 * it found, so a submission that is only partly marked gets none at all.
 */
export function gradescopeJson(result: MarkResult): string {
  const [submission, ...others] = result.submissions.map(submissionForPupil);
  if (submission === undefined || others.length > 0) {
    throw new InputError(`the gradescope format is for one submission, not ${result.submissions.length}; add --single`);
  }
  const hasScore = percentOf(result, submission) !== undefined;
  const partial = partialScore(result, submission);
  const unfinished = partial === undefined ? NO_SCORE : `Points: ${partial}. ${NO_SCORE}`;
  const summary = hasScore ? `Score: ${points(submission.score)} of ${points(submission.maxScore)}.` : unfinished;
  const remark = wordingRemark(result, submission);
  const steps = result.submissions.flatMap((marks) => nextSteps(result, marks));
  const document = {
    ...(hasScore ? { score: points(submission.score) } : {}),
    output: [
      summary,
      submission.comment,
      steps.length > 0 && [`${NEXT_HEADING}:`, ...steps.map((step) => `- ${visible(step)}`)].join('\n'),
      remark && `${REMARK_HEADING}\n${criterionText(remark)}`,
      !result.sandboxed && UNSANDBOXED,
    ]
      .filter(Boolean)
      .join('\n'),
    output_format: 'text',
    tests: markedCriteria(result, submission).map((criterion) => testOf(result, criterion, hasScore)),
  };
  return jsonOf(document);
}
