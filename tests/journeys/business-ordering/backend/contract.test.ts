import { expect, test } from 'vitest';
import { DOCUMENTS, OPERATIONS } from '../../../../journeys/business-ordering/backend/contract/operations.ts';
import backend from '../../../../journeys/business-ordering/backend/index.ts';
import { serve } from '../../../server/harness.ts';
import { BUSINESS, client, FIBRE, startProvider } from './harness.ts';
import { leastRequest } from './least-request.ts';

function objectsIn(value: unknown): Record<string, unknown>[] {
  if (typeof value !== 'object' || value === null) return [];
  return [{ ...value }, ...Object.values(value).flatMap(objectsIn)];
}

test('routes and operations match one to one', async () => {
  const routes: string[] = [];
  await serve({
    config: { demo: true },
    backend: (api, tools) => {
      api.addHook('onRoute', ({ method, url }) => void (method !== 'HEAD' && routes.push(`${method} ${url}`)));
      return backend(api, tools);
    },
  });
  expect(routes.sort()).toEqual(OPERATIONS.map(({ method, path }) => `${method} /api${path}`).sort());
  expect(new Set(OPERATIONS.map(({ id }) => id)).size).toBe(OPERATIONS.length);
});

test.each(Object.entries(DOCUMENTS))(
  'every object in %s.json is closed, and everything is described',
  (_name, document) => {
    const objects = objectsIn(document).filter(({ type }) => type === 'object');
    const records = objects.filter(({ properties }) => properties !== undefined);
    const maps = objects.filter(({ properties }) => properties === undefined);
    const properties = records.flatMap(({ properties }) => Object.values(properties as object));
    const operations = Object.values<object>(document.paths).flatMap(Object.values);
    expect(records.filter(({ additionalProperties }) => additionalProperties !== false)).toEqual([]);
    expect(maps.filter(({ additionalProperties = true }) => additionalProperties === true)).toEqual([]);
    expect([...objects, ...properties, ...operations].filter(({ description, $ref }) => !description && !$ref)).toEqual(
      [],
    );
  },
);

test('all but six operations refuse a missing or unknown token', async () => {
  const visitor = await (await startProvider()).visit();
  const open: string[] = [];
  for (const { id } of OPERATIONS) {
    for (const authorization of ['', 'Bearer unknown', `Bearer ${visitor.sessionId}`]) {
      if ((await visitor.send(id, undefined, { authorization })).status !== 401) open.push(id);
    }
  }
  expect([...new Set(open)].sort()).toEqual([
    'getAccessToken',
    'getBotChallenge',
    'getFallbackMessage',
    'getTranslations',
    'logError',
    'logEvent',
  ]);
});

test("every operation that needs a session refuses a missing one, an unknown one and another visitor's", async () => {
  const { url, visitReadyToOrder } = await startProvider({ config: { demo: true } });
  const owner = await visitReadyToOrder();
  const guarded = OPERATIONS.filter(({ responses }) => responses[403]);
  expect(guarded.map(({ id }) => id)).toEqual(expect.arrayContaining(['getCart', 'submitOrder', 'doSaveOrder']));
  for (const operation of guarded) {
    for (const sessionId of [undefined, 'unknown', owner.sessionId]) {
      const answer = await client(url, sessionId).send(operation.id, leastRequest(operation));
      expect(answer.reply, operation.id).toMatchObject({ code: 'NO_SESSION' });
      expect(answer.status).toBe(403);
    }
  }
});

test('every operation refuses a field that it does not know', async () => {
  const visitor = await (await startProvider()).visit();
  for (const operation of OPERATIONS) {
    expect(await visitor.send(operation.id, { ...leastRequest(operation), price: 1 }), operation.id).toMatchObject({
      status: 400,
      reply: { message: expect.stringContaining('"price" is not a known field') },
    });
  }
});

test.each([
  ['qualifyAddress', { ...FIBRE, BotCheckToken: 'x', zipCode: 21101 }, '"zipCode" must be string'],
  ['qualifyAddress', { ...FIBRE, BotCheckToken: 'x', zipCode: '2110' }, '"zipCode" must match'],
  ['qualifyAddress', undefined, 'must be object'],
  ['findStreets', { street: '12' }, '"zip" is missing'],
  ['selectBundle', { bundleID: 'fiber-100', contract: 'monthly' }, '"contract" must be one of'],
  ['saveBusiness', { ...BUSINESS, firstName: '--' }, '"firstName"'],
  ['saveBusiness', { ...BUSINESS, businessName: '  ' }, '"businessName"'],
])('%#: %s refuses a request that breaks the document, naming the cause', async (id, input, cause) => {
  const visitor = await (await startProvider()).visit();
  expect(await visitor.send(id, input)).toMatchObject({
    status: 400,
    reply: { message: expect.stringContaining(cause) },
  });
});

test('a form operation refuses JSON', async () => {
  const visitor = await (await startProvider()).visit();
  expect(await visitor.send('selectBundle', {}, { 'content-type': 'application/json' })).toMatchObject({
    status: 415,
    reply: { message: 'The request body must be sent as application/x-www-form-urlencoded.' },
  });
});
