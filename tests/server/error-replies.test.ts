import { expect, onTestFinished, test, vi } from 'vitest';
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

test('a crash is told to stderr, without the query, and not to the caller', async () => {
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => stderr.mockRestore());
  const { url } = await serve({ backend });
  const response = await fetch(`${url}/api/broken?name=Ann`);
  expect([response.status, await response.json()]).toEqual([
    500,
    { code: 'SERVER_ERROR', message: 'Something went wrong on the server. Try again.' },
  ]);
  expect(stderr.mock.calls).toEqual([[expect.stringContaining('GET /api/broken failed: Error: no such table')]]);
});
