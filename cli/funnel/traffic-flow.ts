import { flowOf, type Flow, type FlowEdge, type FlowNode } from '../../engine/graph/index.ts';
import type { Program } from '../../engine/runtime/index.ts';
import { leftBy } from '../../engine/runtime/service/funnel.ts';
import type { Figures, ScreenFigures } from './figures.ts';
import { counted, figure, percent } from './wording.ts';

/** With more than this, the ways that nobody took are left out. */
const MOST_WITH_UNUSED = 20;

interface Way {
  from: string;
  to: string;
  kind: FlowEdge['kind'];
  visits: number;
  /** The visits that could have taken it. */
  outOf: number;
}

const nodeId = (screen: string): string => `screen:${screen}`;

/** The journey's flow, with one arrow for each pair of places, as wide as its traffic. Steps back are not drawn. */
export function trafficFlow(program: Program, figures: Figures): Flow {
  const flow = flowOf(program);
  const screens = new Map(figures.screens.map((screen) => [nodeId(screen.id), screen]));
  const ways = new Map<string, Way>();

  function add(from: string, to: string, visits: number, kind: Way['kind'] = 'jump'): void {
    const outOf = screens.get(from)?.reached ?? figures.visits;
    const way = ways.get(`${from} ${to}`) ?? { from, to, kind, visits: 0, outOf };
    ways.set(`${from} ${to}`, { ...way, visits: way.visits + visits });
  }

  const routes = flow.edges.filter(({ kind, to }) => kind === 'route' && !to.startsWith('stay:'));
  for (const { from, to } of routes) add(from, to.startsWith('leave:') ? `leave:${from}` : to, 0, 'route');
  const leadsTo = reachability([...ways.values()]);
  for (const [from, { id, started, moves }] of screens) {
    if (started > 0) add('start', from, started);
    const rows = program.screens.find(({ step }) => step === id)?.next ?? [];
    for (const [to, visits] of moves) {
      if (rows.some((row, index) => 'leave' in row && leftBy(index) === to)) add(from, `leave:${from}`, visits);
      else if (screens.has(nodeId(to)) && !leadsTo(nodeId(to), from)) add(from, nodeId(to), visits);
    }
  }

  const drawn = [...ways.values()].filter(({ visits }) => visits > 0 || ways.size <= MOST_WITH_UNUSED);
  const busiest = Math.max(1, ...drawn.map(({ visits }) => visits));
  const edges = drawn.map(({ from, to, kind, visits, outOf }): FlowEdge => {
    const caption = visits > 0 ? `${figure(visits)} · ${percent(visits, outOf)}` : undefined;
    return { id: `${from} ${to}`, kind, from, to, caption, weight: visits / busiest };
  });
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const kinds = new Map(flow.nodes.map(({ id, kind }) => [id, kind]));
  const nodes: FlowNode[] = [
    { id: 'start', kind: 'start', title: 'Start' },
    ...[...screens].map(([id, screen]) => screenNode(id, kinds.get(id), screen)),
    ...[...screens.keys()].map((id): FlowNode => ({ id: `leave:${id}`, kind: 'leave', title: 'to another site' })),
  ];
  return { title: flow.title, nodes: nodes.filter(({ id }) => joined.has(id)), edges };
}

function screenNode(id: string, kind: FlowNode['kind'] = 'screen', screen: ScreenFigures): FlowNode {
  const { title, reached, stopped } = screen;
  const note = counted(reached, 'visit') + (stopped > 0 ? `, ${figure(stopped)} dropped off` : '');
  const isAside = kind === 'result' && screen.kind === 'side';
  return { id, kind: isAside ? 'screen' : kind, title, screen: { id: screen.id, path: `/${screen.id}` }, note };
}

function reachability(routes: Way[]): (from: string, to: string) => boolean {
  return (from, to) => {
    const seen = new Set([from]);
    for (const place of seen) for (const route of routes) if (route.from === place) seen.add(route.to);
    return seen.has(to);
  };
}
