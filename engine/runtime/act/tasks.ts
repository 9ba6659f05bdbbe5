import type { Scope } from '../model/places.ts';
import type { Extras } from '../model/reading.ts';
import { isOnShow } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import { required, type StepInfo } from '../program/outline.ts';
import { rowOf } from '../state/state.ts';
import type { Task } from '../state/task.ts';

/** Oldest first. */
export function allTasks(world: World): Task[] {
  return Object.values(world.store.state.tasks);
}

export function latest(world: World, { id }: Task): Task | undefined {
  return rowOf(world.store.state.tasks, String(id));
}

type NewTask = Pick<Task, 'kind' | 'key' | 'actions'> &
  Partial<Pick<Task, 'locals' | 'wait' | 'edit' | 'item' | 'page' | 'replacesHistory'>>;

export function startTask(world: World, step: StepInfo, task: NewTask): void {
  const id = world.store.nextId();
  world.store.setRow('tasks', String(id), {
    id,
    screen: step.screen.id,
    page: step.screen.kind === 'screen' ? step.screen.id : world.store.state.screen,
    step: step.id,
    locals: {},
    wait: null,
    ...task,
  });
}

export function updateTask(world: World, task: Task, changes: Partial<Task>): Task {
  const stored = latest(world, task);
  const updated = { ...(stored ?? task), ...changes };
  if (stored) world.store.setRow('tasks', String(task.id), updated);
  return updated;
}

/** Forgets a task, and calls off the request or timer that it waits for. */
export function dropTask(world: World, task: Task): void {
  const wait = latest(world, task)?.wait;
  if (wait && 'id' in wait) world.effects.push({ type: 'cancel', id: wait.id });
  world.store.setRow('tasks', String(task.id), undefined);
}

export function startTimer(world: World, ms: number): number {
  const id = world.store.nextId();
  world.effects.push({ type: 'timer', id, ms });
  return id;
}

export function stepOf(world: World, task: Task): StepInfo {
  return required(world.outline.steps, task.step);
}

/** The step that its `submit` and `stay` actions are about. For the shell, that is the screen on show. */
export function stepActedOn(world: World, task: Task): StepInfo {
  const step = stepOf(world, task);
  return step.screen.kind === 'shell' ? required(world.outline.steps, world.store.state.screen) : step;
}

/** Where a task's expressions are read. */
export function contextOf(world: World, task: Task): [Scope, Extras] {
  const place = task.key === null ? undefined : world.places.at(task.key);
  return [place?.scope ?? world.places.screenScope(stepOf(world, task).screen), { locals: task.locals }];
}

/** Whether the visitor is still where the task began. A dialog's buttons may close it and go on, but not its submit. */
export function isOnScreen(world: World, task: Task): boolean {
  if (task.page !== null && task.page !== world.store.state.screen) return false;
  return (task.kind !== 'submit' && task.kind !== 'enter') || isOnShow(world, stepOf(world, task).screen);
}
