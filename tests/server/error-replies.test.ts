import { expect, test } from 'vitest';
import { RequestError, type Backend } from '../../server/index.ts';
import { postJson, serve } from './harness.ts';

const backend: Backend = async (api) => {
  const body = {
    type: 'object',
    required: ['size'],
    properties: { size: { enum: ['S', 'L'] }, owner: { type: 'object', properties: { age: { type: 'integer' } } } },
  };
  api.post('/shirts', { schema: { body } }, async () => ({ saved: true }));
  api.get('/sold-out', async () => {
    throw new RequestError(409, 'SOLD_OUT', 'There are none left.');
  });
  api.get('/broken', async () => {
    throw new Error('no such table: secrets');
  });
};

test('a backend answers under /api, uncached', async () => {
  const { url } = await serve({ backend });
  const response = await postJson(`${url}/api/shirts`, { size: 'S' });
  expect([await response.json(), response.headers.get('cache-control')]).toEqual([{ saved: true }, 'no-store']);
});

test.each([
  ['malformed JSON', '{"size":', 400, 'MALFORMED_JSON', 'not valid JSON'],
  ['an empty body', '', 400, 'MALFORMED_JSON', 'is empty'],
  ['a body over 1 MB', { size: 'S'.repeat(1024 * 1024) }, 413, 'BODY_TOO_LARGE', '1 MB'],
  ['a body of 20 MB', { size: 'S'.repeat(20 * 1024 * 1024) }, 413, 'BODY_TOO_LARGE', '1 MB'],
  ['lists 400,000 deep', '['.repeat(400_000) + ']'.repeat(400_000), 400, 'BODY_TOO_DEEP', 'more than 64 levels'],
  ['objects 65 deep', `${'{"a":'.repeat(65)}1${'}'.repeat(65)}`, 400, 'BODY_TOO_DEEP', 'more than 64 levels'],
  [
    'objects 64 deep, for their own fault',
    `${'{"a":'.repeat(64)}1${'}'.repeat(64)}`,
    400,
    'INVALID_REQUEST',
    'missing',
  ],
  ['__proto__', '{"size":"S","a":[{"\\u005f_proto__":{}}]}', 400, 'FORBIDDEN_KEY', '"__proto__"'],
  ['a prototype', { size: 'S', constructor: { prototype: {} } }, 400, 'FORBIDDEN_KEY', '"constructor.prototype"'],
  ['a missing field', {}, 400, 'INVALID_REQUEST', '"size" is missing'],
  ['a value not on offer', { size: 'M' }, 400, 'INVALID_REQUEST', '"size" must be one of ["S","L"]'],
  ['a wrong type', { size: 'S', owner: { age: 'old' } }, 400, 'INVALID_REQUEST', '"owner.age" must be integer'],
])('%s is refused with its cause', async (_name, body, status, code, cause) => {
  const { url } = await serve({ backend });
  const response = await postJson(`${url}/api/shirts`, body);
  expect([response.status, await response.json()]).toEqual([status, { code, message: expect.stringContaining(cause) }]);
});

test('an unknown content type is refused', async () => {
  const { url } = await serve({ backend });
  const response = await postJson(`${url}/api/shirts`, '<a/>', { 'content-type': 'text/xml' });
  expect([response.status, (await response.json()).code]).toEqual([415, 'UNSUPPORTED_CONTENT_TYPE']);
});

test.each(['GET', 'POST', 'DELETE'])('%s of an unknown /api path is a JSON 404', async (method) => {
  const { url } = await serve({ backend });
  const response = await fetch(`${url}/api/hats?name=Ann`, { method, headers: { accept: 'text/html' } });
  expect([response.status, await response.json()]).toEqual([
    404,
    { code: 'NOT_FOUND', message: `Nothing answers ${method} /api/hats.` },
  ]);
});

test('a RequestError reaches the caller', async () => {
  const { url } = await serve({ backend });
  const response = await fetch(`${url}/api/sold-out`);
  expect([response.status, await response.json()]).toEqual([
    409,
    { code: 'SOLD_OUT', message: 'There are none left.' },
  ]);
});

test('a crash is not told to the caller', async () => {
  const { url } = await serve({ backend, env: { LOG_LEVEL: 'silent' } });
  const response = await fetch(`${url}/api/broken`);
  expect([response.status, await response.json()]).toEqual([
    500,
    { code: 'SERVER_ERROR', message: 'Something went wrong on the server. Try again.' },
  ]);
});
