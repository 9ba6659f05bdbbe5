import { expect, test } from 'vitest';
import { FIBRE, HSI_ONLY } from '../harness.ts';
import { NO_BDV_OR_TV, shop, to, UP_TO_1_GIG } from './shopping.ts';

test.each([
  [
    FIBRE,
    'NOT_AVAILABLE',
    [{ bundleID: 'hsi-10' }, { bundleID: 'constructor' }, { bundleID: 'VIDEO', tvID: 'tv-ultimate' }],
  ],
  [HSI_ONLY, 'NOT_AVAILABLE', [{ bundleID: 'hsi-10.VIDEO' }]],
  [NO_BDV_OR_TV, 'NOT_AVAILABLE', [{ bundleID: 'fiber-100.BDV' }]],
  [UP_TO_1_GIG, 'NOT_AVAILABLE', [{ bundleID: 'fiber-2gig' }]],
  [FIBRE, 'OUT_OF_RANGE', ['0', '11', '-1', '1.5', '1e1', 'two'].map((nLines) => ({ bundleID: 'BDV', nLines }))],
])('at %j a bundle that fails as %s changes nothing', async (address, reason, bundles) => {
  const visitor = await shop(undefined, address);
  const before = await visitor.cart();
  for (const bundle of bundles) {
    const { reply, headers } = await visitor.send('selectBundle', { ...bundle, contract: 'MonthToMonth' });
    expect([reply, headers.get('x-fail-reason')], JSON.stringify(bundle)).toEqual(['Fail', reason]);
  }
  expect(await visitor.cart()).toEqual(before);
});

const REFUSED = {
  STALE_OLD_ID: [
    { RouterSelection: { OldID: 'router-own', NewID: 'router-buy' } },
    { RouterSelection: { OldID: '', NewID: 'router-buy' } },
    { DataPlanSelection: { OldID: 'fiber-500', NewID: 'fiber-gig' } },
    { BdvBundleSelection: { OldID: 'BDV', NewID: 'fiber-100' } },
    { BdvPhoneLines: [{ LineNO: 2, OldPlanID: 'line-basic', NewPlanID: 'line-unlimited' }] },
    { BdvPhoneLines: [{ LineNO: 2, OldTN: '6175550198', NewTN: '6175550197' }] },
    { PlanSelection: { OldID: 'tv-tier', NewID: '' } },
  ],
  NOT_AVAILABLE: [
    { RouterSelection: to('tv-box') },
    { InstallationSelection: to('install-self') },
    { DataPlanSelection: to('hsi-10') },
    { SelectedVASPlans: ['cloud-backup', 'unknown'] },
    { FaxJacks: [{ PrdID: 'fax-jack', CountInCart: 1 }] },
    { PhoneLines: [{ LineNO: 1, NewPlanID: 'line-basic' }] },
    { PhoneLines: [{ LineNO: 1, NewTN: '2125550150' }] },
    { PhoneLines: [{ LineNO: 1, NewTN: '6175550101' }] },
    { PhoneLines: [{ LineNO: 1, SubscriberInfo: { Email: 'a@b.example' } }] },
    { BdvListingInfo: { YellowPageHeading: 'bakeries' } },
    { EquipMapping: [{ EqpID: 'cordless-handset', Quantity: 1 }] },
    { EquipMapping: [{ EqpID: 'desk-basic', TNs: ['6175550190'] }] },
    { ViewSelection: to('hospitality'), PlanSelection: to('tv-ultimate') },
    { CustomSelection: ['FAMILY'] },
  ],
  OUT_OF_RANGE: [
    { Jacks: [{ PrdID: 'phone-jack', CountInCart: -1 }] },
    { EquipMapping: [{ EqpID: 'desk-basic', Quantity: 11 }] },
    { SelectedEquipments: [{ PrdID: 'tv-box', CountInCart: 21 }] },
    { PhoneLines: [{ LineNO: 3, NewPlanID: 'line-basic' }] },
    { PeopleCount: 0 },
    { MeetingSelection: to('meetings-pro'), NumberOfLicenses: 0 },
    { MeetingSelection: to('meetings-pro'), NumberOfLicenses: 51 },
    { ViewSelection: to('public'), PlanSelection: to('tv-flex'), CustomSelection: ['FAMILY', 'KIDSPOP', 'LIFESTYLE'] },
  ],
  INVALID_DETAILS: [{ ListingInfo: { PhoneNo: '555' } }],
};

