import type { InstallType } from '../contract/checkout.generated.ts';
import type { Installation, Schedule } from '../data/catalogue.ts';
import { DAY } from '../visits/time.ts';

/** A slot on one day. */
export interface Opening {
  date: string;
  timeSlot: string;
  timeSlotCode: string;
  capacity: number;
}

// A date is handled as its midnight in UTC, where every day is the same length.
const WEEKDAY = new Intl.DateTimeFormat('en-US', { weekday: 'short', timeZone: 'UTC' });
const IN_FULL = new Intl.DateTimeFormat('en-US', { dateStyle: 'full', timeZone: 'UTC' });

export function dateLabel(date: string): string {
  return IN_FULL.format(new Date(date));
}

export function scheduleOf(installation: Installation, kind: InstallType): Schedule {
  return kind === 'SELF' ? installation.self : installation.technician;
}

/** Every slot that the calendar has today, free or not, in order. */
export function openingsOf(installation: Installation, kind: InstallType, now: Date): Opening[] {
  return workingDays(installation, now).flatMap((date) =>
    scheduleOf(installation, kind).slots.map(({ code, from, to, capacity }) => ({
      date,
      timeSlot: `${from} and ${to}`,
      timeSlotCode: code,
      capacity,
    })),
  );
}

function workingDays({ timeZone, leadDays, windowDays, weekdays, closedOn }: Installation, now: Date): string[] {
  const today = midnightOf(now, timeZone);
  return Array.from({ length: windowDays }, (_, index) => new Date(today + (leadDays + index) * DAY))
    .filter((day) => weekdays.includes(WEEKDAY.format(day)))
    .map((day) => day.toISOString().slice(0, 10))
    .filter((date) => !closedOn.some((closed) => date.endsWith(closed)));
}

function midnightOf(now: Date, timeZone: string): number {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone }).formatToParts(now);
  const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day'));
}
