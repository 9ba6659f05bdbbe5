import type { HttpRequest } from '../events.ts';
import { shellStep } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import type { Call } from '../program/actions.ts';
import { rowOf } from '../state/state.ts';
import type { Calling, Task } from '../state/task.ts';
import { withHeader } from './request.ts';
import { allTasks, startTask, updateTask } from './tasks.ts';

export function heldToken(world: World, { token }: Call): string | undefined {
  return token && rowOf(world.store.state.tokens, token.id);
}

export function withBearer(request: HttpRequest, token: string | undefined): HttpRequest {
  return token === undefined ? request : withHeader(request, 'Authorization', `Bearer ${token}`);
}

/** Unless it is held already, or on its way. */
export function fetchToken(world: World, call: Call): void {
  const isOnItsWay = allTasks(world).some(({ kind, locals }) => kind === 'token' && locals.token === call.id);
  if (isOnItsWay || rowOf(world.store.state.tokens, call.id) !== undefined) return;
  const actions = [{ do: 'call' as const, call }];
  startTask(world, shellStep(world), { kind: 'token', key: null, page: null, actions, locals: { token: call.id } });
}

export function waitForToken(world: World, task: Task, calling: Calling, token: Call): void {
  updateTask(world, task, { wait: { ...calling, for: 'token' } });
  fetchToken(world, token);
}

/** Forgets the token that a call was sent with, unless a newer one has taken its place. */
export function dropToken(world: World, { call, bearer }: Calling): void {
  if (call.token && heldToken(world, call) === bearer) world.store.setRow('tokens', call.token.id, undefined);
}

export function tasksWaitingFor(world: World, token: Call): Task[] {
  return allTasks(world).filter(({ wait }) => wait?.for === 'token' && wait.call.token?.id === token.id);
}
