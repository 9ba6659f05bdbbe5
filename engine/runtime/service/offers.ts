import type { Place } from '../model/places.ts';
import type { World } from '../model/world.ts';
import { type Result, rowOf } from '../state/state.ts';

/** Where the signed search that offered a lookup's answer is kept, among the results. */
export const offerSlot = (key: string): string => `offer ${key}`;

const searchSlot = (key: string): string => `search ${key}`;

export function keepSearch(world: World, key: string, result: Result): void {
  if (result.proof && world.program.server?.store) world.store.setRow('results', searchSlot(key), result);
}

/** A later search must not replace the one that the answer was chosen from. */
export function keepOffer(world: World, { key }: Place): void {
  world.store.setRow('results', offerSlot(key), rowOf(world.store.state.results, searchSlot(key)));
}
