import { isSame, type Json } from '../../expression/json.ts';
import { callingOf } from '../state/task.ts';
import { enclosingRow, type Scope } from './places.ts';
import { snapshotOf } from './watches.ts';
import { isOpen } from './way.ts';
import { derived } from './world.ts';

/** Where a call's result and status are kept: once for each row if its part is used in a repeat. */
export function slotOf(id: string, repeatId: string | undefined, scope: Scope): string {
  return repeatId === undefined ? id : id + (enclosingRow(scope, repeatId)?.suffix ?? '');
}

export const readableResult = derived((world, slot: string): Json => {
  const result = world.store.row('results', slot);
  if (!result?.owner) return result?.value ?? null;
  const step = world.outline.steps.get(result.owner.step);
  return step && isOpen(world, step.screen) && isSame(result.owner.watched, snapshotOf(world, step))
    ? result.value
    : null;
});

export const callStatus = derived((world, slot: string): Json => {
  const pending = Object.values(world.store.table('tasks')).some((task) => callingOf(task)?.slot === slot);
  const failures = world.store.row('failures', slot);
  return { pending, failed: failures !== undefined, failures: failures?.count ?? 0, error: failures?.error ?? null };
});
