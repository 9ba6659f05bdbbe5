import type { Json } from '../expression/json.ts';
import { fullName } from '../runtime/model/answers.ts';
import { isFieldPlace } from '../runtime/model/places.ts';
import { readState, varValue } from '../runtime/model/reading.ts';
import { scopesOf } from '../runtime/model/scopes.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { World } from '../runtime/model/world.ts';
import type { Mask } from './secrets.ts';
import { blockName } from './why/names.ts';
import { type Standing, standingOf } from './why/standing.ts';

export interface HeldAnswer {
  key: string;
  name: string;
  label: string;
  screen: string;
  standing: Standing;
}

/** Every answer that the visit holds or has wiped, in the journey's order. */
export function answersIn(world: World): HeldAnswer[] {
  return [...world.outline.blocks.values()]
    .filter(({ block }) => 'name' in block)
    .flatMap((info) => scopesOf(world, info).map((scope) => world.places.of(info.block, scope)))
    .filter(isFieldPlace)
    .map((place) => ({ place, standing: standingOf(world, place) }))
    .filter(({ standing }) => standing.is !== 'unanswered')
    .map(({ place, standing }) => ({
      key: place.key,
      name: fullName(world, place),
      label: blockName(world, place),
      screen: place.scope.screen.id,
      standing,
    }));
}

export interface HeldValue {
  kind: 'values' | 'vars';
  id: string;
  value: Json;
}

/** As the current screen reads them. */
export function valuesIn(world: World, mask: Mask): HeldValue[] {
  const scope = world.places.screenScope(currentScreen(world));
  const { values, vars } = world.program;
  const read = (id: string): Json => readState(world, { op: 'read', from: 'values', path: [id] }, scope);
  return [
    ...Object.keys(values).map((id): HeldValue => ({ kind: 'values', id, value: mask(read(id)) })),
    ...Object.keys(vars).map((id): HeldValue => ({ kind: 'vars', id, value: mask(varValue(world, id)) })),
  ];
}
