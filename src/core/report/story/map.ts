// Draws a story's questions, answers, endings and faults as an SVG, laid out by dagre.
import { Graph, layout } from '@dagrejs/dagre';
import stringWidth from 'string-width';
import type { MapNode, MappedStory, StoryMap } from '../../explore/result.js';
import { clip, visible } from '../../text/words.js';
import { html, type Markup } from '../html/markup.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

interface MapLabel {
  readonly heading: string;
  readonly text: string;
  readonly link?: string;
  /** Lines such as `north → line 12`, for the answers that are not drawn as arrows. */
  readonly jumps?: readonly string[];
}

type Link = StoryMap['links'][number];

/** A character's width, a line's height and a box's padding, in pixels. */
const [CHARACTER, LINE, PADDING] = [7.3, 16, 9];
const [COLUMNS, ROWS, ANSWER_COLUMNS] = [26, 3, 18];
/** Laying out more takes long, and nobody could read it. */
const MAX_LINKS = 400;
/** Once a question has this many links to it, those that lead back are listed as text, to keep the map clear. */
const HUB_LINKS = 5;
/** The room on the page, in pixels. */
const PAGE_WIDTH = 1100;

export const MAP_STYLE = `
.map { overflow: auto; text-align: center; }
.map svg { max-width: 100%; height: auto; font: 12px var(--mono); }
.map text { fill: var(--ink); text-anchor: middle; }
.map rect { fill: var(--tint, var(--page)); stroke: var(--tone, var(--soft)); }
.map .heading { fill: var(--tone, var(--soft)); font-weight: bold; }
.map .jump { fill: var(--link); }
.map a:hover rect, .map a:focus rect { stroke-width: 2.5; }
.map .ending { --tone: var(--met); --tint: var(--met-tint); }
.map .fault { --tone: var(--failed); --tint: var(--failed-tint); }
.map .link path { fill: none; stroke: var(--tone, var(--soft)); }
.map .link.fault path { stroke-dasharray: 5 3; }
.map .answer { fill: var(--link); stroke: var(--card); stroke-width: 5; paint-order: stroke; stroke-linejoin: round; }
.map marker path { fill: var(--soft); }
@media screen { .map svg { min-width: var(--least); } }
@media screen and (min-width: 76rem) { .map.wide { margin-inline: calc(50% - 50vw + 1.5rem); } }
`;

function labelOf(node: MapNode, { endings, faults }: MappedStory): MapLabel {
  if (node.kind === 'start') return { heading: 'Start', text: '' };
  if (node.kind === 'question') return { heading: `line ${node.line}`, text: node.text };
  const [number, fault] = [node.index + 1, faults[node.index]];
  const link = `#${node.kind}-${number}`;
  if (node.kind === 'ending') return { heading: '★ Ending', text: endings[node.index]?.title ?? '', link };
  return { heading: `✗ ${fault?.kind}, line ${fault?.line}`, text: fault?.kind === 'crash' ? fault.message : '', link };
}

function wrapped(text: string): string[] {
  const words = visible(text.replace(/\s+/g, ' ').trim());
  const rows = words.match(new RegExp(`\\S.{0,${COLUMNS - 1}}(?= |$)|\\S{${COLUMNS}}`, 'gu')) ?? [];
  return rows.length > ROWS ? [...rows.slice(0, ROWS - 1), clip(rows.slice(ROWS - 1).join(' '), COLUMNS)] : rows;
}

function rowsOf({ heading, text, jumps = [] }: MapLabel): (readonly [text: string, kind: string])[] {
  return [
    [heading, 'heading'],
    ...wrapped(text).map((row) => [row, ''] as const),
    ...jumps.map((row) => [row, 'jump'] as const),
  ];
}

function answersOf({ answers }: Link): string {
  return answers.map((answer) => visible(answer) || '↵').join(', ');
}

/** One under another, so that an arrow's label is narrow. */
function answerRows({ answers }: Link): string[] {
  const rows = answers.map((answer) => clip(visible(answer) || '↵', ANSWER_COLUMNS));
  return rows.length > ROWS ? [...rows.slice(0, ROWS - 1), `+${rows.length - ROWS + 1} more`] : rows;
}

function sizeOf(rows: readonly string[], padding: number): Size {
  const columns = Math.max(0, ...rows.map((row) => stringWidth(row)));
  return { width: Math.ceil(columns * CHARACTER) + 2 * padding, height: rows.length * LINE + 2 * padding };
}

