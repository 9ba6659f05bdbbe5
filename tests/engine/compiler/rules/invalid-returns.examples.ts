import { at, button, form, object } from '../builders.ts';

const returning = (returns) => form([button({ call: 'load' })], { calls: { load: { url: '/api', returns } } });

export default {
  rule: 'invalid-returns',
  notes: 'Lint could not check what is read from such a reply. Keys that JSON Schema does not know are allowed.',
  shown: ['a misspelt type', 'an object with a reference'],
  passing: {
    'an object with a reference': returning(object({ reference: { type: 'string' } })),
    'a later draft, and keys of its own': returning({
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      $defs: { id: { type: ['string', 'null'], nullable: true } },
      items: { $ref: '#/$defs/id' },
    }),
  },
  failing: {
    'a misspelt type': [returning({ type: '▷strng' }), 'Did you mean "string"?'],
    'a type in a list, in a definition': [returning({ $defs: { a: { type: ['null', '▷text'] } } }), 'no type "text"'],
    'a type in place of a schema': [returning({ items: object({ id: '▷string' }) }), '"id" must hold a schema'],
    'required as a flag': [returning(object({ id: { required: at(true) } })), 'a list of names'],
  },
};
