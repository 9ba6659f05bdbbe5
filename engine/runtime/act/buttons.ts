import { isPlaceOf, type Place } from '../model/places.ts';
import { rowLocals } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Action } from '../program/actions.ts';
import { required } from '../program/outline.ts';
import { commitAll } from './edits.ts';
import { goTo, leave } from './navigation.ts';
import { allTasks, dropTask, startTask } from './tasks.ts';

function mayWrite(action: Action): boolean {
  if (action.do === 'run' || action.do === 'first') return action.actions.some(mayWrite);
  return action.do === 'submit' || (action.do === 'call' && !action.call.retry);
}

/** A second press while the first is running is ignored if the button writes, and otherwise takes its place. */
export function press(world: World, place: Place): void {
  const { block, scope } = place;
  if (block.type === 'link') {
    if ('go' in block) goTo(world, required(world.outline.screens, block.go));
    else leave(world, block.url, scope);
  }
  if (!isPlaceOf(place, 'button')) return;
  const { actions } = place.block;
  const running = allTasks(world).find(({ kind, key }) => kind === 'press' && key === place.key);
  if (running && actions.some(mayWrite)) return;
  if (running) dropTask(world, running);
  world.store.setFact('notice', null);
  world.store.clearTable('stays');
  commitAll(world);
  // The list that `each` runs over may change while the actions do, so the item is fixed at the press.
  const locals = scope.row?.of.block.type === 'each' ? rowLocals(world, scope) : {};
  startTask(world, place.info.step, { kind: 'press', key: place.key, actions, locals });
}
