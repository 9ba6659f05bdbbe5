/**
 * One cycle, as its edges, for each set of vertices that all reach one another. It is the shortest that begins with
 * the set's edge of the highest `blame`. Nothing here recurses, so a chain of any length is safe.
 */
export function cyclesIn<Vertex, Edge extends { to: Vertex }>(
  roots: Iterable<Vertex>,
  edgesOf: (vertex: Vertex) => readonly Edge[],
  blame: (edge: Edge, from: Vertex) => number = () => 0,
): { members: Set<Vertex>; edges: [Edge, ...Edge[]] }[] {
  return componentsOf(roots, edgesOf).flatMap((members) => {
    let first: { edge: Edge; from: Vertex } | undefined;
    for (const from of members) {
      for (const edge of edgesOf(from)) {
        if (members.has(edge.to) && (!first || blame(edge, from) > blame(first.edge, first.from)))
          first = { edge, from };
      }
    }
    return first ? [{ members, edges: [first.edge, ...shortestWay(first.edge.to, first.from, members, edgesOf)] }] : [];
  });
}

/** Tarjan's strongly connected components, each in the order in which its vertices were met. */
function componentsOf<Vertex>(
  roots: Iterable<Vertex>,
  edgesOf: (vertex: Vertex) => readonly { to: Vertex }[],
): Set<Vertex>[] {
  const components: Set<Vertex>[] = [];
  const unplaced: Vertex[] = [];
  /** Where each vertex stands in `unplaced`; `Infinity` once it has its component. */
  const positions = new Map<Vertex, number>();
  const visit = (vertex: Vertex) => {
    const position = unplaced.push(vertex) - 1;
    positions.set(vertex, position);
    return { edges: edgesOf(vertex), next: 0, position, lowest: position };
  };
  for (const root of roots) {
    const stack = positions.has(root) ? [] : [visit(root)];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const edge = top.edges[top.next++];
      if (edge) {
        const position = positions.get(edge.to);
        if (position === undefined) stack.push(visit(edge.to));
        else top.lowest = Math.min(top.lowest, position);
        continue;
      }
      stack.pop();
      const caller = stack.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, top.lowest);
      if (top.lowest < top.position) continue;
      const members = unplaced.splice(top.position);
      for (const member of members) positions.set(member, Infinity);
      if (members.length > 1 || top.edges.some(({ to }) => to === members[0])) components.push(new Set(members));
    }
  }
  return components;
}

function shortestWay<Vertex, Edge extends { to: Vertex }>(
  start: Vertex,
  goal: Vertex,
  members: Set<Vertex>,
  edgesOf: (vertex: Vertex) => readonly Edge[],
): Edge[] {
  const arrivals = new Map<Vertex, { edge: Edge; from: Vertex } | undefined>([[start, undefined]]);
  for (const from of arrivals.keys()) {
    for (const edge of edgesOf(from))
      if (members.has(edge.to) && !arrivals.has(edge.to)) arrivals.set(edge.to, { edge, from });
  }
  const way: Edge[] = [];
  for (let arrival = arrivals.get(goal); arrival; arrival = arrivals.get(arrival.from)) way.push(arrival.edge);
  return way.reverse();
}

const MAX_NAMED = 12;

/** `a → b → c`, with the middle of a long chain left out. */
export function chainText(names: readonly string[]): string {
  const half = MAX_NAMED / 2;
  const shown = names.length > MAX_NAMED ? [...names.slice(0, half), '…', ...names.slice(-half)] : names;
  return shown.join(' → ');
}
