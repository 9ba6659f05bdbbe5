import { expect, test } from 'vitest';
import type { Catalogue } from '../../../../../journeys/business-ordering/backend/data/catalogue.ts';
import { finishCheckout } from '../checking-out.ts';
import { FIBRE, HSI_ONLY, startProvider, type Client } from '../harness.ts';
import { HSI_NO_NUMBERS, NO_NUMBERS, shop, shopper, to } from './shopping.ts';

const numbersOf = async (visitor: Client) => (await visitor.cart()).selections.lines.map(({ TN }) => TN);
const oneAreaCode = ({ numbers }: Catalogue) => numbers.areaCodes.forEach((area) => area.codes.splice(1));

test.each([
  ['selectBdvBundle', FIBRE, NO_NUMBERS, { bundleID: 'fiber-100.BDV', nLines: 3 }],
  ['selectStandaloneBdv', FIBRE, NO_NUMBERS, { bundleID: 'BDVW', Nlines: 3 }],
  ['selectPreferredVoice', FIBRE, NO_NUMBERS, { BID: 'fiber-100.PHONE', nlines: 3 }],
  ['selectHsiPhoneBundle', HSI_ONLY, HSI_NO_NUMBERS, { bundleID: 'hsi-10.PHONE', nLines: 3 }],
] as const)('%s gives a number for each line, or none and no change', async (id, address, bare, request) => {
  const { visit } = await startProvider();
  const { TNList, planDetails } = await (await visit(address)).call(id, request);
  expect(TNList.TNObject).toEqual([{ TN: '6175550100' }, { TN: '6175550101' }, { TN: '6175550102' }]);
  expect(planDetails.phoneInfo?.lines[0].displayTN).toBe('(617) 555-0100');
  expect(planDetails.choices.voiceKinds.find(({ kind }) => kind === planDetails.selections.voiceKind)?.operation).toBe(
    id,
  );

  const unlucky = await visit(bare);
  const before = await unlucky.cart();
  expect(await unlucky.call(id, request)).toMatchObject({ ErrorCode: 'NO_NUMBERS', TNList: { TNObject: [] } });
  expect(await unlucky.cart()).toEqual(before);
  expect(await unlucky.call('getBdvNumbers', { tnCount: 2 })).toEqual({ TNObject: [] });
});

test('visitors who ask at once share no number, and those who find too few hold none', async () => {
  const { visit } = await startProvider({ editCatalogue: oneAreaCode });
  const visitors = await Promise.all(Array.from({ length: 13 }, () => visit()));
  const replies = await Promise.all(
    visitors.map((visitor) => visitor.call('selectStandaloneBdv', { bundleID: 'BDV', Nlines: 9 })),
  );
  const given = replies.flatMap(({ TNList }) => TNList.TNObject.map(({ TN }) => TN));
  expect([given.length, new Set(given).size]).toEqual([99, 99]);
  const refused = visitors.filter((_, index) => replies[index].ErrorCode === 'NO_NUMBERS');
  expect(refused).toHaveLength(2);
  expect(await refused[0].call('getBdvNumbers', { tnCount: 5 })).toEqual({ TNObject: [{ TN: '6175550199' }] });
});

test('lines keep their numbers, and those that go are free for others', async () => {
  const { visit } = await startProvider();
  const [first, second] = [shopper(await visit()), shopper(await visit())];
  await first.bundle({ bundleID: 'BDV', nLines: 3 });
  expect((await first.update('VOICE', { FaxLines: to('fax-add') })).selections.faxTN).toBe('6175550103');
  await first.bundle({ bundleID: 'fiber-100.PHONE', nLines: 2 });
  await first.update('VOICE', { FaxLines: to('fax-none') });
  await second.bundle({ bundleID: 'BDV', nLines: 2 });
  expect(await numbersOf(first)).toEqual(['6175550100', '6175550101']);
  expect(await numbersOf(second)).toEqual(['6175550102', '6175550103']);

  const take = { PhoneLines: [{ LineNO: 1, OldTN: '617-555-0102', NewTN: '617-555-0100' }] };
  expect((await second.call('updatePhone', take)).ErrorCode).toBe('NOT_AVAILABLE');
  await first.call('discardCart');
  expect((await first.send('getCart')).status).toBe(403);
  await second.update('VOICE', take);
  expect(await numbersOf(second)).toEqual(['6175550100', '6175550103']);
});

test('a cart untouched for ten days gives up its numbers; an order never does', async () => {
  const { visit, advance } = await startProvider();
  const buyer = shopper(await visit());
  await buyer.bundle({ bundleID: 'PHONE' });
  await buyer.update('VOICE', { DirListing: to('listing-none'), BatterySelected: 'No' });
  await finishCheckout(buyer);
  expect((await buyer.call('submitOrder')).Status).toBe('success');
  const [idler, early, late] = [shopper(await visit()), shopper(await visit()), shopper(await visit())];
  await idler.bundle({ bundleID: 'fiber-100.BDV' });

  advance({ days: 10 });
  await early.bundle({ bundleID: 'BDV' });
  advance({ minutes: 1 });
  await late.bundle({ bundleID: 'BDV' });
  expect(await Promise.all([buyer, idler, early, late].map(numbersOf))).toEqual([
    ['6175550100'],
    [],
    ['6175550102'],
    ['6175550101'],
  ]);
  expect(await idler.cart()).toMatchObject({
    selections: { BundleId: 'fiber-100.VOICE' },
    notes: { removed: expect.stringContaining('your phone lines') },
  });
});

test('phones are mapped to the lines in turn, and none is listed as NoEquipment', async () => {
  const visitor = await shop({ bundleID: 'BDV', nLines: 2 });
  await visitor.call('updateBdv', { EquipMapping: [{ EqpID: 'desk-color', Quantity: 2 }] });
  const { selections } = await visitor.update('BDV', {
    EquipMapping: [
      { EqpID: 'cordless-base', AddlHandset: 2, TNs: ['617-555-0101'] },
      { EqpID: 'desk-video', Quantity: 0 },
    ],
  });
  expect(selections.EquipMapping).toEqual([
    { EqpID: 'desk-color', Quantity: 2, AddlHandset: 0, TNs: ['6175550100', '6175550101'] },
    { EqpID: 'cordless-base', Quantity: 1, AddlHandset: 2, TNs: ['6175550101'] },
    { EqpID: 'cordless-handset', Quantity: 2, AddlHandset: 0, TNs: [] },
  ]);
  const withoutBase = await visitor.update('BDV', { EquipMapping: [{ EqpID: 'cordless-base', Quantity: 0 }] });
  expect(withoutBase.notes.removed).toContain('Plover additional handset');
  const none = await visitor.update('BDV', { EquipMapping: [{ EqpID: 'NoEquipment' }] });
  expect(none.selections).toMatchObject({ equipmentChoice: 'NoEquipment', EquipMapping: [{ EqpID: 'NoEquipment' }] });
});
