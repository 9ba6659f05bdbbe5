import type { HttpRequest } from '../events.ts';
import { figureOf } from '../model/reading.ts';
import { slotOf } from '../model/results.ts';
import { snapshotOf } from '../model/watches.ts';
import type { World } from '../model/world.ts';
import type { Call } from '../program/actions.ts';
import { sensitiveAnswers, withServiceBody } from '../service/bodies.ts';
import { rowOf } from '../state/state.ts';
import { type Calling, callingOf, type Task } from '../state/task.ts';
import { endTask } from './endings.ts';
import { needsVoidedResult, noteReads } from './progress.ts';
import { failCall } from './failures.ts';
import { fillRequest, requestText, withHeader, withoutSecrets } from './request.ts';
import { tellOfEditMeanwhile } from './submit.ts';
import { allTasks, contextOf, stepOf, updateTask } from './tasks.ts';
import { heldToken, waitForToken, withBearer } from './tokens.ts';

/** A field's or a surface's own use of a call is apart from every other. */
function slotFor(world: World, task: Task, call: Call): string {
  if (task.kind === 'search' || task.kind === 'proof') return `${task.kind} ${task.key ?? ''}`;
  return task.kind === 'text' ? `text ${task.screen}` : slotOf(call.id, call.row, contextOf(world, task)[0]);
}

export function startCall(world: World, task: Task, call: Call, isOptional?: true): void {
  const calling = { call, slot: slotFor(world, task, call), attempt: 0, ...(isOptional && { isOptional }) };
  if (call.retry) send(world, task, calling);
  else updateTask(world, task, { wait: { ...calling, for: 'writes', since: world.store.nextId() } });
}

/** The write that has waited longest, unless one is already on its way. */
export function nextWrite(world: World): Task | undefined {
  const tasks = allTasks(world);
  if (tasks.some(({ wait }) => (wait?.for === 'reply' || wait?.for === 'token') && !wait.call.retry)) return undefined;
  const since = ({ wait }: Task): number => (wait?.for === 'writes' ? wait.since : Infinity);
  return tasks.filter((task) => since(task) < Infinity).sort((a, b) => since(a) - since(b))[0];
}

/** An older read is called off. Its list shares the newer one's reply if they ask the same, and otherwise stops. */
function cancelOlderReads(world: World, newer: Task, slot: string, text: string): void {
  for (const older of allTasks(world)) {
    const { wait } = older;
    if (older.id === newer.id || !wait || !('call' in wait) || wait.slot !== slot || wait.for === 'token') continue;
    if (wait.text !== text) {
      endTask(world, older, 'stopped');
    } else if ('id' in wait) {
      const { id, ...calling } = wait;
      world.effects.push({ type: 'cancel', id });
      updateTask(world, older, { wait: { ...calling, for: 'twin' } });
    }
  }
}

/** Gives a write the key that it had before, if that same request has not been answered yet. */
function withIdempotencyKey(world: World, task: Task, call: Call, request: HttpRequest): [HttpRequest, string] {
  // Before the key is noted, which a saved visit must not carry to another device.
  const sent = withServiceBody(world, stepOf(world, task), call, request);
  const [scope, extras] = contextOf(world, task);
  const ownIsSensitive = world.places.fieldAt(task.key ?? '')?.block.sensitive === true;
  const blanked = fillRequest(world, call, scope, withoutSecrets(world, scope, extras, ownIsSensitive));
  const text = blanked ? requestText(blanked) : call.id;
  const whole = requestText(request) + JSON.stringify(sensitiveAnswers(world, call));
  const known = rowOf(world.store.state.writeKeys, text);
  // After a reload the sensitive answers cannot be compared, and a second order is worse than a refused one.
  const isRepeat = known && (known.whole ?? whole) === whole;
  const key = isRepeat ? known.key : `${world.store.state.pageId}-${world.store.nextId()}`;
  world.store.setRow('writeKeys', text, { key, whole });
  return [withHeader(sent, 'Idempotency-Key', key), text];
}

/** Fills in the request now, so that each attempt holds only what is live, and sends it. */
export function send(world: World, task: Task, { call, slot, attempt, polls, isOptional, isRenewed }: Calling): void {
  const calling = {
    call,
    slot,
    attempt,
    ...(polls && { polls }),
    ...(isOptional && { isOptional }),
    ...(isRenewed && { isRenewed }),
  };
  const bearer = heldToken(world, call);
  if (call.token && bearer === undefined) {
    waitForToken(world, task, calling, call.token);
    return;
  }
  if (needsVoidedResult(world, task, call.mentions)) {
    tellOfEditMeanwhile(world, task);
    endTask(world, task, 'stopped');
    return;
  }
  noteReads(world, task, call.mentions);
  const filled = fillRequest(world, call, ...contextOf(world, task));
  if (!filled) {
    failCall(world, task, calling, { kind: 'blocked', status: null, body: null });
    return;
  }
  const [request, text] = call.retry ? [filled, requestText(filled)] : withIdempotencyKey(world, task, call, filled);
  if (call.retry) cancelOlderReads(world, task, slot, text);
  const id = world.store.nextId();
  const watched = task.progress && snapshotOf(world, stepOf(world, task));
  const inputs = request.relay?.inputs.map((value, index) => (call.relay?.inputs[index]?.secret ? null : value));
  const sent = {
    text,
    address: request.url.replace(/\?.*/s, ''),
    ...(bearer && { bearer }),
    ...(watched && { watched }),
    ...(inputs && { inputs }),
  };
  updateTask(world, task, { wait: { ...calling, ...sent, for: 'reply', id } });
  const timeoutMs = figureOf(world, call.timeoutMs);
  world.effects.push({ type: 'request', id, request: withBearer(request, bearer), timeoutMs });
}

/** Whether a read shares the reply of one that has since been dropped, and so must ask for itself. */
export function isOrphanedTwin(world: World, { wait }: Task): boolean {
  if (wait?.for !== 'twin') return false;
  return !allTasks(world).some((other) => other.wait?.for !== 'twin' && callingOf(other)?.slot === wait.slot);
}
