import type { Model } from '../../model/model.ts';
import type { Row, ScreenNode } from '../../model/nodes.ts';
import { leadsTo } from '../../resolve/flow.ts';
import { ROWS_COMPARED } from '../conditions.ts';
import { type Formula, sizeOf } from '../formulas.ts';
import { vague } from './terms.ts';
import type { Translator } from './translate.ts';

/** A way is followed while its conditions stay within this size. */
const MAX_SIZE = 400;

/** A screen in the tree of those that every way to it passes. The root is the beginning of a visit. */
interface Junction {
  above: Junction | undefined;
  depth: number;
  /** What holds of a visit that comes here from `above`. */
  arrival: Formula;
  /** Itself and those under it are numbered from `first`, and there are `size` of them. */
  first: number;
  size: number;
}

export interface Ways {
  /** For each screen, what holds on it and on every screen that lies behind it, beyond what held before. */
  arrivals: [ScreenNode, Formula][];
  /** Whether no visit is on `reader` unless it is on `screen` or has completed it. */
  liesBehind: (reader: ScreenNode, screen: ScreenNode) => boolean;
  /** When a visit that is on `reader` came through `screen`; `undefined` if the way there does not tell. */
  cameThrough: (screen: ScreenNode, reader: ScreenNode) => Formula | undefined;
}

function common(a: Junction, b: Junction): Junction {
  let [one, other] = [a, b];
  while (one !== other) {
    if (one.depth > other.depth) one = one.above ?? other;
    else other = other.above ?? one;
  }
  return one;
}

/** What holds of a visit that goes from `top` down to `bottom`. */
function between(top: Junction, bottom: Junction): Formula | undefined {
  const all: Formula[] = [];
  let size = 0;
  for (let at: Junction | undefined = bottom; at && at !== top; at = at.above) {
    if (at.arrival === true) continue;
    size += sizeOf(at.arrival);
    if (size > MAX_SIZE) return undefined;
    all.push(at.arrival);
  }
  return all.length === 0 || { all };
}

/** A screen on the main way that has `openWhen` too may be open whatever the way has been. */
const isEither = (screen: ScreenNode): boolean => screen.isMain && screen.isSideTrip;

export function waysOf(model: Model, { lasting }: Translator): Ways {
  const root: Junction = { above: undefined, depth: 0, arrival: true, first: 0, size: 1 };
  const junctions = new Map<ScreenNode, Junction>();

  function taken(rows: readonly Row[], row: number): Formula {
    if (rows.length < 2) return true;
    const passed = rows.slice(Math.max(0, row - ROWS_COMPARED), row).map(({ when }) => ({ not: lasting(when) }));
    return { all: [lasting(rows[row]?.when), ...passed, row <= ROWS_COMPARED || vague('earlier rows')] };
  }

  function entriesOf(screen: ScreenNode): { from: Junction; formula: Formula }[] {
    const entries = screen.before
      .filter((before) => before.isMain === screen.isMain)
      .flatMap((before) =>
        before.links
          .filter(({ to }) => to === screen)
          .map(({ row }) => ({ from: junctions.get(before) ?? root, formula: taken(before.routes, row) })),
      );
    if (screen.isStart) entries.push(...startsAt(screen).map((formula) => ({ from: root, formula })));
    if (!screen.isMain && screen.openWhen) entries.push({ from: root, formula: lasting(screen.openWhen) });
    return entries;
  }

  function startsAt({ id }: ScreenNode): Formula[] {
    const { start } = model.journey;
    if (typeof start === 'string') return [true];
    const rows = model.tables.find(({ kind }) => kind === 'start')?.rows ?? [];
    return start.flatMap(({ go }, row) => (go === id ? [taken(rows, row)] : []));
  }

  for (const screen of model.screens.values()) {
    const entries = entriesOf(screen);
    const above = entries.map(({ from }) => from).reduce(common, entries[0]?.from ?? root);
    const ways = entries.map(({ from, formula }): Formula => {
      const way = between(above, from) ?? vague(`way to ${screen.id}`);
      return way === true ? formula : { all: [way, formula] };
    });
    const any = ways.length === 0 || ways.includes(true) || { any: ways };
    const arrival = sizeOf(any) > MAX_SIZE ? vague(`way to ${screen.id}`) : any;
    junctions.set(screen, { above, depth: above.depth + 1, arrival, first: 0, size: 1 });
  }
  number(root, [...junctions.values()]);

  function liesBehind(reader: ScreenNode, screen: ScreenNode): boolean {
    const [inner, outer] = [junctions.get(reader), junctions.get(screen)];
    if (!inner || !outer || isEither(reader)) return false;
    return inner.first >= outer.first && inner.first < outer.first + outer.size;
  }

  return {
    arrivals: Array.from(junctions, ([screen, { arrival }]) => [screen, arrival]),
    liesBehind,
    cameThrough(screen, reader) {
      const [passed, here] = [junctions.get(screen), junctions.get(reader)];
      if (!passed || !here || isEither(reader) || screen.isMain !== reader.isMain) return undefined;
      if (screen === reader || leadsTo(reader, screen)) return undefined;
      if (liesBehind(reader, screen)) return true;
      const fork = common(passed, here);
      // Side trips do not exclude each other, as branches do.
      if (fork === root && !screen.isMain) return undefined;
      return leadsTo(screen, reader) && (between(fork, passed) ?? vague(`way through ${screen.id}`));
    },
  };
}

/** Each of `junctions` comes after the one above it. */
function number(root: Junction, junctions: Junction[]): void {
  for (const { above = root, size } of junctions.toReversed()) above.size += size;
  const next = new Map([[root, 1]]);
  for (const junction of junctions) {
    const above = junction.above ?? root;
    junction.first = next.get(above) ?? 0;
    next.set(above, junction.first + junction.size);
    next.set(junction, junction.first + 1);
  }
}
