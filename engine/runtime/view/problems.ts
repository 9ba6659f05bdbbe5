import { contextOf } from '../fields/labels.ts';
import { errorOf } from '../fields/validity.ts';
import { fullName } from '../model/answers.ts';
import { isShown, shownFields } from '../model/shown.ts';
import { ruleMessageAt } from '../model/step-rules.ts';
import { derived, type World } from '../model/world.ts';
import type { ScreenInfo } from '../program/outline.ts';
import type { Problem } from './types.ts';

function stepProblem(world: World, surface: ScreenInfo, id: string, message: string | null): Problem[] {
  const step = world.outline.steps.get(id);
  const section = step && world.places.ofStep(step);
  if (message === null || step?.screen !== surface || (section && !isShown(world, section))) return [];
  return [{ key: section?.key ?? null, name: null, message }];
}

/** One that points at a field is among that field's errors instead. */
function ruleProblems(world: World, surface: ScreenInfo): Problem[] {
  return Object.entries(world.store.table('ruleFaults')).flatMap(([key, { step }]) => {
    const message = ruleMessageAt(world, key);
    if (key === step) return stepProblem(world, surface, step, message);
    const place = world.places.at(key);
    const isOnDetails = place?.block.type === 'details' && place.scope.screen === surface;
    return isOnDetails && message !== null ? [{ key, name: null, message }] : [];
  });
}

function fieldProblems(world: World, surface: ScreenInfo): Problem[] {
  const { store } = world;
  const suspects = new Set(
    Object.keys({ ...store.table('flagged'), ...store.table('rejections'), ...store.table('ruleFaults') }),
  );
  if (suspects.size === 0) return [];
  return shownFields(world, surface).flatMap((place) => {
    const error = suspects.has(place.key) && errorOf(world, place);
    if (!error) return [];
    const [part] = error.parts;
    const context = contextOf(world, place);
    const name = fullName(world, place);
    return [{ key: place.key, name, message: error.message, ...(context && { context }), ...(part && { part }) }];
  });
}

export const problemsOn = derived((world, surface: ScreenInfo): Problem[] => [
  ...Object.entries(world.store.table('stays')).flatMap(([id, message]) => stepProblem(world, surface, id, message)),
  ...ruleProblems(world, surface),
  ...fieldProblems(world, surface),
]);
