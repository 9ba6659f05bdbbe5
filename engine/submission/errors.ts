import { fullName } from '../runtime/model/answers.ts';
import type { FieldPlace } from '../runtime/model/places.ts';
import { textOf } from '../runtime/model/reading.ts';
import { wordingOf } from '../runtime/model/wording.ts';
import type { World } from '../runtime/model/world.ts';
import type { StepInfo } from '../runtime/program/outline.ts';
import type { RefusalError } from '../runtime/service/wire.ts';

export function fieldError(world: World, place: FieldPlace, message: string): RefusalError {
  return { field: fullName(world, place), step: place.info.step.id, message };
}

export function notOnOffer(world: World, place: FieldPlace): RefusalError {
  return fieldError(world, place, wordingOf(world).server.notOnOffer(textOf(world, place.block.label, place.scope)));
}

/** The search that offered a lookup's answer may only be too old, as it is behind most mailed links. */
export function searchAgain(world: World, place: FieldPlace): RefusalError {
  return fieldError(world, place, wordingOf(world).server.searchAgain(textOf(world, place.block.label, place.scope)));
}

/** With `call`, the step has to run again for that call's sake. */
export function stepError(world: World, step: StepInfo, call?: string): RefusalError {
  const title = textOf(world, step.step.title, world.places.screenScope(step.screen));
  return { step: step.id, message: wordingOf(world).server.doAgain(title), ...(call !== undefined && { call }) };
}

/** A journey's own message, on the field that it names if that is being asked. */
export function errorAt(world: World, step: StepInfo, place: FieldPlace | undefined, message: string): RefusalError {
  return place ? fieldError(world, place, message) : { step: step.id, message };
}
