import type { Observer } from '../../core/pseudocode/run/observer.js';
import { Tracer } from '../../core/pseudocode/trace.js';
import { html, type Markup } from '../../core/report/html/markup.js';

/** Each step fills one cell, and may add a row and a column. So this is within the tracer's limits of both. */
const MOST_STEPS = 300;

/** The trace table of a run's first steps. The run goes on after the table is full. */
export class TraceView {
  readonly observer: Observer;
  private readonly tracer: Tracer;
  private steps = 0;

  constructor(currentLine: () => number) {
    const tracer = new Tracer(currentLine);
    const step =
      <Values extends unknown[]>(write: (...values: Values) => void) =>
      (...values: Values): void => {
        if (this.steps++ < MOST_STEPS) write.apply(tracer, values);
      };
    this.tracer = tracer;
    this.observer = {
      statement: () => tracer.statement(),
      entered: () => tracer.entered(),
      set: step(tracer.set),
      tested: step(tracer.tested),
      answered: step(tracer.answered),
      printed: step(tracer.printed),
    };
  }

  markup(): Markup {
    const { headings, rows } = this.tracer.table();
    if (rows.length === 0) return html``;
    return html`<h2>Trace table</h2>
      <div class="trace" tabindex="0"><table aria-label="Trace table">
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table></div>
      ${this.steps > MOST_STEPS && html`<p class="soft">The table shows the first ${MOST_STEPS} steps.</p>`}`;
  }
}
