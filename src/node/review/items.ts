// The questions and pupils that the teacher can look at, in the order in which they are shown.

import { type InputAnswer, typedKey } from '../../core/exercise/inputs.js';
import { type Answer, isAccepted, phraseKey } from '../../core/judge/answers.js';
import { questionKey } from '../../core/marking/class-questions.js';
import { pupilsOf } from '../../core/marking/decisions/apply-decisions.js';
import { type EntryMatch, matchEntries } from '../../core/marking/decisions/match-entries.js';
import { isEmptyDecision, splitByWork } from '../../core/marking/decisions/outdated.js';
import {
  aboutTask,
  answersOf,
  type InTask,
  inputsOf,
  nameKey,
  type PupilDecision,
} from '../../core/marking/decisions/read-decisions.js';
import { begunCriteria, openCriteria, summaryOf } from '../../core/marking/open-criteria.js';
import type { InputQuestion, PhraseQuestion, Question, SubmissionResult } from '../../core/marking/result.js';
import { flagsOf } from '../../core/report/marks/flags.js';
import { digest } from '../out-folder/manifest.js';
import type { ReviewState } from './state.js';

const ID_DIGITS = 16;

export const GROUPS = ['questions', 'undecided', 'flagged', 'others'] as const;

interface Listed {
  /** Stays the same from one run to the next. */
  readonly id: string;
  /** Decided by the tool's marks, and not the teacher's, so that an item keeps its place when she decides it. */
  readonly group: (typeof GROUPS)[number];
  readonly needsHer: boolean;
}

export interface QuestionItem extends Listed {
  readonly kind: 'question';
  readonly question: PhraseQuestion;
  /** All that she has said about the printed phrase. */
  readonly answers: readonly Answer[];
  readonly answer: 'yes' | 'no' | undefined;
}

export interface InputItem extends Listed {
  readonly kind: 'input';
  readonly question: InputQuestion;
  readonly answer: 'yes' | 'no' | undefined;
}

export interface PupilItem extends Listed {
  readonly kind: 'pupil';
  /** With her decisions applied. */
  readonly submission: SubmissionResult;
  readonly entry: PupilDecision;
  /** The name under which the entry is saved. It may be one that the pupil had in an earlier report. */
  readonly entryName: string;
  readonly checksum: string;
  readonly isOutdated: boolean;
}

export type ReviewItem = QuestionItem | InputItem | PupilItem;

export function pupilId(name: string): string {
  return digest(`pupil ${name}`).slice(0, ID_DIGITS);
}

function questionId(key: string): string {
  return digest(`question ${key}`).slice(0, ID_DIGITS);
}

function answerTo({ typed, task }: InputQuestion, answers: readonly InTask<InputAnswer>[]): InputItem['answer'] {
  const counts = aboutTask(task, answers).findLast((answer) => typedKey(answer.typed) === typedKey(typed))?.counts;
  return counts === undefined ? undefined : counts ? 'yes' : 'no';
}

function questionItems({ run, decisions, result }: ReviewState): (QuestionItem | InputItem)[] {
  const [raised, open] = [run.result, result].map(({ questions }) => new Set(questions.map(questionKey)));
  return run.asked.flatMap((question): QuestionItem | InputItem | [] => {
    const key = questionKey(question);
    if (question.kind === 'input') {
      const [answer, before] = [answerTo(question, inputsOf(decisions)), answerTo(question, run.inputs)];
      if (!raised?.has(key) && answer === undefined && before === undefined) return [];
      const needsHer = answer === undefined && (open?.has(key) === true || before !== undefined);
      return { kind: 'input', id: questionId(key), group: 'questions', needsHer, question, answer };
    }
    const isAbout = ({ printed }: Answer): boolean => phraseKey(printed) === phraseKey(question.printed);
    const [answers, earlier] = [
      aboutTask(question.task, answersOf(decisions)).filter(isAbout),
      aboutTask(question.task, run.answers).filter(isAbout),
    ];
    if (!raised?.has(key) && answers.length === 0 && earlier.length === 0) return [];
    const pair = { printed: question.printed, means: question.expected };
    const isYes = isAccepted(pair, answers);
    const answer = isYes === undefined ? undefined : isYes ? 'yes' : 'no';
    // An answer that she has just taken back is open at once, without waiting for the class to be marked again.
    const needsHer = answer === undefined && (open?.has(key) === true || isAccepted(pair, earlier) !== undefined);
    return { kind: 'question', id: questionId(key), group: 'questions', needsHer, question, answers, answer };
  });
}

/** The report's name for the pupil, with the id added if someone else's entry has that name. */
function freeName({ name, id }: SubmissionResult, matches: readonly EntryMatch[]): string {
  const taken = new Set(matches.map((match) => nameKey(match.name)));
  let free = id !== undefined && taken.has(nameKey(name)) ? `${name} (${id})` : name;
  for (let number = 2; taken.has(nameKey(free)); number++) free = `${name} (${number})`;
  return free;
}

function pupilItems(state: ReviewState, questions: readonly Question[]): PupilItem[] {
  const { run, decisions, result } = state;
  const [matches, begun] = [matchEntries(decisions, pupilsOf(run), run.knownNames), begunCriteria(result)];
  return result.submissions.map((submission, index): PupilItem => {
    const { name, criteria } = submission;
    const own = matches.find(({ owner }) => owner?.name === name);
    const entry = own?.entry ?? {};
    const checksum = run.checksums[index] ?? '';
    const outdated = !isEmptyDecision(splitByWork(entry, submission, checksum).outdated);
    const wasOpen = openCriteria(result, run.result.submissions[index] ?? submission).length > 0;
    const waitsIn = questions.filter(({ submissions }) => submissions.includes(name)).map(({ task }) => task);
    const isOpen = openCriteria(result, submission).some(({ id }) => !waitsIn.includes(summaryOf(result, id)?.task));
    const isBehind = criteria.some(({ id, status }) => status === 'undecided' && begun.includes(id));
    return {
      kind: 'pupil',
      id: pupilId(name),
      group: wasOpen || outdated ? 'undecided' : flagsOf(result, submission).length > 0 ? 'flagged' : 'others',
      needsHer: isOpen || outdated || isBehind,
      submission,
      entry,
      entryName: own?.name ?? freeName(submission, matches),
      checksum,
      isOutdated: outdated,
    };
  });
}

/** All the items. A task that waits for a question needs no attention, provided the class can be marked again. */
export function itemsOf(state: ReviewState, canMark = true): ReviewItem[] {
  const items = [...questionItems(state), ...pupilItems(state, canMark ? state.result.questions : [])];
  return GROUPS.flatMap((group) => items.filter((item) => item.group === group));
}

/**
 * The item to show after this one: the next that needs the teacher. If none does, it is the summary, unless she is
 * reading through the rest of the class.
 */
export function itemAfter(items: readonly ReviewItem[], id: string | undefined): ReviewItem | undefined {
  const index = items.findIndex((item) => item.id === id);
  const next = [...items.slice(index + 1), ...items.slice(0, Math.max(0, index))].find(({ needsHer }) => needsHer);
  const isReading = items[index]?.group === 'flagged' || items[index]?.group === 'others';
  return next ?? (isReading ? items[index + 1] : undefined);
}
