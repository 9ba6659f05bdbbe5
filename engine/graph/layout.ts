import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import type { Flow, FlowEdge, FlowNode } from './flow.ts';
import { folded } from './fold.ts';
import { captionsOfEdge, captionsOfNode } from './labels.ts';
import { shelve } from './shelves.ts';
import { type Spacing, type TextBox, textBox } from './text-box.ts';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export type Box = TextBox & Point;

export interface Layout {
  flow: Flow;
  width: number;
  height: number;
  nodes: { node: FlowNode; box: Box }[];
  /** An edge moves sideways only in the gaps between rows of boxes, so it never runs through one. */
  edges: { edge: FlowEdge; points: Point[]; label?: Box }[];
}

const SCREEN: Spacing = { minWidth: 200, maxWidth: 250, across: 16, down: 12, gap: 3 };
const LISTING: Spacing = { ...SCREEN, minWidth: 290, maxWidth: 290 };
const END: Spacing = { minWidth: 120, maxWidth: 230, across: 12, down: 9, gap: 3 };
const START: Spacing = { minWidth: 84, maxWidth: 120, across: 16, down: 7, gap: 0 };
const LABEL: Spacing = { minWidth: 0, maxWidth: 220, across: 8, down: 4, gap: 2 };
const MARGIN = 24;
const PORT_GAP = 28;
/** How far an edge runs straight from a row of screens before it may bend. */
const STUB = 9;

const spacingOf = ({ kind, ways }: FlowNode): Spacing => {
  if (kind === 'start' || kind === 'restart') return START;
  return kind === 'stay' || kind === 'leave' ? END : ways?.length ? LISTING : SCREEN;
};

/** An edge as it is laid out: always downwards, whichever way its arrow points. */
interface Wire {
  edge: FlowEdge;
  upper: Box;
  lower: Box;
  isUpward: boolean;
  label: Box | undefined;
  placed: EdgeLabel;
  top: number;
  bottom: number;
}

/** The boxes that no arrow touches stand in columns below the rest. */
export function layOut(flow: Flow): Layout {
  const drawn = folded(flow);
  const joined = new Set(drawn.edges.flatMap(({ from, to }) => [from, to]));
  const chart = chartOf({ ...drawn, nodes: drawn.nodes.filter(({ id }) => joined.has(id)) });
  const apart = drawn.nodes.filter(({ id }) => !joined.has(id)).map((node) => ({ node, box: boxOf(node) }));
  const boxes = apart.map(({ box }) => box);
  const width = Math.max(chart.width, ...boxes.map((box) => box.width + 2 * MARGIN));
  const bottom = shelve(boxes, MARGIN, chart.height - MARGIN, width - 2 * MARGIN);
  return { ...chart, flow, width, height: bottom + MARGIN, nodes: [...chart.nodes, ...apart] };
}

const boxOf = (node: FlowNode): Box => ({ ...textBox(captionsOfNode(node), spacingOf(node)), x: 0, y: 0 });

