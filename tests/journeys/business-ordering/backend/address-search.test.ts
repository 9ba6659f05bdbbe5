import { sql, type CompiledQuery, type KyselyPlugin } from 'kysely';
import streetTypes from 'street-types';
import { expect, test } from 'vitest';
import { streetKey } from '../../../../journeys/business-ordering/backend/addresses/keys.ts';
import { searchStreets } from '../../../../journeys/business-ordering/backend/addresses/search.ts';
import { startProvider, type Client } from './harness.ts';
import { operator } from './importing.ts';

async function startWithAddresses(lines: string[]) {
  const { load, dataDir } = await operator();
  await load(['zip,street,fiber', ...lines.map((line) => `02110,${line},yes`)].join('\n'));
  return startProvider({ dataDir });
}

async function streets({ call }: Pick<Client, 'call'>, street: string, zip = '02110') {
  return (await call('findStreets', { zip, street })).addressesbau.map(({ dispstr }) => dispstr);
}

test('real zips are suggested by prefix, leading zero and all', async () => {
  const { call } = await startProvider();
  const zips = async (zip: string) => (await call('findZips', { zip })).zips;
  expect(await zips('90210')).toEqual([{ zip: '90210', city: 'Beverly Hills', altCity: '', state: 'CA' }]);
  expect(await zips(' 02110-1234')).toMatchObject([{ zip: '02110', city: 'Boston', state: 'MA' }]);
  expect(await zips('021101234')).toMatchObject([{ zip: '02110' }]);
  expect((await zips('021')).map(({ zip }) => zip.slice(0, 3))).toEqual(Array(10).fill('021'));
  for (const nothing of ['', '00000', '021109', '%', 'Boston', '1e3']) expect(await zips(nothing), nothing).toEqual([]);
});

test("the operator's name for a place is the zip's other name", async () => {
  const { load, dataDir } = await operator();
  await load('zip,street,city,fiber\n10001,1 Elm St,Manhattan,yes');
  const { zips } = await (await startProvider({ dataDir })).call('findZips', { zip: '10001' });
  expect(zips).toMatchObject([{ city: 'New York', altCity: 'Manhattan' }]);
});

test('a zip has fibre if one of its addresses has', async () => {
  const { call } = await startProvider();
  const fibre = async (zip: string) => (await call('checkFibreByZip', { zip })).FiosQualified;
  expect([await fibre('02110'), await fibre('60601'), await fibre('00000')]).toEqual(['Y', 'N', 'N']);
});

test('streets are found by number or name, within the zip, whatever the case and punctuation', async () => {
  const provider = await startProvider();
  const lane = ['12 Quillfeather Lane', '120 Quillfeather Lane', '128 Quillfeather Lane'];
  expect(await streets(provider, '12')).toEqual(lane);
  expect(await streets(provider, 'QUILL')).toEqual(lane);
  expect(await streets(provider, ' 12,  quill')).toEqual(['12 Quillfeather Lane']);
  expect(await streets(provider, '45 saint odo’s')).toEqual(["45 St. Odo's Passage"]);
  expect(await streets(provider, 'QUILL', '10001')).toEqual([]);
  expect(await streets(provider, ' ')).toEqual([]);
});

test('a street stays on offer at every keystroke, abbreviated or in full', async () => {
  const provider = await startWithAddresses(['5 W Café Ln', '7 North Stone Boulevard', '9 St. Odo Parkway']);
  for (const [typed, listed] of [
    ['5 WEST CAFE LANE', '5 W Café Ln'],
    ['5 W CAFÉ LN', '5 W Café Ln'],
    ['7 N STONE BLVD', '7 North Stone Boulevard'],
    ['9 SAINT ODO PKWY', '9 St. Odo Parkway'],
  ] as const) {
    for (let end = 1; end <= typed.length; end++) {
      expect(await streets(provider, typed.slice(0, end)), typed.slice(0, end)).toEqual([listed]);
    }
  }
});

test.each([
  ['02110', '12 Quillfeather Lane, Boston, MA 02110', '12 Quillfeather Lane', undefined],
  ['02110', '12 QUILLFEATHER LN BOSTON MASSACHUSETTS 02110-1234', '12 Quillfeather Lane', undefined],
  ['02110', '12 Quillfeather Lane MA 02110, USA', '12 Quillfeather Lane', undefined],
  ['02110', '12 Quillfeather Lane 2nd floor', '12 Quillfeather Lane', '2nd floor'],
  ['02110', '200 LANTERNFISH WHARF STE. 210', '200 Lanternfish Wharf', 'Suite 210'],
  ['02110', '200 Lanternfish Wharf, #210, Boston', '200 Lanternfish Wharf', 'Suite 210'],
  ['02110', '200 Lanternfish Wharf Suite 999', '200 Lanternfish Wharf', undefined],
  ['07030', '18 Ferrywhistle St #2', '18 Ferrywhistle Street', '#2'],
])('in %s, "%s" finds its street and its unit', async (zip, street, line, unit) => {
  const { addressesbau } = await (await startProvider()).call('findStreets', { zip, street });
  expect(addressesbau.map(({ dispstr, sublocation }) => [dispstr, sublocation])).toEqual([[line, unit]]);
});

test('a street is not cut short at a word that only looks like a unit or a city, or found in another zip', async () => {
  const provider = await startWithAddresses(['3 Old Post Road', '4 Old Mill Road']);
  for (const text of ['3 Old Post Office Road', '4 Old Boston Road', '4 Old Mill Road, Salem, MA 01970']) {
    expect(await streets(provider, text), text).toEqual([]);
  }
});

