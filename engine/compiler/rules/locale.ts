import { suggest } from '../../expression/index.ts';
import type { Rule } from './rule.ts';

const COMMON_LOCALES = 'en-US en-GB en-AU en-CA de-DE es-ES es-MX fr-FR fr-CA it-IT ja-JP nl-NL pt-BR zh-CN'.split(' ');

export const locale: Rule = {
  id: 'locale',
  description: 'The locale or the currency is not a known one.',
  severity: 'error',
  check({ journey }, report) {
    if (journey.locale !== undefined && !isKnownLocale(journey.locale)) {
      const fix = suggest(journey.locale, COMMON_LOCALES) || ' Write a language and a region, such as "en-GB".';
      report({ path: ['locale'] }, `"${journey.locale}" is not a known locale.${fix}`);
    }
    if (journey.currency === undefined) return;
    const currencies = Intl.supportedValuesOf('currency');
    if (currencies.includes(journey.currency)) return;
    const fix =
      suggest(journey.currency, ['USD', 'EUR', 'GBP']) ||
      suggest(journey.currency, currencies) ||
      ' Write its ISO 4217 code, such as "EUR".';
    report({ path: ['currency'] }, `"${journey.currency}" is not a known currency.${fix}`);
  },
};

function isKnownLocale(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}
