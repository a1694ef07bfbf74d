import type { MarkResult, Question } from '../../marking/result.js';
import { type Content, html, type Markup, separated } from '../html/markup.js';
import { terminal } from '../html/terminal.js';
import { answerLines, questionParts, taskLabel } from '../marks/questions.js';
import type { PupilLink } from './pupil-link.js';

/** A question, who waits for it, and a dialogue that shows it. */
export function questionBody(result: MarkResult, question: Question, link: PupilLink): Markup {
  return html`<h3>${taskLabel(result, question)}${questionParts(question, (phrase) => html`<code class="phrase">${phrase}</code>`)}</h3>
    <p>${separated(question.submissions.map(link), ', ')}
      ${question.hidden && html`<span class="badge undecided">hidden case</span>`}</p>
    ${terminal(question.sample)}`;
}

/** Each question, with the lines that answer it without `review` folded away. */
export function questionCards(result: MarkResult, link: PupilLink): Content {
  const cards = result.questions.map((question) => {
    const { yes, no } = answerLines(question);
    const key = question.kind === 'words' ? 'replies' : 'inputs';
    return html`<article class="card">${questionBody(result, question, link)}
      <details><summary class="soft">Or answer in decisions.yaml, under “${key}:”</summary>
        <dl class="answers"><dt>Yes</dt><dd><code>${yes}</code></dd><dt>No</dt><dd><code>${no}</code></dd></dl>
      </details>
    </article>`;
  });
  return cards.length > 0 && html`<h3 id="questions">Questions for you</h3><div class="questions">${cards}</div>`;
}
