import { member } from '../../expression/json.ts';
import { optionalText } from '../model/reading.ts';
import { shellScope } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import type { Call } from '../program/actions.ts';
import { JOURNEY_CHANGED } from '../service/wire.ts';
import { type CallError, rowOf } from '../state/state.ts';
import { type Calling, callingOf, isQuiet, type Task } from '../state/task.ts';
import { wordingOf } from '../model/wording.ts';
import { rollBack } from './changes.ts';
import { cancelWaitingSubmit, endTask } from './endings.ts';
import { logEvent } from './logging.ts';
import { showFailure } from './problems.ts';
import { changeOnBehalf } from './progress.ts';
import { allTasks, isOnScreen, stepOf, updateTask } from './tasks.ts';
import { dropToken, tasksWaitingFor } from './tokens.ts';

export type Failure = Pick<CallError, 'kind' | 'status' | 'body'>;

export function twinsOf(world: World, { slot }: Calling): Task[] {
  return allTasks(world).filter(({ wait }) => wait?.for === 'twin' && wait.slot === slot);
}

function stopOnFailure(world: World, task: Task): Task {
  if (task.kind === 'change' && !task.hasFailed) rollBack(world, task);
  if (task.kind === 'enter' && isOnScreen(world, task)) cancelWaitingSubmit(world);
  return updateTask(world, task, { wait: null, actions: [], hasFailed: true });
}

function goOnWithout(world: World, task: Task, { slot }: Calling): void {
  updateTask(world, task, { wait: null });
  changeOnBehalf(world, task, () => world.store.setRow('results', slot, undefined));
}

/** The call's own `onError` runs, or else its button's, or else the error bar shows. */
function handleFailure(world: World, task: Task, { call }: Calling, error: CallError): void {
  const block = world.places.at(task.key ?? '')?.block;
  const onError = call.onError ?? (block?.type === 'button' && !task.hasFailed ? block.onError : undefined);
  const stopped = stopOnFailure(world, task);
  if (onError) {
    updateTask(world, stopped, { actions: onError, locals: { ...stopped.locals, error } });
    return;
  }
  if (!isQuiet(task)) showFailure(world, stopped, error.message);
  endTask(world, stopped, 'stopped');
}

/** What the journey's own server means by a failure, where the visitor can do something about it. */
function serverMessage(world: World, { service, relay }: Call, { status, body }: Failure): string | undefined {
  if (!service && !relay) return undefined;
  const wording = wordingOf(world);
  const code = member(body, 'code');
  if (code === JOURNEY_CHANGED) return wording.runaway;
  if (service && code === 'INVALID_RECIPIENT') return wording.server.badRecipient;
  return service && (status === 429 || status === 503) ? wording.server.busy : undefined;
}

function messageFor(world: World, task: Task, { kind }: Failure): string {
  const own = optionalText(world, world.program.messages?.failed, shellScope(world));
  return own ?? (task.kind === 'change' ? wordingOf(world).undone : wordingOf(world).failures[kind]);
}

function fail(world: World, task: Task, calling: Calling, failure: Failure): void {
  const error = {
    ...failure,
    message: serverMessage(world, calling.call, failure) ?? messageFor(world, task, failure),
  };
  if (!['search', 'proof', 'text'].includes(task.kind)) {
    const count = (rowOf(world.store.state.failures, calling.slot)?.count ?? 0) + 1;
    world.store.setRow('failures', calling.slot, { count, error });
  }
  const twins = twinsOf(world, calling).filter(({ id }) => id !== task.id);
  const sharers = [task, ...twins].map(
    (each) => [each, (each === task ? undefined : callingOf(each)) ?? calling] as const,
  );
  // The visitor hears of it once, through the first list that cannot do without it.
  const teller = sharers.find(([, { isOptional }]) => !isOptional)?.[0];
  for (const [each, own] of sharers.reverse()) {
    if (own.isOptional) goOnWithout(world, each, own);
    else if (each === teller) handleFailure(world, each, own, error);
    else stopOnFailure(world, each);
  }
}

export function failCall(world: World, task: Task, calling: Calling, failure: Failure): void {
  const { call, address = null } = calling;
  // Neither the reply nor the query is logged: either may hold what the visitor typed.
  const message = failure.status === null ? failure.kind : `${failure.kind} ${failure.status}`;
  logEvent(world, 'error', call.id, stepOf(world, task), { message, url: address });
  if (failure.kind !== 'refused') dropToken(world, calling);
  fail(world, task, calling, failure);
  if (task.kind !== 'token') return;
  for (const waiting of tasksWaitingFor(world, call)) {
    const own = callingOf(waiting);
    if (own) fail(world, waiting, own, failure);
  }
}
