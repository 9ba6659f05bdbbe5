import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TRAITS } from '../../../../journeys/business-ordering/backend/addresses/traits.ts';
import type { Sample } from '../../../../journeys/business-ordering/backend/contract/addresses.generated.ts';
import schema from '../../../../journeys/business-ordering/backend/data/sample-addresses.schema.json';
import { readSampleAddresses } from '../../../../journeys/business-ordering/backend/data/sample-addresses.ts';
import { tempFolder } from '../../../server/harness.ts';
import { ADDRESS_FILE, client, startProvider, type Client } from './harness.ts';
import { operator } from './importing.ts';
import { botCheckToken } from './qualifying.ts';

const DEMO = { config: { demo: true } };

/** For each sample, what its answer raises, less the flags that the shop does not route on. */
const EXPECTED: Record<string, string[]> = {
  'fibre plans': [
    ...['fibre-everything', 'fibre-plain', 'many-units', 'located', 'joint-offer'],
    ...['up-to-1-gig', 'vdsl', 'no-numbers', 'unlisted', 'slow-check', 'winback', 'voice-offline'],
  ],
  'hsi plans': ['hsi-phone', 'hsi-no-numbers'],
  'hsi lte plans': ['hsi-lte'],
  'dedicated lte': ['dedicated'],
  'fibre dedicated 5g lte plans': ['several-services'],
  '5g lte': ['5g', 'c-band'],
  lte: ['lte'],
  'fibre plans existing': ['existing-service'],
  'fibre plans quotes': ['quotes'],
  'fibre plans quotes existing': ['quote-and-service'],
  'fibre plans pending': ['pending-order', 'pending-order-late'],
  'fibre plans existing pending': ['service-and-order'],
  'hsi plans existing': ['hsi-existing'],
  'fibre ambiguous candidates': ['ambiguous-fibre'],
  'ambiguous candidates': ['ambiguous'],
  ambiguous: ['ambiguous-empty'],
  'fibre plans blocked': ['unit-required'],
  outside: ['out-of-franchise'],
  '5g lte outside': ['out-of-franchise-5g'],
  'fibre lte outside': ['out-of-franchise-fibre'],
  '': ['no-service'],
  'fibre lte': ['fibre-no-plans'],
  'hsi lte': ['hsi-no-plans'],
  'fibre plans retry': ['stuck-retrieve', 'stuck-with-plans'],
  'fibre retry': ['stuck'],
  'dedicated error': ['error-dedicated'],
  'lte error': ['error'],
  'fibre fallback': ['offline-only'],
};

async function flagsOf(visitor: Client, { zip, street, streetText, unit, phone, email }: Sample): Promise<string> {
  const request = {
    zipCode: zip.zip,
    streetAddress: streetText,
    AddressID: unit?.addressId ?? street?.ntasAddrID,
    TelephNoLQ: phone,
    EmailLQ: email,
    SkipPendingOrderFlag: 'Y',
    BotCheckToken: await botCheckToken(visitor),
  };
  let reply = await visitor.call('qualifyAddress', request);
  for (let repeats = 0; reply.Retry && repeats < 5; repeats++) reply = await visitor.call('qualifyAddress', request);
  const pending = reply.HasPendingOrder ? reply : await visitor.inSession(reply.sessionId).call('checkPendingOrder');
  const flags = {
    fibre: reply.LQPost.FiOSDataStatus === 'Y',
    hsi: reply.LQPost.HSIStatus === 'Y',
    dedicated: reply.IDEQualified === 'Y',
    '5g': reply.Qualified || reply.QualifiedCBand,
    lte: reply.Qualified_4g,
    plans: reply.DataInfo.Plans.length + reply.HSIBundleInfo.Plans.length > 0,
    quotes: reply.VBMQuotes.quoteResultsField.priceQuotesSetField.length > 0,
    existing: reply.HasExistingService === 'Y',
    pending: pending.HasPendingOrder === 'Y',
    ambiguous: reply.HasMultipleAddress,
    candidates: reply.AddressList.length > 0,
    blocked: reply.BaseAddressBlocked,
    outside: reply.OOF,
    retry: reply.Retry,
    error: reply.HasError,
    fallback: reply.LQPost.S2SLBO === 'Y',
  };
  return Object.entries(flags)
    .flatMap(([name, raised]) => (raised ? name : []))
    .join(' ');
}

