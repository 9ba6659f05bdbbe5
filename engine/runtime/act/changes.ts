import { isSame, type Json } from '../../expression/json.ts';
import { liveValue } from '../model/answers.ts';
import type { FieldPlace } from '../model/places.ts';
import { entryOf, isShown } from '../model/shown.ts';
import type { World } from '../model/world.ts';
import type { Task } from '../state/task.ts';
import { cancelWaitingSubmit } from './endings.ts';
import { allTasks, startTask, updateTask } from './tasks.ts';

function nextChangeOf(world: World, place: FieldPlace, after = 0): Task | undefined {
  return allTasks(world).find(({ kind, key, id }) => kind === 'change' && key === place.key && id > after);
}

/** Once no edit is in progress, a field that `mirrors` goes back to showing its template. */
function releaseMirror(world: World, place: FieldPlace): void {
  if (!place.block.mirrors || nextChangeOf(world, place) || entryOf(world, place)?.editing) return;
  world.store.setEntry(place.scope.screen.id, place.key, undefined);
}

export function queueChange(world: World, place: FieldPlace, previous: Json, edit: NonNullable<Task['edit']>): void {
  const value = liveValue(world, place);
  const actions = place.block.onChange;
  if (!actions || !isShown(world, place) || isSame(value, previous)) {
    releaseMirror(world, place);
    return;
  }
  const retry = world.store.state.notice?.retry;
  if (retry?.kind === 'change' && retry.key === place.key) world.store.setFact('notice', null);
  const locals = { value, previous };
  startTask(world, place.info.step, { kind: 'change', key: place.key, actions, locals, edit, wait: { for: 'turn' } });
}

/** Takes back a failed edit. A later edit of the same field stands, and inherits what to go back to. */
export function rollBack(world: World, task: Task): void {
  const place = world.places.fieldAt(task.key ?? '');
  if (!place || !task.edit) return;
  cancelWaitingSubmit(world);
  const { undo } = task.edit;
  const later = nextChangeOf(world, place, task.id);
  const entry = entryOf(world, place);
  if (later?.edit) {
    updateTask(world, later, { edit: { ...later.edit, undo } });
  } else if (entry?.editing) {
    const editing = { previous: task.locals.previous ?? null, undo };
    world.store.setEntry(task.screen, place.key, { ...entry, editing });
  } else if (isSame(entry, task.edit.entry)) {
    world.store.setEntry(task.screen, place.key, undo ?? undefined);
  }
}

export function endChange(world: World, task: Task, hasSucceeded: boolean): void {
  if (hasSucceeded && task.id > (world.store.state.notice?.ofEditAt ?? Infinity)) world.store.setFact('notice', null);
  const place = world.places.fieldAt(task.key ?? '');
  if (place) releaseMirror(world, place);
}
