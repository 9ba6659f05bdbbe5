import { at, examples, number, repeat, text } from '../harness.ts';
import { shop } from '../shop-api.ts';

const placing = (body, blocks) => shop({ operation: 'placeOrder', body }, blocks);

examples('openapi-request', {
  severity: 'warning',
  passing: {
    'a body that fits, without what is read-only': placing({
      buyer: 'A',
      speed: 'express',
      lines: [{ product: 'B', amount: 1 }],
    }),
    'all answers, when they fit': placing('{{answers}}', [
      text('buyer'),
      repeat('lines', [text('product'), number('amount')]),
    ]),
    'numbers and texts for each other in a query': shop({ operation: 'findOrders', query: { text: 5, page: '2' } }),
    'a number for text in a form': shop({ operation: 'addNote', body: { note: 5 } }),
  },
  failing: {
    'a misspelt query key, once': [shop({ operation: 'findOrders', query: { '▷txet': 'a' } }), 'Did you mean "text"?'],
    'a missing query': [shop({ operation: '▷findOrders' }), 'needs "text" in its query'],
    'text for a number in a query': [
      shop({ operation: 'findOrders', query: { text: 'a', page: '▷{{visit.id}}' } }),
      'takes a number as query.page',
    ],
    'text for a number in the path': [
      shop({ operation: 'getOrder', path: { id: '▷last' } }),
      'takes a number as path.id',
    ],
    'a missing body': [shop({ operation: '▷placeOrder' }), 'needs a body'],
    'a body that is not taken': [shop({ operation: 'cancelOrder', path: { id: 1 }, '▷body': {} }), 'takes no body'],
    'a missing key': [shop({ operation: 'placeOrder', '▷body': {} }), 'needs "buyer" in its body'],
    'an unknown key in a list': [
      placing({ buyer: 'A', lines: [{ product: 'B', '▷amont': 1 }] }),
      'Did you mean "amount"?',
    ],
    'a wrong type': [placing({ buyer: at(5) }), 'takes text as body.buyer, but this sends a number'],
    'a value outside an enum': [placing({ buyer: 'A', speed: '▷expres' }), 'Did you mean "express"?'],
    'an answer that the body does not have': [
      placing('▷{{answers}}', [text('buyer'), text('colour')]),
      'has no "colour"',
    ],
  },
});
