// The questions for the teacher: those that a class raises, and those that the exercise raises by itself.

import { inputLinesOf, outputsOf, promptOf } from '../dialogue/dialogue.js';
import { typedKey } from '../exercise/inputs.js';
import { byMildness, goesBeyond, kindOfQuestion } from '../exercise/search/scope.js';
import type { Suite, SuiteTest } from '../exercise/suite/suite.js';
import { phraseKey } from '../judge/answers.js';
import { screenOf } from '../judge/explain.js';
import { groupsOf } from '../text/group-by.js';
import { byMildestInput } from './behaviour/further.js';
import type { Marked } from './mark-work.js';
import type { InputQuestion, PhraseQuestion, Question } from './result.js';

/** The same for two questions that one answer settles. */
export function questionKey(
  question: Omit<PhraseQuestion, 'submissions'> | Omit<InputQuestion, 'submissions'>,
): string {
  const { kind, printed, expected, task } = question;
  const key = kind === 'input' ? typedKey(question.typed) : `${phraseKey(printed)}\n${phraseKey(expected)}`;
  return task === undefined ? key : `${task}/${key}`;
}

/** One for each distinct phrase, with a sample that is not hidden if there is one. */
function phraseQuestions(marked: readonly Marked[]): PhraseQuestion[] {
  const asked = marked.flatMap(({ result, questions = [] }) =>
    questions.map((each) => ({ ...each, name: result.name })),
  );
  return groupsOf(asked, questionKey).map((same) => {
    const { name: _, ...question } = same.find(({ hidden }) => !hidden) ?? same[0];
    return { ...question, submissions: same.map(({ name }) => name) };
  });
}

/** One for each kind of departure, on its mildest input. A no to that settles it for everyone who waits. */
function inputQuestions(marked: readonly Marked[]): InputQuestion[] {
  const asked = marked.flatMap(({ result, differences = [] }) =>
    differences.map((each) => ({ ...each, name: result.name })),
  );
  return groupsOf(asked, ({ departures }) => kindOfQuestion(departures)).map((same) => {
    const { name: _, departures: __, ...question } = same.reduce((a, b) => (byMildestInput(b, a) < 0 ? b : a));
    return { ...question, submissions: [...new Set(same.map(({ name }) => name))] };
  });
}

export function byMostWaiting(questions: readonly Question[]): Question[] {
  return questions.toSorted((a, b) => b.submissions.length - a.submissions.length);
}

/** Those that the most pupils wait for come first. A pupil who is failed by one answer waits for no other. */
export function classQuestions(marked: readonly Marked[]): Question[] {
  return byMostWaiting([...phraseQuestions(marked), ...inputQuestions(marked)]);
}

function questionAbout({ expected }: SuiteTest): InputQuestion {
  const last = outputsOf(expected).findLast((output) => output.trim() !== promptOf(output).trim()) ?? expected.closing;
  const reply = last.slice(0, last.length - promptOf(last).length) || last;
  return {
    kind: 'input',
    typed: inputLinesOf(expected),
    printed: '',
    expected: promptOf(reply.trimEnd()),
    submissions: [],
    sample: { message: '', before: screenOf({ ...expected, closing: `${expected.closing.trimEnd()}\n` }) },
  };
}

/**
 * The inputs that a line or a mutant of the model answer needs, and that are unlike the examples. A yes to the age 65
 * settles 64 too, so the input that settles the most comes first, and those that it settles are left out.
 */
export function exerciseQuestions({ openTests }: Pick<Suite, 'openTests'>): InputQuestion[] {
  const questions: InputQuestion[] = [];
  let open = openTests.toSorted((a, b) => byMildness(a.departures ?? [], b.departures ?? []));
  const settledBy = ({ departures = [] }: SuiteTest): SuiteTest[] =>
    open.filter((other) => goesBeyond(departures, other.departures ?? []));
  while (open.length > 0) {
    const first = open.reduce((a, b) => (settledBy(b).length > settledBy(a).length ? b : a));
    const settled = settledBy(first);
    questions.push(questionAbout(first));
    open = open.filter((test) => !settled.includes(test));
  }
  return questions;
}
