import { expect, test } from 'vitest';
import { client, FIBRE, HSI_ONLY, NO_SERVICE, startProvider } from './harness.ts';
import { operator } from './importing.ts';
import { botCheckToken, qualify } from './qualifying.ts';

const wired = (FiOSDataStatus: string, HSIStatus: string) => ({
  LQPost: { FiOSDataStatus, HSIStatus },
  RedirectToNextPage: FiOSDataStatus === 'Y' || HSIStatus === 'Y',
});
const at = (zipCode: string, streetAddress: string) => ({ zipCode, streetAddress });
const listedFibre = { ...wired('Y', 'N'), AddressIdPresent: 'Y' };
const unserved = { ...wired('N', 'N'), AddressIdPresent: 'N' };
const voice = (PhoneStatus: string, bdvStatus: string, FiOSTVStatus: string) => ({
  LQPost: { PhoneStatus, bdvStatus, FiOSTVStatus },
});

test.each([
  ['fibre', FIBRE, { ...listedFibre, OOF: false, Qualified: false, HSIBundleInfo: { Plans: [] } }],
  ['voice and TV', FIBRE, voice('Y', 'Y', 'Y')],
  ['phone alone', at('02110', '128 Quillfeather Lane'), voice('Y', 'N', 'N')],
  ['both', at('02110', '120 quillfeather  ln.'), { ...wired('Y', 'Y'), HSIBundleInfo: { Plans: [] } }],
  ['HSI only', HSI_ONLY, { ...wired('N', 'Y'), DataInfo: { Plans: [] } }],
  ['VDSL', at('22201', '2100 Heronglass Pkwy'), { LQPost: { SpeedType: 'VDSL1' } }],
  ['no service', NO_SERVICE, { ...wired('N', 'N'), AddressIdPresent: 'Y', Qualified_4g: false }],
  ['C-band', at('10013', '203 Starchmill Lane'), { Qualified: false, QualifiedCBand: true, Qualified_4g: true }],
  ['in parts', { zipCode: '02110', houseNumber: '12', streetName: 'Quillfeather Lane' }, listedFibre],
  ['no suffix', at('02110', '12 Quillfeather'), listedFibre],
  ['with its city', at('02110', '12 Quillfeather Lane, Boston, MA 02110'), listedFibre],
  [
    'with its unit',
    at('02110', '200 Lanternfish Wharf #210'),
    { ...listedFibre, ServiceAddress: { unit: 'Suite 210' } },
  ],
  [
    'with an unlisted unit',
    at('07030', '18 Ferrywhistle St #2'),
    { HasExistingService: 'Y', ServiceAddress: { unit: '#2' } },
  ],
  ['new, with its city', at('02110', '13 Quillfeather Lane Boston MA'), wired('Y', 'N')],
  ['empty ids', { ...FIBRE, AddressID: '0', BaseAddressID: null, unit: null }, listedFibre],
  ['new on a listed street', at('02110', '13 Quillfeather Lane'), { ...voice('Y', 'N', 'N'), AddressIdPresent: 'N' }],
  [
    "not its neighbours' accounts",
    at('07030', '20 Ferrywhistle St'),
    { HasExistingService: 'N', HasPendingOrder: 'N' },
  ],
  ['unlisted street', at('02110', '12 Quillfeather Road'), { ...unserved, Qualified: true, OOF: false }],
  ['unknown id', { zipCode: '02110', AddressID: 'gone' }, unserved],
  ['unknown zip', { ...at('02999', '1 Elm St'), state: 'ri' }, { ...unserved, OOF: false, Qualified: false }],
  ['unknown zip, unserved state', { ...at('00000', '1 Elm St'), state: 'Texas' }, { OOF: true }],
  ['unserved zip', { ...at('94105', '1 Elm St'), state: 'MA' }, { ...unserved, OOF: true }],
  ['Baltimore', at('21201', '1 Elm St'), { LQPost: { Is_BaltimoreDCzipcode: 'Y' } }],
])('%s: the flags follow the data', async (_name, address, flags) => {
  expect(await qualify(await startProvider(), address)).toMatchObject(flags);
});

test('a state taken out of the catalogue keeps only its wireless', async () => {
  const provider = await startProvider({ editCatalogue: (catalogue) => (catalogue.servedStates = ['NY']) });
  const reply = await qualify(provider, at('22201', '2140 Heronglass Parkway'));
  expect(reply).toMatchObject({ ...wired('N', 'N'), IDEQualified: 'N', OOF: true, Qualified: true });
});

test('a typed address is not mistaken for one that differs only in spacing', async () => {
  const { load, dataDir } = await operator();
  await load('zip,street,fiber\n02110,12 3rd Street,yes');
  expect(await qualify(await startProvider({ dataDir }), at('02110', '1 23rd Street'))).toMatchObject(unserved);
});

