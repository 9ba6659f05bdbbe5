const json = (schema) => ({ content: { 'application/json': { schema } } });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

/** A small OpenAPI 3.0 document. */
export const SHOP_API = {
  openapi: '3.0.3',
  servers: [{ url: 'https://{region}.shop.example/v1/', variables: { region: { default: 'eu' } } }],
  paths: {
    '/orders/{id}': {
      parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }],
      get: { operationId: 'getOrder', responses: { 200: { $ref: '#/components/responses/Order' } } },
      delete: { operationId: 'cancelOrder', responses: { 204: { description: 'Cancelled' } } },
    },
    '/orders': {
      get: {
        operationId: 'findOrders',
        parameters: [
          { $ref: '#/components/parameters/Text' },
          { name: 'page', in: 'query', schema: { type: 'integer' } },
        ],
        responses: { 200: json({ type: 'array', nullable: true, items: ref('Order') }) },
      },
      post: {
        operationId: 'placeOrder',
        requestBody: { required: true, ...json(ref('Order')) },
        responses: { 201: { $ref: '#/components/responses/Order' }, 400: json({ type: 'string' }) },
      },
    },
    '/notes': {
      post: {
        operationId: 'addNote',
        requestBody: {
          content: { 'application/x-www-form-urlencoded': { schema: { properties: { note: { type: 'string' } } } } },
        },
      },
    },
    '/photos': { post: { operationId: 'addPhoto', requestBody: { content: { 'image/png': {} } } } },
  },
  components: {
    parameters: { Text: { name: 'text', in: 'query', required: true, schema: { type: 'string' } } },
    responses: { Order: json(ref('Order')) },
    schemas: {
      Line: {
        type: 'object',
        required: ['product'],
        properties: { product: { type: 'string' }, amount: { type: 'integer' } },
      },
      Order: {
        allOf: [
          { type: 'object', required: ['id'], properties: { id: { type: 'integer', readOnly: true } } },
          {
            required: ['buyer'],
            properties: {
              buyer: { type: 'string' },
              speed: { type: 'string', enum: ['standard', 'express'] },
              lines: { type: 'array', items: ref('Line') },
            },
          },
        ],
      },
    },
  },
};

/** A journey whose one button makes the call `it`. */
export function shop(call, blocks = [], api = {}) {
  return {
    apis: { shop: { openapi: 'shop.json', ...api } },
    calls: { it: call },
    screens: { form: { blocks: [...blocks, { type: 'button', label: 'Press', actions: [{ call: 'it' }] }] } },
    files: { 'shop.json': SHOP_API },
  };
}
