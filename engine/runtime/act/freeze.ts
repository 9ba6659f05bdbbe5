import type { Json } from '../../expression/json.ts';
import { liveValue } from '../model/answers.ts';
import type { FieldPlace } from '../model/places.ts';
import { readableResult } from '../model/results.ts';
import { rowIds, shownFields } from '../model/shown.ts';
import { isComplete } from '../model/steps.ts';
import { isOpen, isReached } from '../model/way.ts';
import type { World } from '../model/world.ts';
import type { ScreenInfo } from '../program/outline.ts';
import { wipeSecretsOn } from './secrets.ts';

function frozenAnswer(world: World, place: FieldPlace): Json {
  if (place.block.sensitive) return null;
  return place.block.type === 'repeat' ? rowIds(world, place) : liveValue(world, place);
}

/** Fixes the answers and results on the way to a final screen, so that nothing which happens there can unsettle them. */
export function freezeWayTo(world: World, final: ScreenInfo): void {
  const { outline, store } = world;
  const open = [...outline.screens.values()].filter((screen) => isOpen(world, screen));
  const fields = open.filter((screen) => screen !== final).flatMap((screen) => shownFields(world, screen));
  const results = Object.keys(store.state.results).map((slot) => [slot, readableResult(world, slot)] as const);
  store.setFact('frozen', {
    screen: final.id,
    open: open.map(({ id }) => id),
    reached: open.filter((screen) => isReached(world, screen)).map(({ id }) => id),
    complete: [...outline.steps.values()].filter((step) => isComplete(world, step)).map(({ id }) => id),
    answers: Object.fromEntries(fields.map((place) => [place.key, frozenAnswer(world, place)])),
  });
  for (const [slot, value] of results) store.setRow('results', slot, { value });
  store.setFact('returnTo', null);
  wipeSecretsOn(world);
}