test('a unit is found by either id or its name, and an unlisted one falls back to the building', async () => {
  const provider = await startProvider();
  const [building] = (await provider.call('findStreets', { zip: '07030', street: '90' })).addressesbau;
  const [unit] = (await provider.call('findUnits', { ntasAddrID: building.ntasAddrID })).unitDetails;
  for (const [choice, name, BaseAddressBlocked] of [
    [{ AddressID: unit.addressId }, 'Unit A, ', false],
    [{ SublocationId: unit.location_id }, 'Unit A, ', false],
    [{ unit: 'UNIT #b' }, 'Unit B, ', false],
    [{ unit: 'Attic' }, 'Attic, ', true],
    [{}, '', true],
  ] as const) {
    expect(
      await qualify(provider, { zipCode: '07030', BaseAddressID: building.baseAddressId, ...choice }),
    ).toMatchObject({
      BaseAddressBlocked,
      LQPost: { FiOSDataStatus: 'Y', Address: `90 Cinderwick Terrace, ${name}Hoboken, NJ 07030` },
    });
  }
});

test.each(['25 Buttonloom Street', '25 buttonloom'])('"%s" lists candidates, each of which qualifies', async (line) => {
  const provider = await startProvider();
  const { AddressList, ...reply } = await qualify(provider, at('10001', line));
  expect(reply).toMatchObject({ HasMultipleAddress: true, RedirectToNextPage: false });
  expect(AddressList).toMatchObject([
    { BaseStreet: '25 E Buttonloom Street', ParsedRawString: '25 E Buttonloom Street', CommunityName: 'New York' },
    { ParsedRawString: '25 E Buttonloom Street, Floor 2', ElevationType: 'FL', UnitType: '' },
    { ParsedRawString: '25 E Buttonloom Street, Suite 1', ElevationType: '', UnitType: 'STE' },
    { BaseStreet: '25 W Buttonloom Street' },
  ]);
  expect(await qualify(provider, { ...at('10001', line), AddressID: AddressList[2].AddressId })).toMatchObject({
    HasMultipleAddress: false,
    ServiceAddress: { street: '25 E Buttonloom Street', unit: 'Suite 1' },
  });
});

test('an ambiguous address promises nothing that would skip the question, and its cart sells nothing', async () => {
  const { load, dataDir } = await operator();
  await load('zip,street,fiber,hsi,dedicated\n02110,1 N Elm St,y,y,y\n02110,1 S Elm St,y,y,y');
  const provider = await startProvider({ dataDir });
  const elm = at('02110', '1 Elm St');
  expect(await qualify(provider, elm)).toMatchObject({ IDEQualified: 'N', LQPost: { HSIStatus: 'N' } });
  const choose = async (address: object) => (await provider.visit(address)).choosePlan('fiber-100');
  expect([await choose(elm), await choose(at('02110', '1 N Elm St'))].map((reply) => reply === 'Fail')).toEqual([
    true,
    false,
  ]);
});

test("the bot check must be solved, in time, and be the visitor's own", async () => {
  const { url, advance } = await startProvider();
  const [visitor, stranger] = [client(url), client(url)];
  const refusal = { status: 400, reply: { code: 'BOT_CHECK_FAILED' } };
  const request = { ...FIBRE, BotCheckToken: await botCheckToken(visitor) };
  expect(await visitor.send('qualifyAddress', { ...FIBRE, BotCheckToken: 'solved' })).toMatchObject(refusal);
  await visitor.call('qualifyAddress', request);
  expect(await stranger.send('qualifyAddress', request)).toMatchObject(refusal);
  advance({ minutes: 30 });
  expect(await visitor.send('qualifyAddress', request)).toMatchObject(refusal);
});

test("each check starts a cart, but a Retry's repeats share one, counted for each visitor", async () => {
  const { url } = await startProvider();
  const slow = at('19103', '1500 Kitestring Boulevard');
  const visitor = client(url);
  const replies = [];
  for (let turn = 0; turn < 4; turn++) replies.push(await qualify(visitor, slow));
  expect(replies.map(({ Retry }) => Retry)).toEqual([true, true, false, true]);
  expect(replies.map(({ sessionId }) => sessionId === replies[0].sessionId)).toEqual([true, true, true, false]);
  expect((await qualify(client(url), slow)).Retry).toBe(true);
});

test('the contact, campaign, banner and A/B values reach the cart', async () => {
  const provider = await startProvider();
  const contact = { TelephNoLQ: '6175550123', EmailLQ: 'a+b@example.com' };
  await qualify(provider, { ...FIBRE, ...contact, campaign_Id: 'spring', smbBannerId: 'A+B', ABLogicValue: 'GIG' });
  const { db } = await operator(provider.dataDir);
  const { site } = await db.selectFrom('carts').select('site').executeTakeFirstOrThrow();
  expect(JSON.parse(site)).toMatchObject({
    contact: { phone: '6175550123', email: 'a+b@example.com' },
    campaignCode: 'spring',
    bannerId: 'A+B',
    recommendation: 'GIG',
  });
});

test('the wireless shops come from the config', async () => {
  const provider = await startProvider({ config: { urls: { fiveG: 'https://5g.example/' } } });
  expect(await qualify(provider, FIBRE)).toMatchObject({
    FiveGRedirectUrl: 'https://5g.example/',
    LTERedirectUrl: null,
  });
});
