export const DAY_MS = 86_400_000;

/** `month` counts from 1. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

/** Whether the text is a real date, written `YYYY-MM-DD`, in the years 1 to 9999. */
export function isDate(text: string): boolean {
  return readDate(text) !== null;
}

export function readDate(text: unknown): CalendarDate | null {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return null;
  const [year, month, day] = [Number(text.slice(0, 4)), Number(text.slice(5, 7)), Number(text.slice(8))];
  const isReal = year >= 1 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  return isReal ? { year, month, day } : null;
}

function writeDate({ year, month, day }: CalendarDate): string | null {
  if (!(year >= 1 && year <= 9999)) return null;
  return [year, month, day].map((part, at) => String(part).padStart(at === 0 ? 4 : 2, '0')).join('-');
}

function daysInMonth(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

/** Midnight UTC, in milliseconds. `Date.UTC` would read the years below 100 as 19xx. */
export function timeOf({ year, month, day }: CalendarDate): number {
  return new Date(0).setUTCFullYear(year, month - 1, day);
}

export function addDays(date: CalendarDate, days: number): string | null {
  const later = new Date(timeOf(date) + days * DAY_MS);
  return writeDate({ year: later.getUTCFullYear(), month: later.getUTCMonth() + 1, day: later.getUTCDate() });
}

export function addMonths(date: CalendarDate, months: number): string | null {
  const total = date.year * 12 + date.month - 1 + months;
  const [year, month] = [Math.floor(total / 12), (total % 12) + 1];
  return writeDate({ year, month, day: Math.min(date.day, daysInMonth(year, month)) });
}

export function daysBetween(earlier: CalendarDate, later: CalendarDate): number {
  return (timeOf(later) - timeOf(earlier)) / DAY_MS;
}

/** The most that `addMonths` can add to `earlier` without passing `later`. */
export function monthsBetween(earlier: CalendarDate, later: CalendarDate): number {
  const months = (later.year - earlier.year) * 12 + later.month - earlier.month;
  return Math.min(earlier.day, daysInMonth(later.year, later.month)) > later.day ? months - 1 : months;
}
