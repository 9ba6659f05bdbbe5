import { button, examples, form } from '../harness.ts';

const when = 'visit.query.a != null';

examples('no-default-row', {
  passing: {
    'first among actions': form([button({ first: [{ when, print: true }] })]),
  },
  failing: {
    next: [{ screens: { a: { next: [{ '▷when': when, go: 'b' }] }, b: {} } }, 'when no row matches'],
    start: [{ start: [{ '▷when': when, go: 'form' }] }, 'when no row matches'],
    'a value': [{ values: { v: { first: [{ '▷when': when, value: 1 }] } } }, 'when no row matches'],
  },
});
