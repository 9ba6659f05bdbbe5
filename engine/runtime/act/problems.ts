import { liveValue, presentField, resolveName } from '../model/answers.ts';
import type { FieldPlace, Scope } from '../model/places.ts';
import { snapshotOf } from '../model/watches.ts';
import type { World } from '../model/world.ts';
import type { FieldName } from '../program/actions.ts';
import type { StepInfo } from '../program/outline.ts';
import type { Notice, Retry } from '../state/state.ts';
import type { Task } from '../state/task.ts';
import { pinSectionOf } from './sections.ts';
import { contextOf, isOnScreen, stepActedOn } from './tasks.ts';

/** `field` is the first one at fault, if any is. */
export function focusProblems(world: World, field?: FieldPlace): void {
  const target = field && world.program.errorFocus === 'field' ? { key: field.key } : 'problems';
  world.effects.push({ type: 'focus', target });
}

export function stayOnStep(world: World, step: StepInfo, message: string): void {
  world.store.setRow('stays', step.id, message);
}

export function findField(world: World, scope: Scope, { name, row }: FieldName): FieldPlace | undefined {
  const named = resolveName(world, { op: 'read', from: 'answers', path: name.split('.'), row }, scope);
  return named && presentField(world, named, scope.screen);
}

/** Focus follows only what the visitor pressed or arrived at: never something that happens while they type. */
function mayTakeFocus(world: World, task: Task): boolean {
  return ['submit', 'enter', 'press'].includes(task.kind) && isOnScreen(world, task);
}

/** Shows a message on a field, or on the task's step if no such field is being asked. */
export function stay(world: World, task: Task, message: string, field?: FieldName): void {
  const step = stepActedOn(world, task);
  const place = field && findField(world, contextOf(world, task)[0], field);
  if (place) {
    const isUndone = task.kind === 'change' && place.key === task.key && (task.hasFailed ?? place.block.mirrors);
    const of = isUndone ? undefined : { value: liveValue(world, place) };
    const owner = task.kind === 'submit' ? { step: step.id, watched: snapshotOf(world, step) } : undefined;
    world.store.setRow('rejections', place.key, { message, ...(of && { of }), ...(owner && { owner }) });
    if (mayTakeFocus(world, task)) pinSectionOf(world, place);
  } else if (isOnScreen(world, task)) {
    stayOnStep(world, step, message);
  }
  if (mayTakeFocus(world, task)) focusProblems(world, place);
}

function retryOf({ kind, step, key, edit, item }: Task): Retry | undefined {
  if (kind === 'submit' || kind === 'enter') return { kind, step };
  if (key === null) return undefined;
  if (kind === 'change') return edit && { kind, key, entry: edit.entry };
  if (kind === 'press') return { kind, key, ...(item !== undefined && { item }) };
  return kind === 'search' ? { kind, key } : undefined;
}

export function showNotice(world: World, task: Task, notice: Notice): void {
  world.store.setFact('notice', { ...notice, ...(task.kind === 'change' && { ofEditAt: world.store.state.serial }) });
}

export function showFailure(world: World, task: Task, message: string): void {
  const retry = isOnScreen(world, task) ? retryOf(task) : undefined;
  showNotice(world, task, { message, tone: 'error', ...(retry && { retry }) });
  if (mayTakeFocus(world, task)) world.effects.push({ type: 'focus', target: 'notice' });
}
