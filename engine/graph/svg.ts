import { inWords } from './in-words.ts';
import { type Caption, oneLine } from './labels.ts';
import type { Box, Layout, Point } from './layout.ts';
import { CODE, INK, LABEL, LINES, lookOf, MUTED, NODES, PAPER, TRAFFIC } from './palette.ts';
import { FONTS } from './text-box.ts';

const SANS = 'Arial, Helvetica, sans-serif';
const FIXED = 'Menlo, Consolas, Liberation Mono, monospace';
const ARROW = 9;
const THINNEST_BAND = 1.5;
const WIDEST_BAND = 18;

const escape = (text: string): string => oneLine(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const rounded = (number: number): number => Math.round(number * 10) / 10;

/** Looks are attributes, not a style sheet, so a page with a strict content policy can hold and restyle the drawing. */
function element(name: string, attributes: Record<string, string | number | undefined>, inside?: string): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? rounded(value) : escape(value)}"`,
  );
  return `<${name}${written.join('')}${inside === undefined ? '/>' : `>${inside}</${name}>`}`;
}

function rectangle({ x, y, width, height }: Box, look: Record<string, string | number | undefined>, inset = 0): string {
  const corner = { x: x - width / 2 + inset, y: y - height / 2 + inset };
  return element('rect', { ...corner, width: width - 2 * inset, height: height - 2 * inset, ...look });
}

function textOf({ x, y, height, lines }: Box, colours: Partial<Record<Caption['role'], string>>): string {
  const drawn = lines.map(({ role, text, baseline }) => {
    const { size, isBold, isFixed } = FONTS[role];
    const font = {
      'font-size': size,
      'font-weight': isBold ? 700 : undefined,
      'font-family': isFixed ? FIXED : undefined,
    };
    const fill = colours[role] ?? (role === 'code' ? CODE : role === 'detail' || role === 'occasion' ? MUTED : INK);
    return element('text', { x, y: y - height / 2 + baseline, ...font, fill }, escape(text));
  });
  return drawn.join('');
}

function drawNode({ node, box }: Layout['nodes'][number]): string {
  const look = lookOf(node);
  const { fill, stroke, accent } = NODES[look];
  const isPill = look === 'start' || look === 'restart';
  const rx = isPill ? box.height / 2 : node.screen ? 10 : 3;
  const dashes = node.openWhen === undefined ? undefined : '7 4';
  const shapes = [
    rectangle(box, { rx, fill, stroke, 'stroke-width': node.screen ? 1.5 : 1, 'stroke-dasharray': dashes }),
    look === 'final' ? rectangle(box, { rx: rx - 3, fill: 'none', stroke }, 4) : '',
    textOf(box, { tag: accent, ...(isPill && { title: accent }) }),
  ];
  return element('g', { 'data-node': node.id, 'data-kind': node.kind }, shapes.join(''));
}

const at = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;

function pathOf(points: Point[]): string {
  const moves = points.map((point, index) => {
    const last = points[index - 1];
    if (!last) return `M${at(point)}`;
    if (last.x === point.x) return last.y === point.y ? '' : `V${rounded(point.y)}`;
    const y = (last.y + point.y) / 2;
    return `C${at({ x: last.x, y })} ${at({ x: point.x, y })} ${at(point)}`;
  });
  return moves.join('');
}

function drawEdge({ edge, points }: Layout['edges'][number]): string {
  const [first, tip] = [points[0], points.at(-1)];
  if (!first || !tip) return '';
  const way = Math.sign(tip.y - first.y);
  const band = edge.weight ? THINNEST_BAND + edge.weight * (WIDEST_BAND - THINNEST_BAND) : 0;
  const base = tip.y - way * (ARROW + band / 3);
  const shaft = points.map(({ x, y }) => ({ x, y: way * y > way * base ? base : y }));
  const kind = edge.weight === 0 ? 'jump' : edge.kind;
  const colour = (band ? TRAFFIC : LINES)[kind];
  const line = kind === 'route' ? { 'stroke-width': 1.6 } : { 'stroke-width': 1.2, 'stroke-dasharray': '4 4' };
  const weight = band ? { 'stroke-width': band } : line;
  const barb = 4.5 + band / 2;
  const head = [tip, { x: tip.x - barb, y: base }, { x: tip.x + barb, y: base }].map(at).join(' ');
  const shapes = [
    element('path', { d: pathOf(shaft), fill: 'none', stroke: colour, ...weight }),
    element('polygon', { points: head, fill: colour }),
  ];
  return element('g', { 'data-edge': edge.id, 'data-kind': edge.kind }, shapes.join(''));
}

function drawLabel({ edge, label }: Layout['edges'][number]): string[] {
  if (!label) return [];
  const isJump = edge.kind === 'jump';
  const shapes =
    rectangle(label, { rx: 6, fill: isJump ? PAPER : LABEL }) + textOf(label, isJump ? { words: MUTED } : {});
  return [element('g', { 'data-label': edge.id }, shapes)];
}

/** A whole SVG document that needs no other file. Its groups name their node or edge in a `data-` attribute. */
export function toSvg({ flow, width, height, nodes, edges }: Layout): string {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const inside = [
    element('title', {}, escape(`Flow of ${flow.title}`)),
    element('desc', {}, escape(inWords(flow))),
    element('rect', { ...size, fill: PAPER }),
    ...edges.map(drawEdge),
    ...edges.flatMap(drawLabel),
    ...nodes.map(drawNode),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
  };
  return `${element('svg', { ...root, 'font-family': SANS, 'text-anchor': 'middle' }, `\n${inside.join('\n')}\n`)}\n`;
}
