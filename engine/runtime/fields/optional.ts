import { type FieldPlace, isPlaceOf } from '../model/places.ts';
import { holds } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import { demandsChoice } from './lookup.ts';

/** Whether the field may be left unanswered as things stand. */
export function isOptional(world: World, place: FieldPlace): boolean {
  const { optional, requiredWhen } = place.block;
  if (!optional || (requiredWhen && holds(world, requiredWhen, place.scope))) return false;
  return !(isPlaceOf(place, 'lookup') && demandsChoice(world, place));
}
