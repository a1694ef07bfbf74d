// An exercise's statement as HTML. Whatever it holds stays text: it can load nothing and run nothing.
import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import MarkdownIt from 'markdown-it';
import type { Exercise } from '../../core/exercise/exercise.js';
import { html, Markup } from '../../core/report/html/markup.js';
import { decodeText } from '../../core/text/decode.js';
import { InputError, type Warn } from '../../core/text/errors.js';
import { quote } from '../../core/text/words.js';
import { engineFolder } from '../exercise/named.js';
import { plainTextOf } from '../export/kattis/plain-text.js';
import { readBytes } from '../files/files.js';
import { isWithin, realPlace } from '../out-folder/places.js';

const IMAGE_TYPES: Readonly<Record<string, string>> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.gif': 'gif',
  '.webp': 'webp',
  '.svg': 'svg+xml',
};
/** In plain text, a line this long was broken by an editor, and goes on in the next unless that starts an item. */
const WRAPPED_LINE = /^(\S.{68,})\n(?![\s*•-]|\d+[.)])/gm;

const EXTENSIONS = ['.md', '.markdown', '.txt', '.tex', ''];
/** A comment, or else the code in which `<!--` is only text. A comment that is never closed goes on to the end. */
const CODE_OR_COMMENT = /(^ *(```|~~~).*?^ *\2|(`+)[^`\n]+\3)|<!--(?:.*?-->|.*)/gms;

export interface TaskStatement {
  readonly text: string;
  readonly markup: Markup;
}

function fromMarkdown(text: string, file: string, { folder, title }: Exercise, warn: Warn): Markup {
  const markdown = new MarkdownIt({ html: false });
  const { rules } = markdown.renderer;
  rules.image = (tokens, index) => {
    const source = markdown.utils.lib.mdurl.decode(`${tokens[index]?.attrGet('src') ?? ''}`);
    const words = tokens[index]?.content;
    const [path, type] = [resolve(dirname(file), source), IMAGE_TYPES[extname(source).toLowerCase()]];
    if (type && existsSync(path) && isWithin(realPlace(path), realPlace(folder)))
      return html`<img alt="${words}" src="data:image/${type};base64,${readBytes(path).toString('base64')}">`.source;
    warn(`the picture ${quote(source, 80)} is left out; put a PNG, JPEG or SVG file in the exercise's folder`, {
      file,
    });
    return html`${words}`.source;
  };
  const tokens = markdown.parse(text, {});
  const isTitle = tokens[0]?.type === 'heading_open' && tokens[1]?.content.toLowerCase() === title.toLowerCase();
  const body = tokens.slice(isTitle ? 3 : 0);
  for (const token of body.flatMap((each) => [each, ...(each.children ?? [])])) {
    // The page has the only heading of the first level.
    if (token.tag === 'h1') token.tag = 'h2';
    if (token.type === 'link_open') token.attrs?.push(['target', '_blank'], ['rel', 'noreferrer']);
  }
  return new Markup(markdown.renderer.render(body, markdown.options, {}));
}

function fromPlainText(text: string): Markup {
  const paragraphs = text.replace(WRAPPED_LINE, '$1 ').split(/\n\s*\n/);
  return html`${paragraphs.map((paragraph) => html`<p class="plain">${paragraph}</p>`)}`;
}

function markdownOf(latex: string, file: string, warn: Warn): string {
  const marked = latex.replace(/\\texttt\{([^{}]*)\}/g, '`$1`').replace(/\\(?:sub)*section\*?\{([^{}]*)\}/g, '## $1');
  const { text, unknown } = plainTextOf(marked);
  if (unknown !== undefined) warn(`the page will show ${unknown} as it is written; use Markdown (.md)`, { file });
  return text.replace(/`[^`]*`|[*_]/g, (piece) => (piece.length === 1 ? `\\${piece}` : piece));
}

export function statementOf(exercise: Exercise, warn: Warn): TaskStatement {
  const { statement } = exercise.data;
  const ours = engineFolder(exercise);
  const file = statement ? join(exercise.folder, statement) : ours && join(ours, 'statement.tex');
  if (file === undefined) {
    const advice = 'describe the task in a Markdown file, and add "statement: FILE"';
    warn(`the page has no statement; ${advice}`, { file: exercise.placeOf().file });
    const words = exercise.data.story ? 'Write your story.' : 'Write a program that works like the examples.';
    return { text: '', markup: fromPlainText(words) };
  }
  const extension = extname(file).toLowerCase();
  if (!EXTENSIONS.includes(extension)) {
    const problem = `a page can't show a ${extension} file; copy its text into a Markdown (.md) or .txt file`;
    throw new InputError(problem, exercise.placeOf('statement'));
  }
  const whole = decodeText(readBytes(file), file, warn).replace(/\r\n?/g, '\n');
  const text = (['.txt', '.tex'].includes(extension) ? whole : whole.replace(CODE_OR_COMMENT, '$1')).trim();
  if (extension === '.txt') return { text, markup: fromPlainText(text) };
  // Where a built-in has prompts, the rest of its statement is about a contest judge, which has no keyboard.
  const own = exercise.engine?.prompts.length ? text.replace(/\\section\*\{Input\}.*/s, '') : text;
  return {
    text,
    markup: fromMarkdown(extension === '.tex' ? markdownOf(own, file, warn) : text, file, exercise, warn),
  };
}