test.each(Object.entries(REFUSED))('%s refuses the whole of a change, with a reason', async (ErrorCode, changes) => {
  const visitor = await shop({ bundleID: 'fiber-100.BDV.VIDEO', nLines: 2 });
  const planDetails = await visitor.update('FIOSDATA', { RouterSelection: to('router-rent') });
  for (const change of changes) {
    const ModelPost = { ExtenderSelection: to('extender-rent'), ...change };
    expect(await visitor.call('updateCart', { ProductType: 'FIOSDATA', ModelPost }), JSON.stringify(change)).toEqual({
      Status: 'FAILURE',
      ErrorCode,
      ErrorMessage: expect.stringMatching(/\w+ .*\.$/),
      planDetails,
    });
  }
  expect(await visitor.cart()).toEqual(planDetails);
});

test('the update of a service that the cart does not hold is refused', async () => {
  const visitor = await shop();
  for (const id of ['updateHsi', 'updatePhone', 'updateBdv', 'updateTv'] as const) {
    expect((await visitor.call(id, {})).ErrorCode, id).toBe('NOT_AVAILABLE');
  }
});

test.each([
  ['router-rent', 'router-buy', 'router-buy'],
  ['router-rent', 'router-rent', 'router-rent'],
  ['router-rent', '', null],
  ['', '', 'router-rent'],
])('from a rented router, "%s" to "%s" leaves %s', async (OldID, NewID, held) => {
  const visitor = await shop();
  await visitor.chooseRouter(null, 'router-rent');
  expect(await visitor.call('updateFibre', { RouterSelection: { OldID, NewID } })).toMatchObject({
    Status: 'SUCCESS',
    planDetails: { selections: { routers: held } },
  });
});

test('a repeat of a change whose reply was lost succeeds, though its old id is stale by then', async () => {
  const visitor = await shop();
  const change = async () =>
    (await visitor.chooseRouter(null, 'router-buy', 'FIOSDATA', { 'idempotency-key': 'k' })).Status;
  expect([await change(), await change()]).toEqual(['SUCCESS', 'SUCCESS']);
});

test('of two tabs that replace the same router at once, one is refused', async () => {
  const visitor = await shop();
  const replies = await Promise.all(['router-buy', 'router-rent'].map((id) => visitor.chooseRouter(null, id)));
  expect(replies.map(({ ErrorCode }) => ErrorCode).sort()).toEqual(['STALE_OLD_ID', undefined]);
});

test('a price sent by the browser is never used', async () => {
  const visitor = await shop();
  const prices = [
    (await visitor.bundle({ bundleID: 'fiber-100', bRc: '1' })).headerInfo.Price,
    (await visitor.call('selectStandaloneBdv', { bundleID: 'BDV', bRc: 1 })).planDetails.headerInfo.Price,
    (await visitor.call('selectPreferredVoice', { BID: 'PHONE', RC: 1 })).planDetails.headerInfo.Price,
  ];
  expect(prices).toEqual([69, 35, 65]);
});

test('a repeat that follows another change answers with the cart as it now stands', async () => {
  const visitor = await shop({ bundleID: 'fiber-100' });
  const buy = () => visitor.chooseRouter(null, 'router-buy', 'FIOSDATA', { 'idempotency-key': 'k' });
  await buy();
  await visitor.chooseRouter('router-buy', 'router-own');
  expect((await buy()).planDetails.selections.routers).toBe('router-own');
});
