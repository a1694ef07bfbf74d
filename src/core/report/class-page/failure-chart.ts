import type { MarkResult } from '../../marking/result.js';
import { type Content, html } from '../html/markup.js';
import { bar } from '../html/status.js';
import { markedRubric } from '../marks/scores.js';

/** For each criterion, how many failed it of those for whom it was decided, with the most failed first and wording last. */
export function failureChart(result: MarkResult): Content {
  const results = result.submissions
    .flatMap(({ criteria }) => criteria)
    .filter(({ status, rule }) => status !== 'undecided' && rule !== 'not-handed-in');
  const counts = markedRubric(result)
    .map(({ id, title, kind }) => {
      const decided = results.filter((criterion) => criterion.id === id);
      return {
        title,
        isWording: Number(kind === 'wording'),
        decided: decided.length,
        failed: decided.filter(({ status }) => status === 'failed').length,
      };
    })
    .filter(({ decided }) => decided > 0)
    .sort((a, b) => a.isWording - b.isWording || b.failed / b.decided - a.failed / a.decided);
  const rows = counts.map(
    ({ title, decided, failed }) =>
      html`<tr><th scope="row">${title}</th><td>${bar((100 * failed) / decided)}</td><td>${failed} of ${decided}</td></tr>`,
  );
  return (
    rows.length > 0 && html`<h2>Criteria failed most</h2><div class="card chart failed"><table>${rows}</table></div>`
  );
}
