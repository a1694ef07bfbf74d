// Draws a story's questions, answers, endings and faults as an SVG, laid out by dagre.
import { Graph, layout } from '@dagrejs/dagre';
import stringWidth from 'string-width';
import type { Explored, MapNode } from '../../explore/result.js';
import { clip, visible } from '../../text/words.js';
import { html, type Markup } from './markup.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Label {
  readonly heading: string;
  readonly text: string;
  readonly link?: string;
}

/** Of the map's font, in pixels. */
const [CHARACTER, LINE, PADDING] = [7.3, 16, 9];
const [COLUMNS, ROWS, ANSWER_COLUMNS] = [26, 3, 18];
/** Laying out more takes long, and nobody could read it. */
const MAX_LINKS = 400;

export const MAP_STYLE = `
.map { overflow: auto; text-align: center; }
.map svg { max-width: 100%; height: auto; font: 12px var(--mono); }
.map text { fill: var(--ink); text-anchor: middle; }
.map rect { fill: var(--tint, var(--page)); stroke: var(--tone, var(--soft)); }
.map .heading { fill: var(--tone, var(--soft)); font-weight: bold; }
.map a:hover rect, .map a:focus rect { stroke-width: 2.5; }
.map .ending { --tone: var(--met); --tint: var(--met-tint); }
.map .fault { --tone: var(--failed); --tint: var(--failed-tint); }
.map .link path { fill: none; stroke: var(--tone, var(--soft)); }
.map .link.fault path { stroke-dasharray: 5 3; }
.map .answer { fill: var(--link); stroke: var(--card); stroke-width: 5; paint-order: stroke; stroke-linejoin: round; }
.map marker path { fill: var(--soft); }
@media screen { .map svg { min-width: var(--least); } }
`;

function labelOf(node: MapNode, { endings, faults }: Explored): Label {
  if (node.kind === 'start') return { heading: 'Start', text: '' };
  if (node.kind === 'question') return { heading: `line ${node.line}`, text: node.text };
  const [number, fault] = [node.index + 1, faults[node.index]];
  const link = `#${node.kind}-${number}`;
  if (node.kind === 'ending') return { heading: `★ Ending ${number}`, text: endings[node.index]?.title ?? '', link };
  return { heading: `✗ ${fault?.kind}, line ${fault?.line}`, text: fault?.kind === 'crash' ? fault.message : '', link };
}

function wrapped(text: string): string[] {
  const words = visible(text.replace(/\s+/g, ' ').trim());
  const rows = words.match(new RegExp(`\\S.{0,${COLUMNS - 1}}(?= |$)|\\S{${COLUMNS}}`, 'gu')) ?? [];
  return rows.length > ROWS ? [...rows.slice(0, ROWS - 1), clip(rows.slice(ROWS - 1).join(' '), COLUMNS)] : rows;
}

function sizeOf(rows: readonly string[], padding: number): Size {
  const columns = Math.max(0, ...rows.map((row) => stringWidth(row)));
  return { width: Math.ceil(columns * CHARACTER) + 2 * padding, height: rows.length * LINE + 2 * padding };
}

function at({ x, y }: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** A smooth line from the first point to the last, drawn towards those between. */
function curve(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map((point, index, inner) => {
    const next = inner[index + 1];
    return `Q${at(point)} ${at(next ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : (points.at(-1) as Point))}`;
  });
  return `M${at(points[0] as Point)}${bends.join('') || `L${at(points.at(-1) as Point)}`}`;
}

function box(kind: string, { heading, text, link }: Label, place: Point & Size): Markup {
  const { width, height } = place;
  const rows = [heading, ...wrapped(text)].map(
    (row, index) =>
      html`<text x="${width / 2}" y="${PADDING + 12 + index * LINE}" class="${index === 0 && 'heading'}">${row}</text>`,
  );
  const shape = html`<g class="${kind}" transform="translate(${at({ x: place.x - width / 2, y: place.y - height / 2 })})">
    <title>${text || heading}</title><rect width="${width}" height="${height}" rx="${kind === 'question' ? 4 : 14}"/>${rows}</g>`;
  return link === undefined ? shape : html`<a href="${link}">${shape}</a>`;
}

export function storyMap(result: Explored): Markup {
  const { nodes, links } = result.map;
  if (links.length > MAX_LINKS)
    return html`<p class="notice">The map has more than ${MAX_LINKS} links, which is too many to draw.</p>`;
  const labels = nodes.map((node) => labelOf(node, result));
  const answers = links.map((link) => link.answers.map((answer) => visible(answer) || '↵').join(', '));
  const graph = new Graph().setGraph({ nodesep: 24, edgesep: 12, ranksep: 44, marginx: 8, marginy: 8 });
  for (const [index, { heading, text }] of labels.entries())
    graph.setNode(`n${index}`, sizeOf([heading, ...wrapped(text)], PADDING));
  for (const [index, { from, to }] of links.entries()) {
    graph.setEdge(`n${from}`, `n${to}`, { ...sizeOf([clip(answers[index] ?? '', ANSWER_COLUMNS)], 0), labelpos: 'c' });
  }
  layout(graph);

  const drawn = links.map(({ from, to }, index) => {
    const { points, x, y }: Point & { points: Point[] } = graph.edge(`n${from}`, `n${to}`);
    const text = answers[index] ?? '';
    return {
      line: html`<g class="link ${nodes[to]?.kind === 'fault' && 'fault'}"><path d="${curve(points)}" marker-end="url(#arrow)"/></g>`,
      label: html`<text class="answer" transform="translate(${at({ x, y: y + 4 })})">${clip(text, ANSWER_COLUMNS)}<title>${text}</title></text>`,
    };
  });
  const boxes = nodes.map(({ kind }, index) => box(kind, labels[index] as Label, graph.node(`n${index}`)));
  const [width, height] = [Math.ceil(graph.graph().width), Math.ceil(graph.graph().height)];
  return html`<div class="card map" tabindex="0">
    <svg width="${width}" viewBox="0 0 ${width} ${height}" style="--least: ${Math.round(width * 0.7)}px" aria-label="Map of the story">
    <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>
    ${drawn.map(({ line }) => line)}${drawn.map(({ label }) => label)}${boxes}</svg></div>`;
}
