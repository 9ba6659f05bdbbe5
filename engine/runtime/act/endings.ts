import type { World } from '../model/world.ts';
import type { Task } from '../state/task.ts';
import { endProof } from './bot-check.ts';
import { endChange } from './changes.ts';
import { endSearch } from './search.ts';
import { finishSubmit } from './submit.ts';
import { allTasks, dropTask, latest, updateTask } from './tasks.ts';

/** `stopped` is any ending short of success: a failed call, `stay`, `leave`, or a cancelled read. */
export function endTask(world: World, ended: Task, outcome: 'done' | 'stopped'): void {
  const task = latest(world, ended);
  if (!task) return;
  dropTask(world, task);
  const hasSucceeded = outcome === 'done' && !task.hasFailed;
  if (task.kind === 'change') endChange(world, task, hasSucceeded);
  if (task.kind === 'search') endSearch(world, task);
  if (task.kind === 'proof') endProof(world, task);
  if (task.kind === 'submit') resumeAfterSubmit(world, hasSucceeded && finishSubmit(world, task));
}

/** A list with a `submit` action goes on only if that submit succeeded. */
function resumeAfterSubmit(world: World, hasSucceeded: boolean): void {
  for (const waiting of allTasks(world).filter(({ wait }) => wait?.for === 'submit')) {
    if (hasSucceeded) updateTask(world, waiting, { wait: null });
    else endTask(world, waiting, 'stopped');
  }
}

export function cancelWaitingSubmit(world: World): void {
  const waiting = allTasks(world).find(({ kind, wait }) => kind === 'submit' && wait?.for === 'turn');
  if (waiting) endTask(world, waiting, 'stopped');
}
