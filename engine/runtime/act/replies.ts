import { isList, type Json } from '../../expression/json.ts';
import type { HttpOutcome } from '../events.ts';
import { holds, valueOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Call, JsonKind } from '../program/actions.ts';
import { type CallError, rowOf } from '../state/state.ts';
import { type Calling, callingOf, type Task } from '../state/task.ts';
import { WORDING } from '../wording.ts';
import { assignVar } from './assign.ts';
import { rollBack } from './changes.ts';
import { cancelWaitingSubmit, endTask } from './endings.ts';
import { showFailure } from './problems.ts';
import { changeOnBehalf } from './progress.ts';
import { recordSearch } from './search.ts';
import { allTasks, contextOf, isOnScreen, startTimer, updateTask } from './tasks.ts';

type Failure = Pick<CallError, 'kind' | 'status' | 'body'>;

const NO_CONTENT = 204;
const REQUEST_TIMEOUT = 408;
const TOO_MANY_REQUESTS = 429;

function kindOf(value: Json): JsonKind {
  if (value === null) return 'null';
  if (isList(value)) return 'array';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'object';
}

function judge(world: World, task: Task, call: Call, outcome: HttpOutcome): { result: Json } | Failure {
  if ('failure' in outcome) return { kind: outcome.failure, status: null, body: null };
  const { status, body = null } = outcome;
  if (status < 200 || status > 299) return { kind: 'status', status, body };
  const [scope] = contextOf(world, task);
  const extras = { locals: { ...task.locals, reply: body } };
  if (!holds(world, call.ok, scope, extras)) return { kind: 'refused', status, body };
  if (status !== NO_CONTENT && call.expects?.includes(kindOf(body)) === false)
    return { kind: 'unreadable', status, body };
  return { result: call.result ? valueOf(world, call.result, scope, extras) : body };
}

/** Whether the server may or may not have acted on the request. */
function isInDoubt({ kind, status }: Failure): boolean {
  if (kind === 'status') return status === REQUEST_TIMEOUT || (status ?? 0) >= 500;
  return kind === 'network' || kind === 'timeout' || kind === 'unreadable';
}

function twinsOf(world: World, { slot }: Calling): Task[] {
  return allTasks(world).filter(({ wait }) => wait?.for === 'twin' && wait.slot === slot);
}

function land(world: World, task: Task, value: Json): void {
  const calling = callingOf(task);
  if (!calling) return;
  const { call, slot, watched } = calling;
  updateTask(world, task, { wait: null });
  if (task.kind === 'search') {
    recordSearch(world, task.key ?? '', value);
    return;
  }
  changeOnBehalf(world, task, () => {
    world.store.setRow('failures', slot, undefined);
    world.store.setRow('results', slot, watched ? { value, owner: { step: task.step, watched } } : { value });
    if (call.into) assignVar(world, call.into, value);
  });
}

function stopOnFailure(world: World, task: Task): Task {
  if (task.kind === 'change' && !task.hasFailed) rollBack(world, task);
  if (task.kind === 'enter' && isOnScreen(world, task)) cancelWaitingSubmit(world);
  return updateTask(world, task, { wait: null, actions: [], hasFailed: true });
}

/** The call's own `onError` runs, or else its button's, or else the error bar shows. */
export function failCall(world: World, task: Task, calling: Calling, failure: Failure): void {
  const { call, slot } = calling;
  const message = task.kind === 'change' ? WORDING.undone : WORDING.failures[failure.kind];
  const error = { ...failure, message };
  if (task.kind !== 'search') {
    const count = (rowOf(world.store.state.failures, slot)?.count ?? 0) + 1;
    world.store.setRow('failures', slot, { count, error });
  }
  for (const twin of twinsOf(world, calling)) if (twin.id !== task.id) stopOnFailure(world, twin);
  const block = world.places.at(task.key ?? '')?.block;
  const onError = call.onError ?? (block?.type === 'button' && !task.hasFailed ? block.onError : undefined);
  const stopped = stopOnFailure(world, task);
  if (onError) {
    updateTask(world, stopped, { actions: onError, locals: { ...stopped.locals, error } });
  } else {
    showFailure(world, stopped, message);
    endTask(world, stopped, 'stopped');
  }
}

/** A reply to a request that was called off finds no task, and is ignored. */
export function receive(world: World, request: number, outcome: HttpOutcome): void {
  const task = allTasks(world).find(({ wait }) => wait?.for === 'reply' && wait.id === request);
  const calling = task && callingOf(task);
  if (!task || !calling) return;
  const { call, attempt, text = '' } = calling;
  const verdict = judge(world, task, call, outcome);
  if (!call.retry && ('result' in verdict || !isInDoubt(verdict))) world.store.setRow('writeKeys', text, undefined);
  if ('result' in verdict) {
    for (const waiting of [task, ...twinsOf(world, calling)]) land(world, waiting, verdict.result);
  } else if (call.retry && attempt < call.retry.times && isWorthRetrying(verdict)) {
    const id = startTimer(world, call.retry.delayMs);
    updateTask(world, task, { wait: { ...calling, for: 'retry', id, attempt: attempt + 1 } });
  } else {
    failCall(world, task, calling, verdict);
  }
}

/** A whole reply that makes no sense would make none the next time either. */
function isWorthRetrying(failure: Failure): boolean {
  return failure.status === TOO_MANY_REQUESTS || (failure.kind !== 'unreadable' && isInDoubt(failure));
}
