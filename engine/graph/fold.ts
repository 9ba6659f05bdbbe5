import type { Flow, FlowEdge, FlowNode, Way } from './flow.ts';

/** With more arrows than this, a reader can no longer follow one across the others. */
const MOST_ARROWS = 40;
const MOST_OCCASIONS = 3;

function destinationOf({ kind, title, screen, dialog }: FlowNode): string {
  if (kind === 'leave') return `Leaves for ${title}`;
  if (kind === 'stay') return `Stays: “${title}”`;
  if (kind === 'restart') return title;
  return screen ? `To ${screen.id}` : `Opens ${dialog ?? ''}`;
}

const withoutQuery = (destination: string): string => destination.replace(/\?[\w-]+=.*/s, '?…');

/** One line for all the jumps to one place, whatever query they take there. */
function jumpWays(jumps: Way[]): Way[] {
  return [...new Set(jumps.map(({ destination }) => withoutQuery(destination)))].map((place) => {
    const alike = jumps.filter(({ destination }) => withoutQuery(destination) === place);
    const [only = place, ...others] = new Set(alike.map(({ destination }) => destination));
    const occasions = [...new Set(alike.map(({ occasion }) => occasion))];
    const told = occasions.length > MOST_OCCASIONS ? [...occasions.slice(0, MOST_OCCASIONS), 'and more'] : occasions;
    return { destination: others.length === 0 ? only : place, occasion: told.join('; ') };
  });
}

/**
 * The flow as it is drawn. A crowded one keeps as arrows only the routes between screens. Every other way is listed in
 * the box that it leaves from, and a row's description stands in for its condition.
 */
export function folded(flow: Flow): Flow {
  if (flow.edges.length <= MOST_ARROWS || flow.edges.some(({ weight }) => weight !== undefined)) return flow;
  const byId = new Map(flow.nodes.map((node) => [node.id, node]));
  const isArrow = ({ kind, to }: FlowEdge): boolean => kind === 'route' && byId.get(to)?.screen !== undefined;

  const waysFrom = (id: string, wanted: FlowEdge['kind']): Way[] =>
    flow.edges.flatMap((edge) => {
      const { from, to, kind, turn, caption, condition, isDefault } = edge;
      const node = from === id && kind === wanted && !isArrow(edge) ? byId.get(to) : undefined;
      const occasion = caption ?? condition ?? (isDefault ? 'otherwise' : '');
      return node ? { turn, destination: destinationOf(node), occasion } : [];
    });

  return {
    title: flow.title,
    nodes: flow.nodes
      .filter(({ kind }) => kind !== 'leave' && kind !== 'stay' && kind !== 'restart')
      .map((node) => ({ ...node, ways: [...waysFrom(node.id, 'route'), ...jumpWays(waysFrom(node.id, 'jump'))] })),
    edges: flow.edges.filter(isArrow).map((edge) => (edge.caption ? { ...edge, condition: undefined } : edge)),
  };
}
