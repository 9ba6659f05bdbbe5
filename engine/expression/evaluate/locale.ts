import { readDate, timeOf } from './dates.ts';
import { tidyNumber } from './numbers.ts';

const FALLBACK_LOCALE = 'en-US';
const MAX_CACHED = 200;

export const DATE_STYLES = ['short', 'medium', 'long', 'full'] as const;

/**
 * Keeps what `create` makes for each locale and variant, as Intl formatters are slow to build. A malformed or unknown
 * locale falls back to English, never to the machine's own. The size is bounded because visitors choose the locale.
 */
export function perLocale<Made, Variant extends string | number | undefined = undefined>(
  create: (locales: string[], variant: Variant) => Made,
): (locale: string, variant: Variant) => Made {
  const cache = new Map<string, Made>();
  return (locale, variant) => {
    const key = `${String(variant)} ${locale}`;
    let made = cache.get(key);
    if (made === undefined) {
      if (cache.size >= MAX_CACHED) cache.clear();
      made = create(localesFor(locale), variant);
      cache.set(key, made);
    }
    return made;
  };
}

function localesFor(locale: string): string[] {
  try {
    return Intl.getCanonicalLocales([locale, FALLBACK_LOCALE]);
  } catch {
    return [FALLBACK_LOCALE];
  }
}

const moneyFormat = perLocale(
  (locales, currency: string) =>
    new Intl.NumberFormat(locales, { style: 'currency', currency, signDisplay: 'negative' }),
);

const numberFormat = perLocale(
  (locales, places: number | undefined) =>
    new Intl.NumberFormat(locales, {
      minimumFractionDigits: places ?? 0,
      maximumFractionDigits: places ?? 9,
      signDisplay: 'negative',
    }),
);

const dateFormat = perLocale(
  (locales, dateStyle: (typeof DATE_STYLES)[number]) =>
    new Intl.DateTimeFormat(locales, { dateStyle, timeZone: 'UTC' }),
);

export function formatMoney(x: number, locale: string, currency: string): string | null {
  if (!/^[a-z]{3}$/i.test(currency)) return null;
  const text = moneyFormat(locale, currency).format(tidyNumber(x));
  // In an amount that runs right to left, "US$" would be drawn as "$US", or on both sides of a negative number.
  return /[\u200f\u061c]/.test(text) ? text.replace(/[A-Z]+\p{Sc}/u, '\u2068$&\u2069') : text;
}

export function formatNumber(x: number, locale: string, places?: number): string | null {
  return places !== undefined && (places < 0 || places > 20)
    ? null
    : numberFormat(locale, places).format(tidyNumber(x));
}

/** "March 5, 2026" in American English. Text that is not a date comes back as it is. */
export function formatDate(date: string, locale: string, style: (typeof DATE_STYLES)[number] = 'long'): string {
  const read = readDate(date);
  return read ? dateFormat(locale, style).format(timeOf(read)) : date;
}

const pluralRules = perLocale((locales) => new Intl.PluralRules(locales, { maximumFractionDigits: 9 }));

const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

export function pluralCategory(count: number, locale: string): Intl.LDMLPluralRule {
  return pluralRules(locale, undefined).select(tidyNumber(count));
}

/** Those that the language has, in the order that `plural` takes its words. */
export function pluralCategories(locale: string): Intl.LDMLPluralRule[] {
  const used = pluralRules(locale, undefined).resolvedOptions().pluralCategories;
  return PLURAL_CATEGORIES.filter((category) => used.includes(category));
}

/** Two words are for one and for any other number. More follow the language's forms, the last standing for the rest. */
export function pluralWord(count: number, words: readonly string[], locale: string): string | undefined {
  const category = pluralCategory(count, locale);
  const forms: readonly string[] = words.length > 2 ? pluralCategories(locale) : ['one'];
  return words[forms.indexOf(category)] ?? words.at(-1);
}
