import { liveValue, presentField, resolveName } from '../model/answers.ts';
import type { FieldPlace } from '../model/places.ts';
import { snapshotOf } from '../model/watches.ts';
import type { World } from '../model/world.ts';
import type { FieldName } from '../program/actions.ts';
import type { StepInfo } from '../program/outline.ts';
import type { Retry } from '../state/state.ts';
import type { Task } from '../state/task.ts';
import { pinSectionOf } from './sections.ts';
import { contextOf, isOnScreen, stepOf } from './tasks.ts';

export function focusProblems(world: World): void {
  world.effects.push({ type: 'focus', target: 'problems' });
}

export function stayOnStep(world: World, step: StepInfo, message: string): void {
  world.store.setRow('stays', step.id, message);
}

export function findField(world: World, task: Task, { name, row }: FieldName): FieldPlace | undefined {
  const [scope] = contextOf(world, task);
  const named = resolveName(world, { op: 'read', from: 'answers', path: name.split('.'), row }, scope);
  return named && presentField(world, named, scope.screen);
}

/** Focus follows only what the visitor pressed or arrived at: never something that happens while they type. */
function mayTakeFocus(world: World, task: Task): boolean {
  return task.kind !== 'change' && task.kind !== 'search' && isOnScreen(world, task);
}

/** Shows a message on a field, or on the task's step if no such field is being asked. */
export function stay(world: World, task: Task, message: string, field?: FieldName): void {
  const step = stepOf(world, task);
  const place = field && findField(world, task, field);
  if (place) {
    const isUndone = task.kind === 'change' && place.key === task.key && (task.hasFailed ?? place.block.mirrors);
    const of = isUndone ? undefined : { value: liveValue(world, place) };
    const owner = task.kind === 'submit' ? { step: step.id, watched: snapshotOf(world, step) } : undefined;
    world.store.setRow('rejections', place.key, { message, ...(of && { of }), ...(owner && { owner }) });
    if (mayTakeFocus(world, task)) pinSectionOf(world, place);
  } else if (isOnScreen(world, task)) {
    stayOnStep(world, step, message);
  }
  if (mayTakeFocus(world, task)) focusProblems(world);
}

function retryOf({ kind, step, key, edit }: Task): Retry | undefined {
  if (kind === 'submit' || kind === 'enter') return { kind, step };
  if (key === null) return undefined;
  return kind === 'change' ? edit && { kind, key, entry: edit.entry } : { kind, key };
}

export function showFailure(world: World, task: Task, message: string): void {
  const retry = isOnScreen(world, task) ? retryOf(task) : undefined;
  world.store.setFact('notice', { message, tone: 'error', ...(retry && { retry }) });
  if (mayTakeFocus(world, task)) world.effects.push({ type: 'focus', target: 'notice' });
}
