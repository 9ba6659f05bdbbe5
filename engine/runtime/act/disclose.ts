import { type Disclosure, isDisclosed, isDisclosure, pinKeyOf, wasOpened } from '../model/disclosed.ts';
import type { Place } from '../model/places.ts';
import { rowLocals } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import { startTask } from './tasks.ts';

export function disclose(world: World, place: Disclosure, open: boolean): void {
  const { block, scope } = place;
  // Whether an untouched panel is open depends on the window's width, which only the page knows.
  const wasOpen = block.type === 'panel' ? wasOpened(world, place) : isDisclosed(world, place);
  // Closing a member of a group that is closed already must not close the open one.
  if (!open && wasOpen === false) return;
  world.store.setRow('pinned', pinKeyOf(place), open ? place.key : null);
  const actions = open ? block.onOpen : block.type === 'panel' ? block.onClose : [];
  if (wasOpen === open || actions.length === 0) return;
  const locals = scope.row?.of.block.type === 'each' ? rowLocals(world, scope) : {};
  startTask(world, place.info.step, { kind: 'event', key: place.key, actions, locals });
}

/** Opens a `details`, and those around a block, and keeps them open whatever their `open` comes to say. */
export function discloseAround(world: World, place: Place | null): void {
  if (!place) return;
  discloseAround(world, place.parent);
  if (isDisclosure(place) && place.block.type === 'details') disclose(world, place, true);
}
