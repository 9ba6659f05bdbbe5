import { shop } from '../shop-api.ts';

const withDocument = (openapi, files = {}) => ({
  apis: { shop: { openapi } },
  calls: { it: { operation: 'any' } },
  files,
});

export default {
  rule: 'openapi',
  about:
    "The document is missing or is not OpenAPI 3.0 or 3.1 in JSON, it has no such operation, or `path` does not give exactly the operation's path parameters.",
  shown: ['no id for /orders/{id}', 'an id for /orders/{id}'],
  passing: {
    'an id for /orders/{id}': shop({ operation: 'getOrder', path: { id: 7 } }),
    'an operation with its path parameter': shop({ operation: 'getOrder', path: { id: 7 } }),
    'a document named with ./': shop({ operation: 'addNote' }, [], { openapi: './shop.json' }),
  },
  failing: {
    'no id for /orders/{id}': [shop({ operation: '▷getOrder' }), 'needs "id"'],
    'an unknown operation': [shop({ operation: '▷getOrdr' }), 'Did you mean "getOrder"?'],
    'a missing path parameter': [shop({ operation: '▷getOrder' }), 'needs "id"'],
    'a misspelt path parameter, once': [shop({ operation: 'getOrder', path: { '▷ID': 7 } }), 'Did you mean "id"?'],
    'no API': [{ calls: { it: { operation: '▷any' } } }, 'Name one under "apis"'],
    'two APIs': [
      { ...shop({ operation: '▷addNote' }), apis: { a: { openapi: 'shop.json' }, b: { openapi: 'shop.json' } } },
      '"a" or "b"',
    ],
    'a missing document, and not its calls': [
      withDocument('▷shp.json', { 'shop.json': {} }),
      'Did you mean "shop.json"?',
    ],
    'a document outside the folder': [withDocument('▷../shop.json'), "not inside the journey's folder"],
    'a Swagger 2 document': [
      withDocument('▷shop.json', { 'shop.json': { swagger: '2.0' } }),
      'not an OpenAPI 3.0 or 3.1',
    ],
    'one operation in two documents': [
      withDocument(
        ['a.json', '▷b.json'],
        Object.fromEntries(
          ['a.json', 'b.json'].map((file) => [
            file,
            { openapi: '3.1.0', paths: { '/': { get: { operationId: 'any' } } } },
          ]),
        ),
      ),
      'also in "a.json"',
    ],
  },
};
