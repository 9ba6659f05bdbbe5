import type { World } from '../model/world.ts';
import { type Alarm, rowOf } from '../state/state.ts';
import { startTimer } from './tasks.ts';

export const alarmName = (purpose: Alarm['for'], subject: string): string => `${purpose} ${subject}`;

export function hasAlarm(world: World, purpose: Alarm['for'], subject = ''): boolean {
  return rowOf(world.store.state.alarms, alarmName(purpose, subject)) !== undefined;
}

export function clearAlarm(world: World, purpose: Alarm['for'], subject = ''): void {
  const name = alarmName(purpose, subject);
  const id = rowOf(world.store.state.alarms, name)?.id;
  if (typeof id === 'number') world.effects.push({ type: 'cancel', id });
  world.store.setRow('alarms', name, undefined);
}

/** Takes the place of an earlier one for the same thing. */
export function setAlarm(world: World, purpose: Alarm['for'], subject: string, ms: number): void {
  clearAlarm(world, purpose, subject);
  world.store.setRow('alarms', alarmName(purpose, subject), { for: purpose, subject, id: startTimer(world, ms) });
}

/** Without a purpose, every one. */
export function clearAlarms(world: World, purpose?: Alarm['for']): void {
  for (const alarm of Object.values(world.store.state.alarms)) {
    if (purpose === undefined || alarm.for === purpose) clearAlarm(world, alarm.for, alarm.subject);
  }
}
