import { valueOf } from '../runtime/model/reading.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { World } from '../runtime/model/world.ts';
import type { Figure } from '../runtime/program/actions.ts';

export function figureIn(world: World, figure: Figure): number {
  if (typeof figure === 'number') return figure;
  return Number(valueOf(world, figure, world.places.screenScope(currentScreen(world))));
}
