import { isDisclosure } from '../model/disclosed.ts';
import { isShown } from '../model/shown.ts';
import { isOnShow } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import type { Openable } from '../program/actions.ts';
import { required, type ScreenInfo } from '../program/outline.ts';
import { disclose, discloseAround } from './disclose.ts';
import { wipeSecretsOn } from './secrets.ts';
import { enterStep } from './sections.ts';
import { allTasks, startTask, updateTask } from './tasks.ts';

/** A dialog opens with what was typed in it before, and none of its old errors. */
function forgetErrors(world: World, dialog: ScreenInfo): void {
  for (const table of ['flagged', 'rejections', 'ruleFaults'] as const) {
    for (const key of Object.keys(world.store.state[table])) {
      if (key === dialog.id || world.places.at(key)?.scope.screen === dialog) world.store.setRow(table, key, undefined);
    }
  }
  world.store.setRow('stays', dialog.id, undefined);
}

function openDialog(world: World, dialog: ScreenInfo): void {
  if (isOnShow(world, dialog)) return;
  forgetErrors(world, dialog);
  world.store.setFact('dialogs', [...world.store.state.dialogs, dialog.id]);
  world.probe?.arrived(dialog.id);
  enterStep(world, required(world.outline.steps, dialog.id));
}

export function closeDialog(world: World, dialog: ScreenInfo): void {
  if (!isOnShow(world, dialog)) return;
  wipeSecretsOn(world, dialog);
  world.store.setFact(
    'dialogs',
    world.store.state.dialogs.filter((id) => id !== dialog.id),
  );
}

/** A request that is on its way may finish, but the next would find the dialog's answers gone. */
function abandonDialog(world: World, dialog: ScreenInfo): void {
  for (const task of allTasks(world)) {
    if (task.kind === 'submit' && task.screen === dialog.id) updateTask(world, task, { actions: [] });
  }
  closeDialog(world, dialog);
}

export function closeAllDialogs(world: World): void {
  for (const id of world.store.state.dialogs) abandonDialog(world, required(world.outline.surfaces, id));
}

export function dismissDialog(world: World): void {
  const top = world.outline.surfaces.get(world.store.state.dialogs.at(-1) ?? '');
  if (!top?.dialog) return;
  abandonDialog(world, top);
  startTask(world, required(world.outline.steps, top.id), { kind: 'event', key: null, actions: top.dialog.onClose });
}

export function openOrClose(world: World, target: Openable, open: boolean, takesFocus: boolean): void {
  if ('dialog' in target) {
    (open ? openDialog : closeDialog)(world, required(world.outline.surfaces, target.dialog));
    return;
  }
  const place = world.places.at(target.block);
  if (!place || !isDisclosure(place) || !isOnShow(world, place.scope.screen) || !isShown(world, place)) return;
  if (open) discloseAround(world, place.parent);
  disclose(world, place, open);
  // The button that was pressed may lie in the member of the group that has just closed.
  if (open && takesFocus && place.block.type === 'details')
    world.effects.push({ type: 'focus', target: { key: place.key } });
}
