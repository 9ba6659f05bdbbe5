import { expect, test } from 'vitest';
import { OPERATIONS } from '../../../../journeys/business-ordering/backend/contract/operations.ts';
import backend from '../../../../journeys/business-ordering/backend/index.ts';
import { serve } from '../../../server/harness.ts';
import { BUSINESS, client, DOCUMENT, FIBRE, startProvider } from './harness.ts';

function objectsIn(value: unknown): Record<string, unknown>[] {
  if (typeof value !== 'object' || value === null) return [];
  return [{ ...value }, ...Object.values(value).flatMap(objectsIn)];
}

test('routes and operations match one to one', async () => {
  const routes: string[] = [];
  await serve({
    backend: (api, tools) => {
      api.addHook('onRoute', ({ method, url }) => void (method !== 'HEAD' && routes.push(`${method} ${url}`)));
      return backend(api, tools);
    },
  });
  const documented = Object.entries<object>(DOCUMENT.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${DOCUMENT.servers[0].url}${path}`),
  );
  expect(routes.sort()).toEqual(documented.sort());
});

test('every object in the document is closed, and every operation and property is described', () => {
  const objects = objectsIn(DOCUMENT).filter(({ type }) => type === 'object');
  const properties = objects.flatMap(({ properties }) => Object.values(properties as object));
  const operations = Object.values<object>(DOCUMENT.paths).flatMap(Object.values);
  expect(objects.filter(({ additionalProperties }) => additionalProperties !== false)).toEqual([]);
  expect([...objects, ...properties, ...operations].filter(({ description, $ref }) => !description && !$ref)).toEqual(
    [],
  );
});

test('every operation that asks for a session refuses a missing or unknown one', async () => {
  const { url, visitReadyToOrder } = await startProvider();
  await (await visitReadyToOrder()).call('submitOrder');
  const inputs: Record<string, object> = {
    selectBundle: { contract: 'TwoYears' },
    updateCart: { ProductType: 'FIOSDATA', ModelPost: { RouterSelection: {} } },
    saveBusiness: BUSINESS,
  };
  const guarded = OPERATIONS.filter(({ path, method }) => DOCUMENT.paths[path][method.toLowerCase()].responses[401]);
  expect(guarded).toHaveLength(7);
  for (const { id } of guarded) {
    for (const stranger of [client(url), client(url, 'unknown')]) {
      expect(await stranger.send(id, inputs[id]), id).toMatchObject({ status: 401, reply: { code: 'NO_SESSION' } });
    }
  }
});

test('every operation refuses a field that it does not know', async () => {
  const visitor = await (await startProvider()).visit();
  const inputs: Record<string, object> = {
    findStreets: { zip: '02110' },
    findUnits: { ntasAddrID: '1' },
    qualifyAddress: FIBRE,
    selectBundle: { contract: 'TwoYears' },
    updateCart: { ProductType: 'FIOSDATA', ModelPost: { RouterSelection: {} } },
    saveBusiness: BUSINESS,
  };
  for (const { id } of OPERATIONS) {
    expect(await visitor.send(id, { ...inputs[id], price: 1 }), id).toMatchObject({
      status: 400,
      reply: { message: expect.stringContaining('"price" is not a known field') },
    });
  }
});

test.each([
  ['qualifyAddress', { zipCode: 21101 }, '"zipCode" must be string'],
  ['qualifyAddress', { zipCode: '2110' }, '"zipCode" must match'],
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
