import { at, form, number, object, radio, repeat, text } from '../builders.ts';
import { shop, SHOP_API } from '../shop-api.ts';

const placing = (body, blocks) => shop({ operation: 'placeOrder', body }, blocks);

const addNote = {
  operationId: 'addNote',
  parameters: [{ name: 'X-Desk', in: 'header', required: true }],
  requestBody: { content: { 'application/json': { schema: object({ note: { type: 'string', maxLength: 5 } }) } } },
};
const withNotes = (call) => ({
  ...shop({ operation: 'addNote', ...call }),
  files: { 'shop.json': { ...SHOP_API, paths: { '/notes': { post: addNote } } } },
});

export default {
  rule: 'openapi-request',
  about:
    'Lint compares `path`, `query`, `headers` and `body` with the operation: keys that it does not know or requires, types, `null` where it takes none, written values against `enum` and limits, and each option that an answer can have there against `enum`.',
  notes: 'Correct the request, or the document if that is what is out of date.',
  shown: ['a number where the operation takes text', 'text where the operation takes text'],
  passing: {
    'text where the operation takes text': placing({ buyer: 'Acme' }),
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
    'a required header, in another case': withNotes({ headers: { 'x-desk': 'a' }, body: { note: 'Short' } }),
    'null for a key that is not required': placing({ buyer: 'A', speed: null }),
    'an option outside an enum, where it is never sent': {
      ...placing({ buyer: 'A', speed: '{{answers.speed}}' }),
      ...form([radio('speed', ['express', 'slow'])], {}, { submit: [{ when: "answers.speed != 'slow'", call: 'it' }] }),
    },
    'a number for text in a form': shop({ operation: 'addNote', body: { note: 5 } }),
  },
  failing: {
    'a number where the operation takes text': [
      placing({ buyer: at(5) }),
      'takes text as body.buyer, but this sends a number',
    ],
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
    'null for a required key': [placing({ buyer: at(null) }), 'needs a value as body.buyer'],
    'a fraction for a whole number': [
      placing({ buyer: 'A', lines: [{ product: 'B', amount: at(1.5) }] }),
      'a whole number',
    ],
    'a value over a limit': [
      withNotes({ headers: { 'X-Desk': 'a' }, body: { note: '▷Too long' } }),
      'at most 5 characters',
    ],
    'a missing header': [withNotes({ operation: '▷addNote' }), 'needs the header "X-Desk"'],
    'an option outside an enum': [
      placing({ buyer: 'A', speed: '▷{{answers.speed}}' }, [radio('speed', ['express', 'slow'])]),
      'does not take the option "slow" as body.speed',
    ],
    'such an option among all answers': [placing('▷{{answers}}', [text('buyer'), radio('speed', ['slow'])]), '"slow"'],
    'a value outside an enum': [placing({ buyer: 'A', speed: '▷expres' }), 'Did you mean "express"?'],
    'an answer that the body does not have': [
      placing('▷{{answers}}', [text('buyer'), text('colour')]),
      'has no "colour"',
    ],
  },
};
