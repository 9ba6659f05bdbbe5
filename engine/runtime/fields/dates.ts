import { isDate } from '../../expression/evaluate/index.ts';
import { isObject, type Json, member } from '../../expression/json.ts';
import type { DatePart } from '../view/types.ts';

export type DateParts = Record<DatePart, string>;

export interface DateFault {
  kind: 'missing' | 'year' | 'unreal';
  parts: DatePart[];
}

const PARTS: readonly DatePart[] = ['day', 'month', 'year'];

function byLocale<Value>(make: (locale: string) => Value): (locale: string) => Value {
  const made = new Map<string, Value>();
  return (locale) => {
    const value = made.get(locale) ?? make(locale);
    made.set(locale, value);
    return value;
  };
}

const plain = (name: string): string =>
  name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}.]/gu, '');

const monthNames = byLocale((locale) => {
  const format = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC', calendar: 'gregory' });
  return Array.from({ length: 12 }, (_, month) => plain(format.format(Date.UTC(2001, month, 15))));
});

export const partOrder = byLocale((locale): DatePart[] =>
  new Intl.DateTimeFormat(locale, { calendar: 'gregory' })
    .formatToParts(0)
    .flatMap(({ type }) => PARTS.filter((part) => part === type)),
);

/** 0 unless the text is a number, or at least three letters that begin just one month's name. */
function monthNumber(text: string, locale: string): number {
  if (/^\d{1,2}$/.test(text)) return Number(text);
  const name = plain(text);
  const matches = monthNames(locale).flatMap((month, index) => (month.startsWith(name) ? [index + 1] : []));
  return name.length >= 3 && matches.length === 1 ? (matches[0] ?? 0) : 0;
}

/** An entry is the three parts as typed, or `YYYY-MM-DD`. */
export function dateParts(raw: Json): DateParts {
  if (isObject(raw)) {
    const typed = (part: DatePart): string => {
      const text = member(raw, part);
      return typeof text === 'string' ? text : '';
    };
    return { day: typed('day'), month: typed('month'), year: typed('year') };
  }
  const text = typeof raw === 'string' ? raw.trim() : '';
  const [, year = '', month = '', day = text] = /^(\d*)-(\d*)-(\d*)$/.exec(text) ?? [];
  return { day, month, year };
}

export function readDate(raw: Json, locale: string): string | DateFault | null {
  const typed = dateParts(raw);
  const missing = partOrder(locale).filter((part) => typed[part].trim() === '');
  if (missing.length === PARTS.length) return null;
  if (missing.length > 0) return { kind: 'missing', parts: missing };
  const year = typed.year.trim();
  if (!/^\d{4}$/.test(year)) return { kind: 'year', parts: ['year'] };
  const month = monthNumber(typed.month.trim(), locale);
  if (month < 1 || month > 12) return { kind: 'unreal', parts: ['month'] };
  const date = `${year}-${String(month).padStart(2, '0')}-${typed.day.trim().padStart(2, '0')}`;
  return isDate(date) ? date : { kind: 'unreal', parts: ['day'] };
}