async function samplesOf({ call }: Pick<Client, 'call'>): Promise<Sample[]> {
  return (await call('listSampleAddresses')).groups.flatMap(({ samples }) => samples);
}

test('each sample raises the flags that it stands for', { timeout: 60_000 }, async () => {
  const provider = await startProvider(DEMO);
  const found: Record<string, string> = {};
  for (const sample of await samplesOf(provider)) found[sample.id] = await flagsOf(client(provider.url), sample);
  const expected = Object.entries(EXPECTED).flatMap(([flags, ids]) => ids.map((id) => [id, flags]));
  expect(found).toEqual(Object.fromEntries(expected));
});

test('a sample holds exactly what the lookups return', async () => {
  const { call } = await startProvider(DEMO);
  for (const { zip, street, streetText, unit, position } of await samplesOf({ call })) {
    expect((await call('findZips', { zip: zip.zip })).zips).toEqual([zip]);
    const { addressesbau } = await call('findStreets', { zip: zip.zip, street: streetText.toUpperCase() });
    expect(addressesbau).toEqual(street ? [street] : []);
    if (position) expect((await call('findCurrentLocation', position)).addressInfo).toMatchObject([{ zip, street }]);
    if (!unit) continue;
    const { unitDetails } = await call('findUnits', { ntasAddrID: street?.ntasAddrID, unit: unit.sublocation });
    expect(unitDetails).toEqual([unit]);
  }
});

test("outside demo mode samples are not listed, and make way for the operator's addresses", async () => {
  const { load, dataDir } = await operator();
  async function lanes(options: object) {
    const { call, close } = await startProvider({ dataDir, ...options });
    const { addressesbau } = await call('findStreets', { zip: '02110', street: 'QUILL' });
    await close();
    return addressesbau.map(({ dispstr }) => dispstr);
  }
  expect((await (await startProvider()).send('listSampleAddresses')).reply.code).toBe('NOT_IN_DEMO');
  expect(await lanes({})).toHaveLength(3);
  await load('zip,street,lte\n02110,12 Quillfeather Ln,yes');
  expect(await lanes({})).toEqual(['12 Quillfeather Ln']);
  expect(await lanes(DEMO)).toEqual(['12 Quillfeather Ln', '120 Quillfeather Lane', '128 Quillfeather Lane']);
});

test.each([
  ['"zip": "60601"', '"zip": "00000"', 'needs a house number, a street and a real zip'],
  ['"128 Quillfeather Lane"', '"12 Quillfeather Ln"', '"12 Quillfeather Ln" is listed twice'],
  ['"unit": "Floor 12"', '"unit": "Floor 99"', `"Floor 99" is not one of the address's units`],
  ['"c-band", "lte"', '"6g"', '"traits" must be one of'],
])('a sample file with %s changed is refused', async (from, to, cause) => {
  const folder = tempFolder({ 'samples.jsonc': readFileSync(ADDRESS_FILE, 'utf8').replace(from, to) });
  await expect(readSampleAddresses(join(folder, 'samples.jsonc'))).rejects.toThrow(cause);
});

test('the schema and the manual know every trait, and the manual every sample', async () => {
  const manual = readFileSync('journeys/business-ordering/docs/addresses.md', 'utf8');
  const labels = (await readSampleAddresses(ADDRESS_FILE)).groups.flatMap(({ samples }) =>
    samples.map((it) => it.label),
  );
  expect(schema.definitions.address.properties.traits.items.enum).toEqual(TRAITS);
  expect([...TRAITS.map((trait) => `\`${trait}\``), ...labels].filter((text) => !manual.includes(text))).toEqual([]);
});
