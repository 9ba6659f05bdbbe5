import { join } from 'node:path';
import { sql, type CompiledQuery, type KyselyPlugin } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { searchStreets } from '../../../../journeys/business-ordering/backend/addresses/search.ts';
import type { Tables } from '../../../../journeys/business-ordering/backend/database/tables.ts';
import { createProvider } from '../../../../journeys/business-ordering/backend/provider.ts';
import { openDatabase } from '../../../../server/database/sqlite.ts';
import { serve, tempFolder } from '../../../server/harness.ts';
import { client, startProvider } from './harness.ts';

async function startWithAddresses(addresses: [string, string][], dataDir?: string) {
  const zip = { zip: '02110', city: 'Boston', state: 'MA' };
  const listed = addresses.map(([number, street]) => ({ number, street, services: ['fibre'] }));
  const folder = tempFolder({ 'addresses.json': JSON.stringify({ zips: [{ ...zip, addresses: listed }] }) });
  const catalogueFile = 'journeys/business-ordering/backend/catalogue.jsonc';
  const backend = createProvider({ catalogueFile, addressFile: join(folder, 'addresses.json') });
  return client((await serve({ backend, dataDir })).url);
}

async function streets(provider: Pick<ReturnType<typeof client>, 'call'>, street: string, zip = '02110') {
  return (await provider.call('findStreets', { zip, street })).addressesbau.map(({ dispstr }) => dispstr);
}

test('zips are suggested by prefix, leading zero and all', async () => {
  const { call } = await startProvider();
  const zips = async (zip: string) => (await call('findZips', { zip })).zips.map((found) => found.zip);
  expect(await zips('0')).toEqual(['02110', '07030']);
  expect(await zips('100')).toEqual(['10001', '10013']);
  expect(await zips(' 02110-1234')).toEqual(['02110']);
  for (const nothing of ['', '2110', '%', 'Boston']) expect(await zips(nothing), nothing).toEqual([]);
});

test('streets are found by number or name, within the zip, whatever the case and punctuation', async () => {
  const provider = await startProvider();
  const lane = ['120 Quillfeather Lane', '128 Quillfeather Lane', '12 Quillfeather Lane'];
  expect(await streets(provider, '12')).toEqual(lane);
  expect(await streets(provider, 'QUILL')).toEqual(lane);
  expect(await streets(provider, ' 12,  quill')).toEqual(['12 Quillfeather Lane']);
  expect(await streets(provider, "45 st odo's")).toEqual(["45 St. Odo's Passage"]);
  expect(await streets(provider, 'QUILL', '10001')).toEqual([]);
  expect(await streets(provider, 'QUILL', '99999')).toEqual([]);
  expect(await streets(provider, ' ')).toEqual([]);
});

test('wildcards, quotes and control characters are only text', async () => {
  const provider = await startWithAddresses([
    ['1', 'A_B Road'],
    ['1', 'AXB Road'],
    ['2', '100% Way'],
  ]);
  expect(await streets(provider, '1 A_')).toEqual(['1 A_B Road']);
  expect(await streets(provider, '100%')).toEqual(['2 100% Way']);
  for (const text of ['%', '_', "'", '\\', '1\0']) expect(await streets(provider, text), text).toEqual([]);
});

test('at most ten streets are suggested, none of them twice', async () => {
  const provider = await startWithAddresses(Array.from({ length: 12 }, (_, index) => [`1${index}`, '1st Street']));
  const found = await streets(provider, '1');
  expect([found.length, new Set(found).size]).toEqual([10, 10]);
});

test('a typed address is not mistaken for one that differs only in spacing', async () => {
  const provider = await startWithAddresses([['12', '3rd Street']]);
  const reply = await provider.call('qualifyAddress', { zipCode: '02110', streetAddress: '1 23rd Street' });
  expect(reply.AddressIdPresent).toBe('N');
});

test('addresses are seeded only into an empty table', async () => {
  const { dataDir, close } = await startProvider();
  await close();
  const provider = await startWithAddresses([['1', 'Latecomer Road']], dataDir);
  expect([await streets(provider, 'LATE'), await streets(provider, '7')]).toEqual([[], ['7 Copperkettle Row']]);
});

test('a street search reads a range of an index, already in order', async () => {
  const { db, close } = openDatabase((await startProvider()).dataDir);
  onTestFinished(close);
  const queries: CompiledQuery[] = [];
  const record: KyselyPlugin = {
    transformQuery: ({ node, queryId }) => (queries.push(db.getExecutor().compileQuery(node, queryId)), node),
    transformResult: async ({ result }) => result,
  };
  await searchStreets(db.withTables<Tables>().withPlugin(record), '02110', '12');

  const plans = queries.map((query) => sql<{ detail: string }>`explain query plan ${sql.raw(query.sql)}`.execute(db));
  expect((await Promise.all(plans)).flatMap(({ rows }) => rows.map(({ detail }) => detail))).toEqual([
    'SEARCH addresses USING INDEX addresses_by_line (zip=? AND line_key>? AND line_key<?)',
    'SEARCH addresses USING INDEX addresses_by_street (zip=? AND street_key>? AND street_key<?)',
  ]);
});

test('units come ten at a time, in natural order, narrowed by text', async () => {
  const { call } = await startProvider();
  async function units(street: string, unit = '') {
    const [building] = (await call('findStreets', { zip: '10001', street })).addressesbau;
    const { unitDetails, total } = await call('findUnits', { ntasAddrID: building.ntasAddrID, unit });
    return { total, names: unitDetails.map(({ sublocation }) => sublocation) };
  }
  expect(await units('350')).toEqual({ total: 14, names: Array.from({ length: 10 }, (_, i) => `Floor ${i + 1}`) });
  expect(await units('350', '4')).toEqual({ total: 2, names: ['Floor 4', 'Floor 14'] });
  expect(await units('350', '%')).toEqual({ total: 0, names: [] });
  expect(await units('100')).toEqual({ total: 0, names: [] });
});
