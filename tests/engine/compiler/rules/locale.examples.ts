import { examples } from '../harness.ts';

examples('locale', {
  passing: { 'a real locale and currency': { locale: 'de-CH', currency: 'CHF' } },
  failing: {
    'a malformed locale': [{ locale: '▷en-U' }, 'not a known locale'],
    'an unknown language': [{ locale: '▷zz-ZZ' }, 'not a known locale'],
    'an unknown currency': [{ currency: '▷UDS' }, 'Did you mean "USD"?'],
  },
});
