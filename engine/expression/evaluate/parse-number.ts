import { perLocale } from './locale.ts';

const PLAIN_NUMBER = /^[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|(?=\.\d))(?:\.\d*)?$/;

/** What each character that a locale uses in numbers would be in English. */
const symbolsOf = perLocale((locales) => {
  const symbols = new Map([...Array.from('0123456789+-', (same): [string, string] => [same, same]), ['\u2212', '-']]);
  const format = new Intl.NumberFormat(locales);
  for (let digit = 0; digit < 10; digit++) symbols.set(format.format(digit), String(digit));
  // A locale with digits of its own is also typed on Latin keyboards, with that system's separators.
  for (const each of [new Intl.NumberFormat(locales, { numberingSystem: 'latn' }), format]) {
    for (const { type, value } of each.formatToParts(1234567.5)) {
      if (type === 'decimal') symbols.set(value, '.');
      if (type === 'group') for (const mark of /['’]/.test(value) ? "'’" : value) symbols.set(mark, ',');
    }
  }
  return symbols;
});

/** Reads a number as a visitor in that locale types it. Spaces are ignored, and grouping must be in threes. */
export function parseNumber(text: string, locale: string): number | null {
  const symbols = symbolsOf(locale, undefined);
  const typed = text.replace(/[\s\p{Cf}]/gu, '');
  const plain = Array.from(typed, (character) => symbols.get(narrow(character)) ?? '?').join('');
  if (!PLAIN_NUMBER.test(plain)) return null;
  const number = Number(plain.replaceAll(',', ''));
  return Number.isFinite(number) ? number + 0 : null;
}

/** East Asian keyboards type full-width digits and signs. */
function narrow(character: string): string {
  return character >= '\uff01' && character <= '\uff5e' ? character.normalize('NFKC') : character;
}
