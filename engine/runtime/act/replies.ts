import type { Expr } from '../../expression/ast.ts';
import { isList, type Json } from '../../expression/json.ts';
import type { HttpOutcome } from '../events.ts';
import { figureOf, holds, valueOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Call, Figure, JsonKind } from '../program/actions.ts';
import { keepSearch } from '../service/offers.ts';
import type { Proof } from '../service/wire.ts';
import type { Result } from '../state/state.ts';
import { type Calling, callingOf, type Task } from '../state/task.ts';
import { assignVar } from './assign.ts';
import { advanceProof } from './bot-check.ts';
import { send } from './calls.ts';
import { failCall, type Failure, twinsOf } from './failures.ts';
import { changeOnBehalf } from './progress.ts';
import { answerRefusal } from './refusals.ts';
import { recordSearch } from './search.ts';
import { recordText } from './shell.ts';
import { allTasks, contextOf, startTimer, updateTask } from './tasks.ts';
import { dropToken } from './tokens.ts';

const NO_CONTENT = 204;
const UNAUTHORIZED = 401;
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
  const result = call.result ? valueOf(world, call.result, scope, extras) : body;
  const isUsable = task.kind !== 'token' || (typeof result === 'string' && /^[\x21-\x7e]+$/.test(result));
  return isUsable ? { result } : { kind: 'unreadable', status, body: null };
}

/** Whether the server may or may not have acted on the request. */
function isInDoubt({ kind, status }: Failure): boolean {
  if (kind === 'status') return status === REQUEST_TIMEOUT || (status ?? 0) >= 500;
  return kind === 'network' || kind === 'timeout' || kind === 'unreadable';
}

/** A whole reply that makes no sense would make none the next time either. */
function isWorthRetrying(failure: Failure): boolean {
  return failure.status === TOO_MANY_REQUESTS || (failure.kind !== 'unreadable' && isInDoubt(failure));
}

function proofOf({ call, inputs }: Calling, outcome: HttpOutcome): { proof?: Proof } {
  const signature = 'signature' in outcome ? outcome.signature : undefined;
  return call.relay && inputs && signature ? { proof: { call: call.relay.key, inputs, signature } } : {};
}

function land(world: World, task: Task, result: Result): void {
  const { value } = result;
  const calling = callingOf(task);
  if (!calling) return;
  const { call, slot, watched } = calling;
  updateTask(world, task, { wait: null });
  if (task.kind === 'search') keepSearch(world, task.key ?? '', result);
  if (task.kind === 'search') return recordSearch(world, task.key ?? '', value);
  if (task.kind === 'proof') return advanceProof(world, task, call, value);
  if (task.kind === 'text') return recordText(world, task, value);
  world.store.setRow('failures', slot, undefined);
  if (task.kind === 'token' && typeof value === 'string') return world.store.setRow('tokens', call.id, value);
  changeOnBehalf(world, task, () => {
    world.store.setRow('results', slot, watched ? { ...result, owner: { step: task.step, watched } } : result);
    if (call.into) assignVar(world, call.into, value);
  });
}

function holdsOfReply(world: World, task: Task, condition: Expr | undefined, outcome: HttpOutcome): boolean {
  if (!condition || 'failure' in outcome) return false;
  return holds(world, condition, contextOf(world, task)[0], {
    locals: { ...task.locals, reply: outcome.body ?? null },
  });
}

function askAgain(world: World, task: Task, calling: Calling, delay: Figure): void {
  updateTask(world, task, { wait: { ...calling, for: 'retry', id: startTimer(world, figureOf(world, delay)) } });
}

function conclude(world: World, task: Task, calling: Calling, outcome: HttpOutcome): void {
  const { call, attempt, polls = 0, text = '' } = calling;
  const { retry, poll } = call;
  const status = 'status' in outcome ? outcome.status : 0;
  const isMarked = holdsOfReply(world, task, retry?.when, outcome);
  const isOk = status >= 200 && status <= 299;
  if (
    poll &&
    isOk &&
    !isMarked &&
    holdsOfReply(world, task, poll.while, outcome) &&
    polls < figureOf(world, poll.times)
  ) {
    return askAgain(world, task, { ...calling, attempt: 0, polls: polls + 1 }, poll.everyMs);
  }
  const refusal: Failure = { kind: 'refused', status, body: 'body' in outcome ? (outcome.body ?? null) : null };
  const verdict = isMarked && isOk ? refusal : judge(world, task, call, outcome);
  if (!retry && ('result' in verdict || !isInDoubt(verdict))) world.store.setRow('writeKeys', text, undefined);
  if ('result' in verdict) {
    const result = { value: verdict.result, ...proofOf(calling, outcome) };
    for (const waiting of [task, ...twinsOf(world, calling)]) land(world, waiting, result);
  } else if (retry && attempt < figureOf(world, retry.times) && (isMarked || isWorthRetrying(verdict))) {
    askAgain(world, task, { ...calling, attempt: attempt + 1 }, retry.delayMs);
  } else if (!answerRefusal(world, task, call, verdict)) {
    failCall(world, task, calling, verdict);
  }
}

/** A reply to a request that was called off, or to a log entry that nothing awaits, finds no task and is ignored. */
export function receive(world: World, request: number, outcome: HttpOutcome): void {
  const task = allTasks(world).find(
    ({ wait }) => (wait?.for === 'reply' || wait?.for === 'log') && wait.id === request,
  );
  if (!task) return;
  const calling = callingOf(task);
  if (!calling) {
    updateTask(world, task, { wait: null });
  } else if ('status' in outcome && outcome.status === UNAUTHORIZED && calling.call.token && !calling.isRenewed) {
    dropToken(world, calling);
    send(world, updateTask(world, task, { wait: null }), { ...calling, isRenewed: true });
  } else {
    conclude(world, task, calling, outcome);
  }
}
