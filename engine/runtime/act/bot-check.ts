import { type Json, member } from '../../expression/json.ts';
import { readField } from '../fields/read-field.ts';
import { isSent } from '../fields/validity.ts';
import type { FieldPlace } from '../model/places.ts';
import { figureOf } from '../model/reading.ts';
import { entryOf } from '../model/shown.ts';
import type { World } from '../model/world.ts';
import type { Call } from '../program/actions.ts';
import type { BotCheckField } from '../program/blocks.ts';
import { rowOf } from '../state/state.ts';
import type { Task } from '../state/task.ts';
import { writeEntry } from './assign.ts';
import { allTasks, startTask, updateTask } from './tasks.ts';
import { setAlarm } from './timers.ts';

const SOLVE: Call = {
  id: 'proofOfWork',
  name: 'proofOfWork',
  device: 'proofOfWork',
  method: 'GET',
  url: [],
  body: { op: 'local', name: 'challenge' },
  encoding: 'json',
  retry: { times: 0, delayMs: 0 },
  timeoutMs: 120_000,
  mentions: [],
};

export function startProof(world: World, place: FieldPlace<BotCheckField>): void {
  const isRunning = allTasks(world).some(({ kind, key }) => kind === 'proof' && key === place.key);
  if (isRunning || readField(world, place).value !== null || isSent(world, place)) return;
  world.store.setRow('lapses', place.key, undefined);
  startTask(world, place.info.step, {
    kind: 'proof',
    key: place.key,
    actions: [{ do: 'call', call: place.block.call }],
  });
}

/** The first result is the challenge, and the second its solution. */
export function advanceProof(world: World, task: Task, call: Call, result: Json): void {
  const place = world.places.fieldAt(task.key ?? '');
  const proof = member(result, 'proof');
  const expiresInMs = member(result, 'expiresInMs');
  if (call.device !== 'proofOfWork') {
    updateTask(world, task, { locals: { challenge: result }, actions: [{ do: 'call', call: SOLVE }] });
  } else if (place && typeof proof === 'string') {
    writeEntry(world, place, { raw: proof });
    world.store.setRow('flagged', place.key, undefined);
    if (typeof expiresInMs === 'number') setAlarm(world, 'expiry', place.key, figureOf(world, expiresInMs));
  }
}

export function endProof(world: World, task: Task): void {
  const place = world.places.fieldAt(task.key ?? '');
  if (place && !entryOf(world, place)) world.store.setRow('lapses', place.key, 'failed');
}

/** A proof that has been sent, or is on its way, has done its job. */
export function expireProof(world: World, place: FieldPlace): void {
  const isSending = allTasks(world).some(
    ({ progress, step }) => progress && world.outline.senders.get(place.block.id)?.some(({ id }) => id === step),
  );
  if (isSending) {
    setAlarm(world, 'expiry', place.key, 1000);
  } else if (entryOf(world, place) && !rowOf(world.store.state.secrets, place.key)) {
    writeEntry(world, place, undefined);
    world.store.setRow('lapses', place.key, 'expired');
  }
}
