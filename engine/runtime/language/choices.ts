import type { Program } from '../program/program.ts';
import { localesOf } from './language.ts';

export interface LanguageChoice {
  locale: string;
  /** In that language. */
  name: string;
}

const languagePart = (locale: string): string => locale.split('-')[0] ?? locale;

/** None for a journey in one language. A region is named only where it tells two of them apart. */
export function languageChoices(program: Program): LanguageChoice[] {
  const locales = localesOf(program);
  if (locales.length === 1) return [];
  return locales.map((locale) => {
    const hasTwin = locales.some((other) => other !== locale && languagePart(other) === languagePart(locale));
    const names = new Intl.DisplayNames([locale, 'en'], { type: 'language', languageDisplay: 'standard' });
    const name = names.of(hasTwin ? locale : languagePart(locale)) ?? locale;
    return { locale, name: name.replace(/^(?!\p{Script=Georgian})./u, (first) => first.toLocaleUpperCase(locale)) };
  });
}
