import type { JsonObject } from '../../expression/json.ts';
import { offersOf } from '../fields/options.ts';
import type { Place } from '../model/places.ts';
import { holds, rowLocals } from '../model/reading.ts';
import { shownStages } from '../model/stages.ts';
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

interface Pressed {
  actions: Action[] | undefined;
  locals?: JsonObject | undefined;
}

function whatIsPressed(world: World, place: Place, item = -1): Pressed | undefined {
  const { block, scope } = place;
  if (block.type === 'button') return holds(world, block.enabledWhen, scope) ? block : undefined;
  if (block.type === 'stepper') return { actions: shownStages(world, place)[item]?.actions };
  const offer = 'options' in block ? offersOf(world, block.options, scope)[item] : undefined;
  const button = offer?.option.button;
  return button && holds(world, button.when, scope, offer.extras)
    ? { actions: button.actions, locals: offer.extras.locals }
    : undefined;
}

/** A second press while the first is running is ignored if the button writes, and otherwise takes its place. */
export function press(world: World, place: Place, item?: number): void {
  const { block, scope, key } = place;
  if (block.type === 'link') {
    if ('go' in block) goTo(world, required(world.outline.screens, block.go));
    else leave(world, block.url, scope);
  }
  const { actions, locals: own } = whatIsPressed(world, place, item) ?? {};
  if (!actions) return;
  const running = allTasks(world).find((task) => task.kind === 'press' && task.key === key);
  if (running && actions.some(mayWrite)) return;
  if (running) dropTask(world, running);
  world.store.setFact('notice', null);
  world.store.clearTable('stays');
  commitAll(world);
  // The list that `each` runs over may change while the actions do, so the item is fixed at the press.
  const locals = { ...(scope.row?.of.block.type === 'each' && rowLocals(world, scope)), ...own };
  startTask(world, place.info.step, { kind: 'press', key, actions, locals, ...(item !== undefined && { item }) });
}
