import type { Read } from '../../expression/ast.ts';
import { isSame, type Json, member } from '../../expression/json.ts';
import { readableResult } from '../model/results.ts';
import { snapshotOf, watchesFor } from '../model/watches.ts';
import type { World } from '../model/world.ts';
import { rowOf, type Snapshot } from '../state/state.ts';
import type { Task } from '../state/task.ts';
import { latest, stepOf, updateTask } from './tasks.ts';

/** `snapshot` with the given keys as they are in `source`. */
function withKeysOf(snapshot: Snapshot, source: Snapshot, keys: readonly string[]): Snapshot {
  const merged: Record<string, Json> = { ...snapshot };
  for (const key of keys) merged[key] = member(source, key);
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
}

const differs = (a: Snapshot, b: Snapshot, key: string): boolean => !isSame(member(a, key), member(b, key));

/** Notes that a submit has just read these, as they are now. */
export function noteReads(world: World, task: Task, mentions: readonly Read[] = []): void {
  const progress = latest(world, task)?.progress;
  if (!progress || mentions.length === 0) return;
  const step = stepOf(world, task);
  const now = snapshotOf(world, step);
  const known = new Set(progress.readKeys);
  const keys = mentions.flatMap((mention) => watchesFor(world, mention, step)).map(({ key }) => key);
  const fresh = keys.filter((key) => !known.has(key));
  const isTorn = progress.isTorn || keys.some((key) => known.has(key) && differs(progress.asRead, now, key));
  const asRead = withKeysOf(progress.asRead, now, fresh);
  updateTask(world, task, { progress: { ...progress, asRead, readKeys: [...known, ...fresh], isTorn } });
}

/** Whether the visitor has edited something that this running submit watches. */
export function isOvertaken(world: World, task: Task): boolean {
  return task.progress !== undefined && !isSame(task.progress.atStart, snapshotOf(world, stepOf(world, task)));
}

/** Whether an edit has voided a result that this submit fetched and is about to use. */
export function needsVoidedResult(world: World, task: Task, mentions: readonly Read[] = []): boolean {
  if (!task.progress) return false;
  return mentions.some(({ from, path: [id = ''] }) => {
    const result = from === 'results' ? rowOf(world.store.state.results, id) : undefined;
    return (
      result?.owner?.step === task.step && !isSame(result.value, readableResult(world, id)) && isOvertaken(world, task)
    );
  });
}

/** Makes a change on a task's behalf. What a submit changes itself, such as a corrected address, does not outdate it. */
export function changeOnBehalf(world: World, task: Task, change: () => void): void {
  const step = stepOf(world, task);
  const before = task.progress && snapshotOf(world, step);
  change();
  const progress = latest(world, task)?.progress;
  if (!before || !progress) return;
  const after = snapshotOf(world, step);
  const changed = Object.keys({ ...before, ...after }).filter((key) => differs(before, after, key));
  if (changed.length === 0) return;
  const follow = (snapshot: Snapshot): Snapshot =>
    withKeysOf(
      snapshot,
      after,
      changed.filter((key) => !differs(snapshot, before, key)),
    );
  updateTask(world, task, {
    progress: { ...progress, atStart: follow(progress.atStart), asRead: follow(progress.asRead) },
  });
  for (const [slot, { value, owner }] of Object.entries(world.store.state.results)) {
    if (owner?.step !== step.id) continue;
    world.store.setRow('results', slot, { value, owner: { step: step.id, watched: follow(owner.watched) } });
  }
}
