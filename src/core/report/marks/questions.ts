// The words in which the class's questions are put, in the terminal and on the pages.
import type { InputQuestion, MarkResult, PhraseQuestion, Question } from '../../marking/result.js';
import { withTaskTitle } from '../../marking/tasks/split.js';
import { clip, counted, visible } from '../../text/words.js';

const MOST_LINES_SHOWN = 8;
const LONGEST_LINE = 60;

type Shower<Part> = (phrase: string) => Part;

function phraseParts<Part>({ printed, expected, submissions }: PhraseQuestion, shown: Shower<Part>): (string | Part)[] {
  const phrase = (text: string): string | Part => (text === '' ? 'nothing' : shown(text));
  const subject = `${counted(submissions.length, 'pupil')} ${submissions.length === 1 ? 'prints' : 'print'} `;
  const ask = printed === '' || expected === '' ? 'Is that right too?' : 'Does it mean that?';
  const key = `${printed}${expected}`.includes('#') ? ' (# stands for what varies.)' : '';
  return [subject, phrase(printed), ' where yours prints ', phrase(expected), `. ${ask}${key}`];
}

/** The typed lines in a sentence. Of a long input only the first few are shown, with the number of all of them. */
export function typedParts<Part>(typed: readonly string[], shown: Shower<Part>): (string | Part)[] {
  const lines = typed.slice(0, MOST_LINES_SHOWN).flatMap((line, index) => {
    const length = [...line].length > LONGEST_LINE ? [` (${[...line].length} characters)`] : [];
    return [...(index > 0 ? [', '] : []), line === '' ? 'an empty line' : shown(clip(line, LONGEST_LINE)), ...length];
  });
  return typed.length > MOST_LINES_SHOWN ? [...lines, ` and so on (${typed.length} lines)`] : lines;
}

function inputParts<Part>(
  { typed, printed, expected, submissions }: InputQuestion,
  shown: Shower<Part>,
): (string | Part)[] {
  const phrase = (text: string): string | Part => (text === '' ? 'nothing' : shown(text));
  const ask = ['Does the task cover typing ', ...typedParts(typed, shown), '?'];
  if (submissions.length === 0) return ask;
  const who =
    submissions.length === 1
      ? '1 pupil gives '
      : `${submissions.length} pupils differ there or further out. One gives `;
  return [...ask, ' Yours prints ', phrase(expected), ', and ', who, phrase(printed), '.'];
}

/** The question as a list of parts. `shown` sets a phrase apart from the sentence round it. */
export function questionParts<Part>(question: Question, shown: Shower<Part>): (string | Part)[] {
  return question.kind === 'words' ? phraseParts(question, shown) : inputParts(question, shown);
}

/** The question as a terminal shows it. */
export function questionSentence(question: Question): string {
  return questionParts(question, (phrase) => `\`${visible(phrase)}\``).join('');
}

/** The items of `replies` or `inputs` that answer it. YAML reads JSON's quoting, and the escapes that `visible` writes. */
export function answerLines(question: Question): { yes: string; no: string } {
  const task = question.task === undefined ? '' : `task: ${JSON.stringify(question.task)}, `;
  const line = (isYes: boolean): string =>
    question.kind === 'words'
      ? `- { ${task}printed: ${JSON.stringify(question.printed)}, ${isYes ? 'means' : 'not'}: ${JSON.stringify(question.expected)} }`
      : `- { ${task}typed: [${question.typed.map((each) => JSON.stringify(each)).join(', ')}], counts: ${isYes} }`;
  return { yes: visible(line(true)), no: visible(line(false)) };
}

/** `Wages: `, before something that is about one of several tasks. */
export function taskLabel({ tasks }: Pick<MarkResult, 'tasks'>, { task }: { readonly task?: string }): string {
  const summary = tasks?.find(({ id }) => id === task);
  return summary ? withTaskTitle(summary, '') : '';
}
