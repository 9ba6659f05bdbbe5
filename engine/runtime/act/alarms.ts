import type { Block } from '../program/blocks.ts';
import type { Place, Scope } from '../model/places.ts';
import { figureOf, holds } from '../model/reading.ts';
import { isShown, rowScopes } from '../model/shown.ts';
import { shellScope, shellStep, surfacesOnShow } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import { expireProof } from './bot-check.ts';
import { logBusy, logField } from './logging.ts';
import { reveal } from './navigation.ts';
import { startTask } from './tasks.ts';
import { alarmName, clearAlarm, hasAlarm, setAlarm } from './timers.ts';

const TICK_MS = 1000;

function armIdleTimers(world: World): void {
  world.program.shell?.idle.forEach(({ when, afterMs }, position) => {
    const subject = String(position);
    if (!holds(world, when, shellScope(world))) clearAlarm(world, 'idle', subject);
    else if (!hasAlarm(world, 'idle', subject)) setAlarm(world, 'idle', subject, figureOf(world, afterMs));
  });
}

/** One that has fired rests while a dialog is open, so that answering its own dialog does not wake it. */
export function restartIdleTimers(world: World): void {
  const { alarms, dialogs } = world.store.state;
  for (const alarm of Object.values(alarms)) {
    if (alarm.for === 'idle' && (alarm.id !== null || dialogs.length === 0)) clearAlarm(world, 'idle', alarm.subject);
  }
}

function showsCountdown(world: World, blocks: readonly Block[], scope: Scope): boolean {
  const isOrHolds = (place: Place, inner: readonly Block[]): boolean => {
    if (place.block.type === 'countdown') return true;
    const hasRows = place.block.type === 'repeat' || place.block.type === 'each';
    return (hasRows ? rowScopes(world, place) : [scope]).some((row) => showsCountdown(world, inner, row));
  };
  return blocks.some((block) => {
    const place = world.places.of(block, scope);
    return 'blocks' in block && isShown(world, place) && isOrHolds(place, block.blocks);
  });
}

function keepCountdownsTicking(world: World): void {
  if (hasAlarm(world, 'tick')) return;
  const isCounting = surfacesOnShow(world).some(
    (surface) =>
      surface.countdowns.length > 0 && showsCountdown(world, surface.screen.blocks, world.places.screenScope(surface)),
  );
  if (!isCounting) return;
  world.store.setFact('countedAt', world.now);
  setAlarm(world, 'tick', '', TICK_MS);
}

/** Follows every event, once its actions have run as far as they can. */
export function keepWatch(world: World): void {
  armIdleTimers(world);
  keepCountdownsTicking(world);
  logBusy(world);
}

export function ring(world: World, timer: number): void {
  const alarm = Object.values(world.store.state.alarms).find(({ id }) => id === timer);
  if (!alarm) return;
  const { subject } = alarm;
  world.store.setRow(
    'alarms',
    alarmName(alarm.for, subject),
    alarm.for === 'idle' ? { ...alarm, id: null } : undefined,
  );
  if (alarm.for === 'idle') {
    const actions = world.program.shell?.idle[Number(subject)]?.actions ?? [];
    startTask(world, shellStep(world), { kind: 'event', key: null, actions });
  }
  const place = world.places.at(subject);
  const field = world.places.fieldAt(subject);
  if (alarm.for === 'focus' && place && isShown(world, place)) reveal(world, place);
  if (alarm.for === 'log' && field) logField(world, field);
  if (alarm.for === 'expiry' && field) expireProof(world, field);
}
