import { perLocale } from '../../expression/evaluate/locale.ts';
import { isSame, type Json } from '../../expression/json.ts';
import { dateParts, readDate } from '../fields/dates.ts';
import { numberText, type Reading, readNumber } from '../fields/typed.ts';
import type { Field } from '../program/blocks.ts';

export interface Change {
  from: string;
  to: string;
  readMoney: (text: string, locale: string) => Reading;
}

const marksOf = perLocale((locales) => {
  const parts = new Intl.NumberFormat(locales, { numberingSystem: 'latn' }).formatToParts(1234567.5);
  return ['decimal', 'group'].map(
    (wanted) => parts.find(({ type }) => type === wanted)?.value.replace(/\s/, ' ') ?? '',
  );
});

function withMarksOf(text: string, { from, to }: Change): string {
  const [before, after] = [marksOf(from, undefined), marksOf(to, undefined)];
  return text.trim().replace(/\D/g, (mark) => after[before.indexOf(mark)] ?? mark);
}

function retypedNumber(text: string, change: Change, read: (text: string, locale: string) => Json): Json {
  const value = read(text, change.from);
  // What could not be read must not turn into a number that nobody meant.
  const lastResort = typeof value === 'number' ? value : `${text}?`;
  const candidates = [withMarksOf(text, change), typeof value === 'number' ? numberText(value, change.to) : text];
  return candidates.find((candidate) => read(candidate, change.to) === value) ?? lastResort;
}

/** A month's name becomes its number, even while the rest of the date is missing. */
function retypedDate(raw: Json, { from, to }: Change): Json {
  const parts = dateParts(raw);
  const [before, after] = [from, to].map((locale) => readDate({ day: '1', month: parts.month, year: '2001' }, locale));
  if (isSame(before, after)) return raw;
  return { ...parts, month: typeof before === 'string' ? String(Number(before.slice(5, 7))) : `${parts.month}?` };
}

/** What a visitor would have typed in the new locale to give the same answer, or the same mistake. */
export function retyped(field: Field, raw: Json, change: Change): Json {
  if (field.type === 'date') return retypedDate(raw, change);
  if (field.type !== 'number' || typeof raw !== 'string') return raw;
  return retypedNumber(
    raw,
    change,
    (text, locale) => (field.money ? change.readMoney : readNumber)(text, locale).value,
  );
}
