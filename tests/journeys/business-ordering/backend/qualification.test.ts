import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIBRE, HSI_ONLY, NO_SERVICE, startProvider } from './harness.ts';

const wired = (FiOSDataStatus: string, HSIStatus: string) => ({
  LQPost: { FiOSDataStatus, HSIStatus },
  RedirectToNextPage: FiOSDataStatus === 'Y' || HSIStatus === 'Y',
});
const unlisted = { ...wired('N', 'N'), AddressIdPresent: 'N' };

test.each([
  ['fibre', FIBRE, { ...wired('Y', 'N'), AddressIdPresent: 'Y', OOF: false, Qualified: false }],
  ['both', { ...FIBRE, streetAddress: '120 quillfeather  lane.' }, wired('Y', 'Y')],
  ['HSI only', HSI_ONLY, { ...wired('N', 'Y'), DataInfo: { Plans: [], Routers: [] } }],
  ['no service', NO_SERVICE, { ...wired('N', 'N'), AddressIdPresent: 'Y' }],
  ['wireless', { ...FIBRE, streetAddress: '61 Saltmarsh Bell Street' }, { Qualified: true, Qualified_4g: true }],
  ['C-band', { zipCode: '10013', streetAddress: '203 Starchmill Lane' }, { Qualified: false, QualifiedCBand: true }],
  ['dedicated', { zipCode: '10001', streetAddress: '480 Gannet Spire Place' }, { IDEQualified: 'Y' }],
  ['in parts', { zipCode: '02110', houseNumber: '12', streetName: 'Quillfeather Lane' }, wired('Y', 'N')],
  ['empty ids', { ...FIBRE, AddressID: '0', BaseAddressID: null, unit: null }, wired('Y', 'N')],
  ['unlisted street', { ...FIBRE, streetAddress: '13 Quillfeather Lane' }, { ...unlisted, OOF: false }],
  ['unknown id', { zipCode: '02110', AddressID: 'gone' }, unlisted],
  ['unlisted zip', { ...FIBRE, zipCode: '02999', city: 'Elsewhere', state: 'ri' }, { ...unlisted, OOF: false }],
  ['spelt-out state', { ...FIBRE, zipCode: '02999', state: 'Rhode Island' }, { OOF: false }],
  ['unserved state', { ...FIBRE, zipCode: '94105', state: 'CA' }, { ...unlisted, OOF: true }],
])('%s: the flags follow the coverage', async (_name, address, flags) => {
  expect(await (await startProvider()).call('qualifyAddress', address)).toMatchObject(flags);
});

test('a state taken out of the catalogue is no longer sold to', async () => {
  const { call } = await startProvider({ editCatalogue: (catalogue) => (catalogue.servedStates = ['NY']) });
  expect(await call('qualifyAddress', FIBRE)).toMatchObject({ ...wired('N', 'N'), OOF: true });
});

test('a unit is found by its id or its name, and an unlisted one falls back to the building', async () => {
  const { call } = await startProvider();
  const [building] = (await call('findStreets', { zip: '02110', street: '200' })).addressesbau;
  const [unit] = (await call('findUnits', { ntasAddrID: building.ntasAddrID, unit: '210' })).unitDetails;
  for (const [choice, name] of [
    [{ AddressID: unit.addressId }, 'Suite 210, '],
    [{ unit: 'SUITE300' }, 'Suite 300, '],
    [{ unit: 'Attic' }, 'Attic, '],
    [{}, ''],
  ] as const) {
    const { LQPost } = await call('qualifyAddress', {
      zipCode: '02110',
      BaseAddressID: building.baseAddressId,
      ...choice,
    });
    expect(LQPost).toMatchObject({ FiOSDataStatus: 'Y', Address: `200 Lanternfish Wharf, ${name}Boston, MA 02110` });
  }
});

test('qualifying again in a session empties its cart for the new address', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  expect((await visitor.call('qualifyAddress', HSI_ONLY)).sessionId).toBe(visitor.sessionId);
  expect(await visitor.cart()).toMatchObject({
    selections: { BundleId: null, RouterId: null },
    headerInfo: { ServiceType: 'HSIDATA', Price: 0 },
  });
});

test('qualifying after an order begins a new session and leaves the order alone', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  await visitor.call('submitOrder');
  const order = await visitor.call('getOrderStatus');
  expect((await visitor.call('qualifyAddress', HSI_ONLY)).sessionId).not.toBe(visitor.sessionId);
  expect(await visitor.call('getOrderStatus')).toEqual(order);
});

test('an order, and not a mere cart, makes its address pending', async () => {
  const { call, visitReadyToOrder } = await startProvider();
  const pending = async (address: object) => (await call('qualifyAddress', address)).HasPendingOrder;
  const visitor = await visitReadyToOrder();
  expect(await pending(FIBRE)).toBe('N');
  await visitor.call('submitOrder');
  expect([await pending(FIBRE), await pending(HSI_ONLY)]).toEqual(['Y', 'N']);
});

test('a visitor cannot choose their own session id', async () => {
  const { sessionId } = await (await startProvider()).call('qualifyAddress', FIBRE, { 'x-session-id': 'mine' });
  expect(sessionId).toMatch(/^[\w-]{43}$/);
});

test('the database file does not hold the session id', async () => {
  const { visitReadyToOrder, close, dataDir } = await startProvider();
  const visitor = await visitReadyToOrder();
  const order = await visitor.call('submitOrder', {}, { 'idempotency-key': 'k' });
  await close();
  const stored = readFileSync(join(dataDir, 'journey.sqlite'));
  expect([stored.includes(order.svc_orderNo!), stored.includes(visitor.sessionId!)]).toEqual([true, false]);
});
