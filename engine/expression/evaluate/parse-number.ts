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
      if (type === 'group') for (const mark of typedAs(value)) symbols.set(mark, ',');
    }
  }
  return symbols;
});

function typedAs(groupMark: string): string[] {
  return /['’]/.test(groupMark) ? ["'", '’'] : [groupMark.replace(/\s/, ' ')];
}

/**
 * Reads a number as a visitor in that locale types it. Grouping must be in threes. Spaces are ignored, except between
 * the digits of the whole part in a locale that groups with them.
 */
export function parseNumber(text: string, locale: string): number | null {
  const symbols = symbolsOf(locale, undefined);
  const typed = text.replace(/\p{Cf}/gu, '').replace(/\s+/g, ' ');
  const [units = '', ...fractions] = Array.from(typed, (character) =>
    character === ' ' ? character : (symbols.get(narrow(character)) ?? '?'),
  )
    .join('')
    .split('.');
  const grouped = symbols.has(' ') ? units.replace(/(\d) (?=\d)/g, '$1,') : units;
  const plain = [grouped, ...fractions].join('.').replaceAll(' ', '');
  if (!PLAIN_NUMBER.test(plain)) return null;
  const number = Number(plain.replaceAll(',', ''));
  return Number.isFinite(number) ? number + 0 : null;
}

/** East Asian keyboards type full-width digits and signs. */
function narrow(character: string): string {
  return character >= '\uff01' && character <= '\uff5e' ? character.normalize('NFKC') : character;
}
