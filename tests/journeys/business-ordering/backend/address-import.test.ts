import iconv from 'iconv-lite';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { isPostgres, UsageError } from '../../../../server/index.ts';
import { startProvider } from './harness.ts';
import { operator } from './importing.ts';
import { qualify } from './qualifying.ts';

const PLAIN = 'zip,street,latitude,longitude,fiber,lte\n02139,15 Café O’Hare Street,42.5,-71.25,yes,no\n';
const LISTED = {
  zip: '02139',
  city: 'Cambridge',
  state: 'MA',
  house_number: '15',
  street_name: 'Café O’Hare Street',
  latitude: 42.5,
  longitude: -71.25,
  traits: 'fibre',
};
const TABS = PLAIN.replaceAll(',', '\t');
const many = (count: number, fiber = 'yes') =>
  ['zip,street,fiber', ...Array.from({ length: count }, (_, index) => `02139,${index} Café St,${fiber}`)].join('\n');

test.each<[string, string | Buffer]>([
  ['plain', PLAIN],
  ['semicolons and decimal commas', PLAIN.replaceAll(',', ';').replaceAll('.', ',')],
  ['a separator line', `sep=;\r\n${PLAIN.replaceAll(',', ';')}`],
  ['tabs', TABS],
  ['scientific notation', PLAIN.replace('42.5', '4.25E+01')],
  ['a byte-order mark, quotes and CRLF', `\uFEFF${PLAIN.replace(/[^,\n]+/g, '"$&"').replaceAll('\n', '\r\n')}`],
  ['UTF-16', iconv.encode(TABS, 'utf-16le', { addBOM: true })],
  ['big-endian UTF-16 with no mark', iconv.encode(PLAIN, 'utf-16be')],
  ['Windows-1252', iconv.encode(PLAIN, 'windows-1252')],
  ['a title and empty rows', `Coverage; "north", May\n,,,\n\n${PLAIN},,,\n`],
  ['other headings', PLAIN.replace(/.*/, ' ZIP Code ,Street_Address,LAT,Lng,Fibre,4G')],
  ['a zip without its zero', PLAIN.replace('02139', '2139')],
  ['a ZIP+4 without its zero', PLAIN.replace('02139', '21391234')],
  ['a zip kept as text', PLAIN.replace('02139', '="02139"')],
  ['a house number column', PLAIN.replace('street', 'House number,street').replace('15 ', '15,')],
  ...['Y,N', 'TRUE,FALSE', '1,0', 'x,'].map((pair): [string, string] => [pair, PLAIN.replace('yes,no', pair)]),
])('%s is read', async (_name, csv) => {
  const { load, rows } = await operator();
  expect(await load(csv)).toEqual(['Addresses added: 1. Updated: 0.']);
  expect(await rows()).toMatchObject([LISTED]);
});

test('the example file loads into a running shop, and sells', async () => {
  const provider = await startProvider();
  const { run } = await operator(provider.dataDir);
  expect(await run(['example-addresses.csv'], 'journeys/business-ordering/backend')).toEqual([
    'Addresses added: 6. Updated: 0.',
  ]);
  const orrery = { zipCode: '02139', streetAddress: '15 Orrery St' };
  expect(await qualify(provider, orrery)).toMatchObject({ RedirectToNextPage: true, HasExistingService: 'N' });
  expect((await qualify(provider, { ...orrery, unit: 'Ste 1' })).HasExistingService).toBe('Y');
  const { call } = await provider.visit({ ...orrery, unit: 'Ste 2' });
  expect((await call('checkQuoteNumber', { PriceQuoteNumber: 'Q73310482' })).IsValid).toBe(true);

  const plansAt = async (address: object) => (await qualify(provider, address)).DataInfo.Plans.length;
  expect(await plansAt({ ...orrery, streetAddress: '19 Orrery St' })).toBeLessThan(await plansAt(orrery));
});

test('importing again replaces the rows that it names, however they are spelt, and no others', async () => {
  const { load, rows, db } = await operator();
  await load('zip,street,fiber,quotes,wireless number\n02139,1 N Elm St,y,Q123456,(617) 555-0101\n02139,2 Elm St,y,,');
  expect(await db.selectFrom('wireless_accounts').select('phone').execute()).toEqual([{ phone: '6175550101' }]);
  expect(await load('zip,street,lte,Notes\n2139,1 NORTH ELM STREET,y,moved\n2139,3 Elm St,y,')).toEqual([
    'Addresses added: 1. Updated: 1.',
    'Unknown columns were ignored: "Notes".',
  ]);
  expect((await rows()).map(({ traits }) => traits)).toEqual(['lte', 'fibre', 'lte']);
  expect(await db.selectFrom('price_quotes').selectAll().execute()).toEqual([]);
  expect(await db.selectFrom('wireless_accounts').selectAll().execute()).toEqual([]);
});

