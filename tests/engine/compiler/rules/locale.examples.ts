export default {
  rule: 'locale',
  shown: ['a misspelt currency', 'an ISO 4217 code'],
  passing: {
    'an ISO 4217 code': { currency: 'USD' },
    'a real locale and currency': { locale: 'de-CH', currency: 'CHF' },
  },
  failing: {
    'a misspelt currency': [{ currency: '▷UDS' }, 'Did you mean "USD"?'],
    'a malformed locale': [{ locale: '▷en-U' }, 'not a known locale'],
    'an unknown language': [{ locale: '▷zz-ZZ' }, 'not a known locale'],
    'an unknown currency': [{ currency: '▷UDS' }, 'Did you mean "USD"?'],
  },
};