test('numbers are the same in words and in digits, at every keystroke', async () => {
  const provider = await startWithAddresses(['One Kendall Square', '5 Fifth Ave', '8 2nd Street']);
  expect(await streets(provider, 'One Kendall Sq')).toEqual(['One Kendall Square']);
  expect(await streets(provider, 'Kendall')).toEqual(['One Kendall Square']);
  for (const [typed, listed] of [
    ['1 Kendall Square', 'One Kendall Square'],
    ['5 5th Avenue', '5 Fifth Ave'],
    ['5 Fifth Avenue', '5 Fifth Ave'],
    ['8 Second St', '8 2nd Street'],
  ] as const) {
    for (let end = 1; end <= typed.length; end++) {
      expect(await streets(provider, typed.slice(0, end)), typed.slice(0, end)).toEqual([listed]);
    }
  }
});

test('every postal abbreviation means its word', () => {
  const unlike = streetTypes.filter(({ suffix, standardAbbr }) => streetKey(suffix) !== streetKey(standardAbbr));
  expect(unlike).toEqual([]);
  expect(streetKey('1 Elm St')).not.toBe(streetKey('1 Elm Sq'));
});

test('wildcards, quotes and control characters are only text', async () => {
  const provider = await startWithAddresses(['1 A_B Road', '1 AXB Road', '2 100% Way']);
  expect(await streets(provider, '1 A_')).toEqual(['1 A_B Road']);
  expect(await streets(provider, '100%')).toEqual(['2 100% Way']);
  for (const text of ['%', '_', "'", '\\', '1\0']) expect(await streets(provider, text), text).toEqual([]);
});

test('at most ten streets are suggested, none of them twice', async () => {
  const provider = await startWithAddresses(Array.from({ length: 12 }, (_, index) => `1${index} 1st Street`));
  const found = await streets(provider, '1');
  expect([found.length, new Set(found).size]).toEqual([10, 10]);
});

test('a street search reads a range of an index, already in order', async () => {
  const { db } = await operator((await startProvider()).dataDir);
  const queries: CompiledQuery[] = [];
  const record: KyselyPlugin = {
    transformQuery: ({ node, queryId }) => (queries.push(db.getExecutor().compileQuery(node, queryId)), node),
    transformResult: async ({ result }) => result,
  };
  await searchStreets(db.withPlugin(record), '02110', '12');

  const plans = queries.map((query) => sql<{ detail: string }>`explain query plan ${sql.raw(query.sql)}`.execute(db));
  expect((await Promise.all(plans)).flatMap(({ rows }) => rows.map(({ detail }) => detail))).toEqual([
    'SEARCH addresses USING INDEX addresses_by_line (zip=? AND line_key>? AND line_key<?)',
    'SEARCH addresses USING INDEX addresses_by_street (zip=? AND street_key>? AND street_key<?)',
  ]);
});

test('units come ten at a time, in natural order, narrowed by text', async () => {
  const { call } = await startProvider();
  async function units(street: string, query = {}) {
    const [building] = (await call('findStreets', { zip: '10001', street })).addressesbau;
    const { unitDetails, total } = await call('findUnits', { ntasAddrID: building.ntasAddrID, ...query });
    return { total, names: unitDetails.map(({ sublocation }) => sublocation) };
  }
  expect(await units('350')).toEqual({ total: 14, names: Array.from({ length: 10 }, (_, i) => `Floor ${i + 1}`) });
  expect(await units('350', { offset: '12' })).toEqual({ total: 14, names: ['Floor 13', 'Floor 14'] });
  expect(await units('350', { unit: '4' })).toEqual({ total: 2, names: ['Floor 4', 'Floor 14'] });
  expect(await units('350', { unit: 'FL 4' })).toEqual({ total: 1, names: ['Floor 4'] });
  expect(await units('350', { unit: '%' })).toEqual({ total: 0, names: [] });
  expect(await units('100')).toEqual({ total: 0, names: [] });
});

test('a position finds the nearest address within reach', async () => {
  const { call } = await startProvider();
  async function nearest(latitude: number, longitude: number) {
    const { addressInfo } = await call('findCurrentLocation', { latitude, longitude });
    return addressInfo.map(({ standardizedAddress }) => standardizedAddress.addressLine1);
  }
  expect(await nearest(42.3576, -71.0522)).toEqual(['12 Quillfeather Lane']);
  expect(await nearest(42.3578, -71.0522)).toEqual(['120 Quillfeather Lane']);
  // 200 metres south of the first, and then 200 metres west as well.
  expect(await nearest(42.3553, -71.0522)).toEqual(['12 Quillfeather Lane']);
  expect(await nearest(42.3553, -71.05463)).toEqual([]);
  expect(await nearest(90, 0)).toEqual([]);
});

test('a location is standardised from its line or its id, and leads to its units', async () => {
  const { call } = await startProvider();
  const found = await call('lookUpLocation', { location: '200 lanternfish wharf, Boston MA 02110-1234' });
  const [{ standardizedAddress }] = found.addressInfo;
  expect(standardizedAddress).toMatchObject({
    formattedAddress: '200 Lanternfish Wharf, Boston, MA 02110',
    latLong: '42.3602,-71.0489',
    addressRecordType: 'H',
  });

  const { locationId } = standardizedAddress;
  const { data, totalHits } = await call('findUnitsByLocation', { locationId, unit: 'STE 2', size: '1' });
  expect([totalHits, data.unitDetails.map(({ sublocation }) => sublocation)]).toEqual([2, ['Suite 200']]);
  for (const location of [locationId, data.unitDetails[0].location_id]) {
    expect(await call('lookUpLocation', { location })).toEqual(found);
  }
  for (const location of ['', '1 Nowhere Road, 02110', '25 Buttonloom, 10001']) {
    expect(await call('lookUpLocation', { location }), location).toEqual({ addressInfo: [] });
  }
});
