import { button, form } from '../builders.ts';

const when = 'visit.query.a != null';

export default {
  rule: 'no-default-row',
  about: 'A `first` action needs no default.',
  shown: ['a greeting for one language only', 'a greeting for everyone else'],
  passing: {
    'a greeting for everyone else': {
      values: { greeting: { first: [{ when: "visit.locale == 'de'", value: 'Hallo' }, { value: 'Hello' }] } },
    },
    'first among actions': form([button({ first: [{ when, print: true }] })]),
  },
  failing: {
    'a greeting for one language only': [
      { values: { greeting: { first: [{ '▷when': "visit.locale == 'de'", value: 'Hallo' }] } } },
      'no row matches',
    ],
    next: [{ screens: { a: { next: [{ '▷when': when, go: 'b' }] }, b: {} } }, 'when no row matches'],
    start: [{ start: [{ '▷when': when, go: 'form' }] }, 'when no row matches'],
    'a value': [{ values: { v: { first: [{ '▷when': when, value: 1 }] } } }, 'when no row matches'],
  },
};
