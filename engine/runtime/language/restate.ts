import type { Expr } from '../../expression/ast.ts';
import type { Scope } from '../model/places.ts';
import { textOf } from '../model/reading.ts';
import { surfacesOnShow, shellScope } from '../model/surfaces.ts';
import { textAt } from '../model/translated.ts';
import { wordingOf } from '../model/wording.ts';
import type { World } from '../model/world.ts';

const MESSAGE_PATH = /\/(message|stay|failed|crashed)$/;

function textsIn(tree: unknown): string[] {
  if (typeof tree === 'string') return [tree];
  return typeof tree === 'object' && tree !== null ? Object.values(tree).flatMap(textsIn) : [];
}

/** Where the messages that the state holds were raised. */
function scopesOf(world: World): Scope[] {
  const { rejections, stays } = world.store.state;
  const screens = [
    ...surfacesOnShow(world),
    ...Object.keys(stays).flatMap((id) => world.outline.steps.get(id)?.screen ?? []),
  ];
  const fields = Object.keys(rejections).flatMap((key) => world.places.at(key)?.scope ?? []);
  return [...new Set([shellScope(world), ...screens.map((screen) => world.places.screenScope(screen)), ...fields])];
}

/** Everything that an action could have said, in an order that is the same in every language. */
export function possibleMessages(world: World): string[] {
  const { program, store, outline, places } = world;
  const { notice, rejections, stays, failures } = store.state;
  if (!notice && [rejections, stays, failures].every((table) => Object.keys(table).length === 0)) return [];
  const wording = wordingOf(world);
  const paths = new Set(Object.values(program.translations ?? {}).flatMap(({ texts }) => Object.keys(texts)));
  const messages = [...paths].filter((path) => MESSAGE_PATH.test(path)).map((path) => textAt(program, path) as Expr);
  const scopes = scopesOf(world);
  return [
    ...messages.flatMap((message) => scopes.map((scope) => textOf(world, message, scope))),
    ...textsIn(wording),
    ...Array.from(outline.steps.values(), ({ step, screen }) =>
      wording.finishSection(textOf(world, step.title, places.screenScope(screen))),
    ),
  ];
}

/** The state holds messages as they were said. One that cannot be told again, such as a server's, stays as it is. */
export function restateMessages(world: World, before: readonly string[]): void {
  const { store } = world;
  const after = possibleMessages(world);
  const restated = (message: string): string => after[before.indexOf(message)] ?? message;
  const withRestated = <Holder extends { message: string }>(holder: Holder): Holder => ({
    ...holder,
    message: restated(holder.message),
  });
  const { notice, rejections, stays, failures } = store.state;
  if (notice) store.setFact('notice', withRestated(notice));
  for (const [key, rejection] of Object.entries(rejections)) store.setRow('rejections', key, withRestated(rejection));
  for (const [step, message] of Object.entries(stays)) store.setRow('stays', step, restated(message));
  for (const [slot, { count, error }] of Object.entries(failures)) {
    store.setRow('failures', slot, { count, error: withRestated(error) });
  }
}
