import { questionBody } from '../../../core/report/class-page/questions.js';
import { html, type Markup } from '../../../core/report/html/markup.js';
import { type InputItem, pupilId, type QuestionItem } from '../items.js';
import { addressOf, type View } from './frame.js';

function link(name: string): Markup {
  return html`<a href="${addressOf({ id: pupilId(name) })}"><bdi>${name}</bdi></a>`;
}

const WORDS = {
  words: {
    title: 'A question about words',
    yes: 'It means the same',
    no: "It doesn't",
    reach: 'Your answer holds for everyone who prints this for the same reply, late work included.',
  },
  input: {
    title: 'A question about an input',
    yes: 'The task covers it',
    no: "It doesn't",
    reach:
      'Yes makes it an example, and fails those who differ on it. No rules out inputs that depart from the examples in this way, as far or further.',
  },
};

export function questionPart({ question, answer }: QuestionItem | InputItem, { state }: View): Markup {
  const { title, yes, no, reach } = WORDS[question.kind];
  const choice = (value: 'yes' | 'no', words: string): Markup =>
    html`<button data-key="${value[0]}" data-action="answer" value="${value}" aria-pressed="${String(answer === value)}">
      <kbd>${value[0]?.toUpperCase()}</kbd> ${words}</button>`;
  return html`<h1>${title}</h1>
    <article class="card question">${questionBody(state.result, question, link)}
      <p class="choices">${choice('yes', yes)} ${choice('no', no)}
        ${answer !== undefined && html`<button data-action="answer" value="none">Take my answer back</button>`}</p>
      <p class="soft">${reach}</p>
    </article>`;
}
