import type { Details, Panel } from '../program/blocks.ts';
import type { Place } from './places.ts';
import { holds } from './reading.ts';
import type { World } from './world.ts';

export type Disclosure = Place<Details | Panel>;

export function isDisclosure(place: Place): place is Disclosure {
  return place.block.type === 'details' || place.block.type === 'panel';
}

/** Its row in `pinned`, which the members of a group share. */
export function pinKeyOf({ block, key, scope }: Disclosure): string {
  return block.type === 'details' && block.group !== undefined ? `${scope.screen.id} ${block.group}` : key;
}

/** `undefined` until the visitor or an action has opened or closed it. */
export function wasOpened(world: World, place: Disclosure): boolean | undefined {
  const pinned = world.store.row('pinned', pinKeyOf(place));
  return pinned === undefined ? undefined : pinned === place.key;
}

export function isDisclosed(world: World, place: Disclosure): boolean {
  const { block, scope } = place;
  return wasOpened(world, place) ?? (block.open !== undefined && holds(world, block.open, scope));
}