function chartOf(flow: Flow): Layout {
  // A folded flow is a wide one, whose edges need more room to move sideways.
  const ranksep = flow.nodes.some(({ ways }) => ways) ? 130 : 76;
  const size: GraphLabel = { ranksep, nodesep: 36, edgesep: 24, marginx: MARGIN, marginy: MARGIN };
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true }).setGraph(size);
  const nodes = flow.nodes.map((node, order) => {
    const box = boxOf(node);
    const placed: NodeLabel = { width: box.width, height: box.height };
    graph.setNode(`n${order}`, placed);
    return { node, box, order, placed };
  });
  const byId = new Map(nodes.map((each) => [each.node.id, each]));
  // dagre tends to put later edges to the left, and branches should read in their written order.
  const wires = flow.edges.toReversed().flatMap((edge, index): Wire[] => {
    const [from, to] = [byId.get(edge.from), byId.get(edge.to)];
    if (!from || !to) return [];
    const isUpward = to.order < from.order;
    const [upper, lower] = isUpward ? [to, from] : [from, to];
    const captions = captionsOfEdge(edge);
    const label = captions.length > 0 ? { ...textBox(captions, LABEL), x: 0, y: 0 } : undefined;
    const weight = edge.kind === 'route' && !isUpward ? 4 : 1;
    const placed: EdgeLabel = { width: label?.width ?? 0, height: label?.height ?? 0, labelpos: 'c', weight };
    graph.setEdge(`n${upper.order}`, `n${lower.order}`, placed, `e${index}`);
    return [{ edge, upper: upper.box, lower: lower.box, isUpward, label, placed, top: 0, bottom: 0 }];
  });

  layout(graph);
  for (const { box, placed } of nodes) Object.assign(box, { x: placed.x, y: placed.y });
  for (const { label, placed } of wires) if (label) Object.assign(label, { x: placed.x, y: placed.y });
  for (const { box } of nodes) attach(box, wires);

  const rows = halfHeights([
    ...nodes.map(({ box }) => ({ ...box, height: box.height + 2 * STUB })),
    ...wires.flatMap(({ label }) => label ?? []),
  ]);
  const edges = wires.map((wire) => ({ edge: wire.edge, points: pointsOf(wire, rows), label: wire.label }));
  // dagre's size allows for boxes only, and an edge with no label may pass outside them.
  const points = edges.flatMap((edge) => edge.points);
  const shift = points.reduce((most, { x }) => Math.max(most, MARGIN - x), 0);
  const width = points.reduce((most, { x }) => Math.max(most, x + MARGIN), size.width ?? 0) + shift;
  for (const point of [...points, ...nodes.map(({ box }) => box), ...wires.flatMap(({ label }) => label ?? [])])
    point.x += shift;
  return { flow, width, height: size.height ?? 0, nodes: nodes.map(({ node, box }) => ({ node, box })), edges };
}

const bendsOf = ({ placed }: Wire): Point[] => placed.points?.slice(1, -1) ?? [];

/** Gives each edge its own point on the box, in the order in which they fan out. */
function attach(box: Box, wires: Wire[]): void {
  const sides = [
    { port: 'top', attached: wires.filter(({ upper }) => upper === box), bend: 0 },
    { port: 'bottom', attached: wires.filter(({ lower }) => lower === box), bend: -1 },
  ] as const;
  for (const { port, attached, bend } of sides) {
    const heading = (wire: Wire): number => bendsOf(wire).at(bend)?.x ?? box.x;
    const reach = box.width / 2 - 24;
    const gap = Math.min(PORT_GAP, (2 * reach) / attached.length);
    let leftmost = box.x - reach;
    for (const [index, wire] of attached.toSorted((a, b) => heading(a) - heading(b)).entries()) {
      const rightmost = box.x + reach - gap * (attached.length - 1 - index);
      wire[port] = Math.min(Math.max(heading(wire), leftmost), rightmost);
      leftmost = wire[port] + gap;
    }
  }
}

/** By the `y` of each row of boxes, half the height of its tallest. */
function halfHeights(boxes: Box[]): Map<number, number> {
  const rows = new Map<number, number>();
  for (const { y, height } of boxes) rows.set(y, Math.max(rows.get(y) ?? 0, height / 2));
  return rows;
}

function pointsOf(wire: Wire, rows: Map<number, number>): Point[] {
  const { upper, lower, top, bottom } = wire;
  const half = (y: number): number => rows.get(y) ?? 0;
  const points = [
    { x: top, y: upper.y + upper.height / 2 },
    { x: top, y: upper.y + half(upper.y) },
    ...bendsOf(wire).flatMap(({ x, y }) => [
      { x, y: y - half(y) },
      { x, y: y + half(y) },
    ]),
    { x: bottom, y: lower.y - half(lower.y) },
    { x: bottom, y: lower.y - lower.height / 2 },
  ];
  return wire.isUpward ? points.reverse() : points;
}
