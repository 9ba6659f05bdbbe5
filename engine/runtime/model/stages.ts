import type { Stage } from '../program/blocks.ts';
import { isPlaceOf, type Place } from './places.ts';
import { holds } from './reading.ts';
import type { World } from './world.ts';

export function shownStages(world: World, place: Place): Stage[] {
  return isPlaceOf(place, 'stepper') ? place.block.steps.filter(({ when }) => holds(world, when, place.scope)) : [];
}
