import { expect, test } from 'vitest';
import { shop, to } from './shopping.ts';

const from = ({ version }: { version: string }) => ({ 'x-cart-version': version });

test.each([
  ['selectBundle', { bundleID: 'fiber-500.BDV.VIDEO' }],
  ['selectBdvBundle', { bundleID: 'fiber-100.BDVW.VIDEO' }],
  ['selectStandaloneBdv', { bundleID: 'BDV' }],
  ['selectPreferredVoice', { BID: 'fiber-100.PHONE.VIDEO' }],
  ['updateCart', { ProductType: 'FIOSDATA', ModelPost: { SelectedVASPlans: ['cloud-backup'] } }],
  ['accept911', { IsAccepted: 'Y' }],
  ['checkWebListing', { businessName: 'Acme', businessCategory: 'any', isBillingPhoneRequired: true }],
  ['resetBundle', undefined],
])('%s from an outdated cart changes nothing, and gives the current one', async (operation, body) => {
  const visitor = await shop({ bundleID: 'fiber-100.BDV.VIDEO' });
  const outdated = await visitor.cart();
  const current = await visitor.bundle({ bundleID: 'fiber-100.BDV' });
  const { reply } = await visitor.send(operation, body, from(outdated));
  expect(reply).toMatchObject({ ErrorCode: 'CART_CHANGED', planDetails: current });
  expect(await visitor.cart()).toEqual(current);
});

test('every change has a version of its own, even one that is free or goes back', async () => {
  const visitor = await shop();
  const carts = [
    await visitor.cart(),
    await visitor.bundle({ bundleID: 'fiber-gig' }),
    await visitor.bundle({ bundleID: 'fiber-100.VOICE' }),
    await visitor.update('FIOSDATA', { RouterSelection: to('router-own') }),
  ];
  expect(new Set(carts.map(({ version }) => version)).size).toBe(4);
});

test('storing the label, a refusal and a choice that changes nothing leave the version current', async () => {
  const visitor = await shop({ bundleID: 'fiber-100' });
  const seen = from(await visitor.cart());
  expect(await visitor.call('storeBroadbandLabel', {}, seen)).toMatchObject({ Status: 'SUCCESS' });
  expect(await visitor.call('selectBundle', { bundleID: 'unknown' }, seen)).toBe('Fail');
  await visitor.bundle({ bundleID: 'fiber-100' });
  await visitor.call('selectBundle', { bundleID: 'fiber-gig' }, seen);
  expect((await visitor.cart()).selections.planId).toBe('fiber-gig');
});

test('a repeat of a change whose reply was lost is not taken for a stale one', async () => {
  const visitor = await shop();
  const headers = { ...from(await visitor.cart()), 'idempotency-key': 'lost' };
  const first = await visitor.chooseRouter(null, 'router-rent', 'FIOSDATA', headers);
  expect(first.Status).toBe('SUCCESS');
  expect(await visitor.chooseRouter(null, 'router-rent', 'FIOSDATA', headers)).toEqual(first);
});
