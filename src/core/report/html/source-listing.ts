import type { SourceFile, SourcePlace } from '../../languages/submitted-file.js';
import { clip, counted } from '../../text/words.js';
import { type Content, html, type Markup, separated } from './markup.js';

const MAX_LINES = 3000;
const MAX_LINE_LENGTH = 1000;
/** A deeper indent would leave a phone no room for the rest of a wrapped line. */
const MAX_INDENT = 16;

/** A line of source to mark, and the note to show under it. */
export interface ListingNote extends SourcePlace {
  readonly text: string;
}

function anchor(sources: readonly SourceFile[], { file, line }: SourcePlace): string | undefined {
  const index = sources.findIndex(({ path }) => path === file);
  return index < 0 || line > MAX_LINES ? undefined : `file-${index + 1}-line-${line}`;
}

/** Where to look, with links into the listings. */
export function placeLinks(sources: readonly SourceFile[], places: readonly SourcePlace[]): Content {
  const files = [...new Set(places.map(({ file }) => file))].map((file) => {
    const lines = [...new Set(places.filter((place) => place.file === file).map(({ line }) => line))];
    const links = lines.map((line) => {
      const id = anchor(sources, { file, line });
      return id === undefined ? line : html`<a href="#${id}">${line}</a>`;
    });
    return html`<bdi>${file}</bdi>, ${lines.length === 1 ? 'line' : 'lines'} ${separated(links, ', ')}`;
  });
  return files.length > 0 && html`<p>Look at ${separated(files, '; ')}.</p>`;
}

interface QuotedLine {
  readonly line: number;
  readonly text: string;
}

/** The text at each place that the sources have. */
export function linesAt(sources: readonly SourceFile[], places: readonly SourcePlace[]): QuotedLine[] {
  return places.flatMap(({ file, line }) => {
    const text = sources.find(({ path }) => path === file)?.text.split(/\r\n|\r|\n/, line)[line - 1];
    return text === undefined ? [] : { line, text };
  });
}

/** A line of source, with the width of its indent, so that what wraps can start further in than it does. */
export function sourceLine(text: string): Markup {
  const blanks = /^[ \t]*/.exec(text.slice(0, MAX_INDENT))?.[0] ?? '';
  const indent = Math.min(blanks.replace(/ {0,3}\t| {4}/g, '    ').length, MAX_INDENT);
  return html`<code${indent > 0 && html` style="--indent:${indent}ch"`}>${clip(text, MAX_LINE_LENGTH)}</code>`;
}

/** Some lines of source, out of their file. */
export function numberedLines(lines: readonly QuotedLine[]): Markup {
  const rows = lines.map(({ line, text }) => html`<div data-line="${line}">${sourceLine(text)}</div>`);
  return html`<div class="source">${rows}</div>`;
}

/** Each file with its lines numbered, and the remarks under theirs. */
export function sourceListings(sources: readonly SourceFile[], remarks: readonly ListingNote[]): Markup[] {
  return sources.map(({ path, text }) => {
    const lines = text.replace(/\r?\n$/, '').split(/\r\n|\r|\n/);
    const own = remarks.filter(({ file }) => file === path);
    const rows = lines.slice(0, MAX_LINES).map((source, index) => {
      const line = index + 1;
      const code = sourceLine(source);
      const texts = [...new Set(own.filter((remark) => remark.line === line).map((remark) => remark.text))];
      if (texts.length === 0) return html`<div data-line="${line}">${code}</div>`;
      return html`<div data-line="${line}" class="marked" id="${anchor(sources, { file: path, line })}">
        ${code}<small>${texts.join(' · ')}</small></div>`;
    });
    return html`<section class="card">
      <h3><bdi>${path}</bdi></h3>
      <div class="source">${rows}</div>
      ${lines.length > MAX_LINES && html`<p class="soft">And ${counted(lines.length - MAX_LINES, 'more line')}.</p>`}
    </section>`;
  });
}
