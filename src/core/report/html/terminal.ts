import { isCallResult } from '../../judge/calls/wrong-result.js';
import type { Diff, Failure, ScreenLine, ShownFile, ShownInput } from '../../judge/result.js';
import { difference, type Piece } from '../difference.js';
import { cutNote, DIFF_SIGNS, inputAndScreen, type MarkedDiffLine, markedHunk } from '../whole-failure.js';
import { type Content, html, type Markup } from './markup.js';

function screenLine({ text, typed }: ScreenLine): Markup {
  return html`<div>${text}${typed !== undefined && html`<kbd>${typed}</kbd>`}</div>`;
}

function labelled(label: 'input' | 'expected' | 'printed' | 'errors', content: Content, word: string = label): Markup {
  return html`<div class="said ${label}"><b>${word} </b><span>${content}</span></div>`;
}

function marked(line: string | undefined, pieces: readonly Piece[]): Content {
  if (line === undefined) return html`<i>(nothing)</i>`;
  if (line === '') return html`<i>(an empty line)</i>`;
  return pieces.map(({ text, differs }) => (differs ? html`<mark>${text}</mark>` : text));
}

function comparison(failure: Omit<Failure, 'message'>): Content {
  const { expected, actual } = failure;
  if (expected === undefined && actual === undefined) return undefined;
  const pieces = difference(expected ?? '', actual ?? '');
  return [
    labelled('expected', marked(expected, pieces.expected)),
    labelled('printed', marked(actual, pieces.actual), isCallResult(failure) ? 'got' : 'printed'),
  ];
}

function fileComparison({ path, expected, found }: ShownFile): Markup {
  const side = (style: string, label: string, lines: readonly string[] | undefined): Markup => {
    const content = lines?.length ? lines.join('\n') : html`<i>${lines ? '(an empty file)' : '(no such file)'}</i>`;
    return html`<div class="said ${style}"><b>${label} </b><span>${content}</span></div>`;
  };
  const sides = [side('expected', 'expected', expected), side('printed', 'found', found)];
  return html`<div class="terminal"><div><i>The file ${path}, after the run</i></div>${sides}</div>`;
}

function cutLine(shown: ShownInput | Diff): Content {
  return cutNote(shown).map((note) => html`<div><i>${note}</i></div>`);
}

function diffLine({ kind, line, text, pieces }: MarkedDiffLine): Markup {
  const style = kind === 'actual' ? 'printed' : kind;
  return html`<div class="said ${style}"><b>${`${String(line).padStart(4)} ${DIFF_SIGNS[kind]} `}</b><span>${marked(text, pieces)}</span></div>`;
}

function allDifferences(diff: Diff): Markup {
  const hunks = diff.hunks.map((hunk, index) => [
    index > 0 && html`<div><i>   ⋮</i></div>`,
    markedHunk(hunk).map(diffLine),
  ]);
  return html`<div class="terminal"><div><i>The lines that differ: - expected, + printed</i></div>${hunks}${cutLine(diff)}</div>`;
}

/** A dialogue drawn as a terminal, then any difference and error lines. Nothing, if there is none of these. */
export function terminal(dialogue: Omit<Failure, 'message'>): Content {
  const { diff, file, errors = [] } = dialogue;
  const { input, screen: before } = inputAndScreen(dialogue);
  const lines = [
    input && [labelled('input', input.lines.join('\n')), cutLine(input)],
    ...before.map(screenLine),
    comparison(dialogue),
    errors.length > 0 && labelled('errors', errors.join('\n')),
  ];
  const screen = lines.some(Boolean) && html`<div class="terminal">${lines}</div>`;
  return diff || file ? [screen, diff && allDifferences(diff), file && fileComparison(file)] : screen;
}
