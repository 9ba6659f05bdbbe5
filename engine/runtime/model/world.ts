import type { Expr } from '../../expression/ast.ts';
import type { JsonObject } from '../../expression/json.ts';
import type { Effect } from '../events.ts';
import type { Outline } from '../program/outline.ts';
import type { CompiledJourney } from '../program/program.ts';
import { type Cell, createCell } from '../state/graph.ts';
import type { Store } from '../state/store.ts';
import type { Places, Scope } from './places.ts';
import type { Extras } from './reading.ts';

/** Is told what an engine does, and can change none of it. A remembered value is not worked out, or told of, again. */
export interface Probe {
  decided: (condition: Expr, outcome: boolean, world: World, scope: Scope, extras: Extras | undefined) => void;
  arrived: (screen: string) => void;
}

/** What is fixed for as long as a journey runs. */
export interface Setting extends CompiledJourney {
  outline: Outline;
  config: JsonObject;
  hosts: readonly string[];
  probe?: Probe | undefined;
}

/** One state, everything derived from it so far, and the effects of the event in hand. */
export interface World extends Setting {
  store: Store;
  places: Places;
  cells: Map<unknown, Map<unknown, Cell>>;
  effects: Effect[];
  /** When the event in hand happened. Nothing derived may read it. */
  now: number;
}

/**
 * Remembers `compute` for each key until something that it read changes. Its result must be plain data: an equal
 * result counts as no change, and the earlier object is kept.
 */
export function derived<Key, Value>(compute: (world: World, key: Key) => Value): (world: World, key: Key) => Value {
  return (world, key) => {
    let family = world.cells.get(compute);
    if (!family) world.cells.set(compute, (family = new Map<unknown, Cell>()));
    let cell = family.get(key);
    if (!cell) family.set(key, (cell = createCell(() => compute(world, key))));
    return world.store.graph.get(cell) as Value;
  };
}