function at({ x, y }: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A smooth line through every point (a Catmull-Rom spline). Dagre puts the arrow's label on one of them. */
function curve(points: readonly Point[]): string {
  const handle = (index: number, direction: 1 | -1): string => {
    const point = points[index] as Point;
    const [before, after] = [points[index - 1] ?? point, points[index + 1] ?? point];
    // A handle longer than a third of the shorter segment would swing the line out over a box.
    const reach = Math.min(distance(before, point), distance(point, after)) / 3;
    const share = (direction * reach) / (distance(before, after) || 1);
    return at({ x: point.x + (after.x - before.x) * share, y: point.y + (after.y - before.y) * share });
  };
  const segments = points.slice(1).map((point, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${at(point)}`);
  return `M${at(points[0] as Point)}${segments.join('')}`;
}

function box(kind: string, label: MapLabel, place: Point & Size): Markup {
  const { heading, text, link } = label;
  const { width, height } = place;
  const rows = rowsOf(label).map(
    ([row, look], index) =>
      html`<text x="${width / 2}" y="${PADDING + 12 + index * LINE}" class="${look}">${row}</text>`,
  );
  const shape = html`<g class="${kind}" transform="translate(${at({ x: place.x - width / 2, y: place.y - height / 2 })})">
    <title>${text || heading}</title><rect width="${width}" height="${height}" rx="${kind === 'question' ? 4 : 14}"/>${rows}</g>`;
  return link === undefined ? shape : html`<a href="${link}">${shape}</a>`;
}

/** Questions are numbered in the order in which they are met, so a link to a lower number leads back. */
function isJump(link: Link, links: readonly Link[]): boolean {
  const { from, to } = link;
  const arrivals = links.filter((other) => other.to === to);
  // An answer such as "quit", which does the same at many questions, gets one arrow.
  const alike = arrivals.filter((other) => answersOf(other) === answersOf(link));
  return to === from || (to < from && arrivals.length >= HUB_LINKS) || (alike.length >= HUB_LINKS && link !== alike[0]);
}

function laidOut(labels: readonly MapLabel[], links: readonly Link[], rankdir: 'TB' | 'LR'): Graph {
  const ranksep = rankdir === 'TB' ? 44 : 24;
  const graph = new Graph().setGraph({ rankdir, nodesep: 20, edgesep: 12, ranksep, marginx: 20, marginy: 20 });
  for (const [index, label] of labels.entries()) {
    const rows = rowsOf(label).map(([row]) => row);
    graph.setNode(`n${index}`, sizeOf(rows, PADDING));
  }
  for (const link of links) {
    graph.setEdge(`n${link.from}`, `n${link.to}`, {
      ...sizeOf(answerRows(link), 0),
      labelpos: 'c',
    });
  }
  layout(graph);
  return graph;
}

export function storyMap(result: MappedStory): Markup {
  const { nodes, links: all } = result.map;
  if (all.length > MAX_LINKS)
    return html`<p class="notice">The map has more than ${MAX_LINKS} links, which is too many to draw.</p>`;
  const plain = nodes.map((node) => labelOf(node, result));
  const links = all.filter((link) => !isJump(link, all));
  const nameOf = (index: number): string => {
    const { heading, text } = plain[index] as MapLabel;
    return nodes[index]?.kind === 'ending' ? `★ ${clip(visible(text), ANSWER_COLUMNS)}` : heading;
  };
  const labels = plain.map((label, index) => {
    const jumps = all.filter((link) => link.from === index && !links.includes(link));
    const row = (link: Link): string =>
      `${clip(answersOf(link), ANSWER_COLUMNS)} → ${link.to === index ? 'again' : nameOf(link.to)}`;
    return { ...label, jumps: jumps.map(row) };
  });
  // A page has room to grow downwards, so a story that fans out is drawn from left to right.
  const down = laidOut(labels, links, 'TB');
  const across = down.graph().width > PAGE_WIDTH ? laidOut(labels, links, 'LR') : down;
  const graph = across.graph().width < down.graph().width ? across : down;

  const drawn = links.map((link) => {
    const { from, to } = link;
    const { points, x, y }: Point & { points: Point[] } = graph.edge(`n${from}`, `n${to}`);
    const rows = answerRows(link).map(
      (row, index, { length }) =>
        html`<text class="answer" transform="translate(${at({ x, y: y + 4 + (index - (length - 1) / 2) * LINE })})">${row}</text>`,
    );
    return {
      line: html`<g class="link ${nodes[to]?.kind === 'fault' && 'fault'}"><path d="${curve(points)}" marker-end="url(#arrow)"/></g>`,
      label: html`<g><title>${answersOf(link)}</title>${rows}</g>`,
    };
  });
  const boxes = nodes.map(({ kind }, index) => box(kind, labels[index] as MapLabel, graph.node(`n${index}`)));
  const [width, height] = [Math.ceil(graph.graph().width), Math.ceil(graph.graph().height)];
  return html`<div class="card map ${width > PAGE_WIDTH && 'wide'}" tabindex="0">
    <svg width="${width}" viewBox="0 0 ${width} ${height}" style="--least: ${Math.round(width * 0.6)}px" aria-label="Map of the story">
    <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>
    ${drawn.map(({ line }) => line)}${drawn.map(({ label }) => label)}${boxes}</svg></div>`;
}