test("a building without a row takes its units' coverage, and one with a row keeps its own", async () => {
  const { load, rows } = await operator();
  const header = 'zip,street,unit,fiber,lte,existing service\n';
  await load(`${header}02139,1 Elm St,A,y,n,y\n02139,2 Elm St,A,y,n,n\n02139,2 Elm St,,n,y,n`);
  await load(`${header}02139,2 Elm St,B,y,n,n`);
  const buildings = (await rows()).filter(({ unit }) => unit === null);
  expect(buildings.map(({ traits }) => traits)).toEqual(['fibre', 'lte']);
});

test('bad rows are reported by their number in the sheet, and nothing changes', async () => {
  const { load, rows } = await operator();
  await load(PLAIN);
  const before = await rows();
  const csv = [
    'Coverage',
    'zip,street,state,fiber,notes',
    '02139,1 Elm St,,yes,"two\nlines"',
    '',
    'O2139,2 Elm St,,yes,',
    '02139,Elm St,,yes,',
    '02139,3 Elm St,,maybe,',
    '02139,1 ELM STREET,Massachusetts,no,',
    '00000,4 Elm St,,yes,',
    '02139,5 Elm St,ZZ,yes,',
    '02139,6 Elm St,,yes,a,b',
  ].join('\n');
  const message = await load(csv).then(String, (error: Error) => error.message);
  expect(message.split('\n')).toEqual([
    expect.stringContaining('has 7 bad rows, so nothing was imported.'),
    'Row 5: The zip "O2139" cannot be used. Write five digits.',
    expect.stringContaining('Row 6: The street "Elm St" cannot be used. Give a house number'),
    'Row 7: The fibre value "maybe" cannot be used. Write yes or no.',
    'Row 8: It is the same address as row 3. Keep one of them.',
    expect.stringContaining('Row 9: The zip "00000" cannot be used. It is not a known zip'),
    expect.stringContaining('Row 10: The state "ZZ"'),
    expect.stringContaining('Row 11: It has more cells than the header.'),
  ]);
  expect(await rows()).toEqual(before);
});

test.each<[string | Buffer, string]>([
  ['', 'no header row'],
  ['02139,1 Elm St,yes', 'no header row'],
  ['zip,street,fiber\n', 'no addresses'],
  ['zip,street\n02139,1 Elm St', 'row 1: No column says what the addresses can get'],
  ['zip,street,fiber,fios\n', '"fiber" and "fios" both mean the fibre column'],
  [`${PLAIN}02139,"2 Elm St,,,yes,no\n`, 'row 3: A quotation mark is not closed'],
  [PLAIN.replace('-71.25', ''), 'Row 2: The longitude is empty'],
  [PLAIN.replace('42.5', '425'), 'Row 2: The latitude "425"'],
  ['zip,street,fiber,quotes\n02139,1 Elm St,y,4.8E+11', 'Row 2: The quote "4.8E+11"'],
  ['zip,street,fiber,wireless numbers\n02139,1 Elm St,y,555-0101', 'Row 2: The wireless number "555-0101"'],
  [many(25, '?'), 'Row 21: The fibre value "?" cannot be used. Write yes or no.\nAnd 5 more.'],
  [Buffer.from('504b0304', 'hex'), 'is a workbook'],
])('%#: an unusable file is refused with its cause', async (csv, cause) => {
  await expect((await operator()).load(csv)).rejects.toThrow(cause);
});

test('the command needs one file that can be read', async () => {
  const { run } = await operator();
  await expect(run([])).rejects.toThrow(UsageError);
  await expect(run(['missing.csv'])).rejects.toThrow('missing.csv cannot be read');
  await expect(run(['.'])).rejects.toThrow('cannot be read');
});

test('a long file is read whole, and a write that fails late undoes the earlier ones', async () => {
  const { load, rows, db } = await operator();
  expect(await load(many(3000))).toEqual(['Addresses added: 3000. Updated: 0.']);
  const refusal = isPostgres(db)
    ? sql`alter table addresses add constraint "disk full" check (house_number <> '2999') not valid`
    : sql`create trigger refuse before update on addresses when new.house_number = '2999'
        begin select raise(abort, 'disk full'); end`;
  await refusal.execute(db);
  await expect(load(many(3000, 'no'))).rejects.toThrow('disk full');
  expect(new Set((await rows()).map((row) => `${row.street_name} ${row.traits}`))).toEqual(new Set(['Café St fibre']));
});
