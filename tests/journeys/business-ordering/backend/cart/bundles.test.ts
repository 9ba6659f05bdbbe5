import { describe, expect, test } from 'vitest';
import { client, FIBRE, HSI_ONLY, NO_SERVICE, startProvider } from '../harness.ts';
import { NO_BDV_OR_TV, NO_NUMBERS, shop, shopper, to, UP_TO_1_GIG } from './shopping.ts';

describe('what is on sale', () => {
  test.each([
    [FIBRE, 'fiber-100', ['BDV', 'BDVW', 'PHONE'], true],
    [NO_BDV_OR_TV, 'fiber-100', ['PHONE'], false],
    [HSI_ONLY, 'hsi-10', ['PHONE'], false],
  ])('a cart at %j starts on %s, with phone ticked but costing nothing', async (address, planId, kinds, tv) => {
    const { selections, choices, headerInfo } = await (await shop(undefined, address)).cart();
    expect(selections).toMatchObject({ planId, phone: true, voiceKind: null, contract: 'TwoYears', IPType: 'Dynamic' });
    expect([choices.voiceKinds.map(({ kind }) => kind), choices.services.tv.offered]).toEqual([kinds, tv]);
    expect(headerInfo.Price).toBe(69);
  });

  test('an address with no service has no products', async () => {
    const { DataInfo, HSIBundleInfo, Bundles } = await (await shop(undefined, NO_SERVICE)).call('getProducts');
    expect([DataInfo.Plans, HSIBundleInfo.Plans, Bundles]).toEqual([[], [], []]);
  });

  test('every listed bundle of one speed can be selected, and costs what the list says', async () => {
    const visitor = await shop();
    const { Bundles } = await visitor.call('getProducts');
    const flows = new Set<string>();
    for (const bundle of Bundles.filter(({ SpeedPKGID }) => [null, 'fiber-500'].includes(SpeedPKGID))) {
      const { headerInfo, selections } = await visitor.bundle({ bundleID: bundle.BID, contract: bundle.Contract });
      expect(headerInfo.BundlePrice).toBe(bundle.BundleRC);
      flows.add(`${selections.servicesInCart} ${headerInfo.Ftype}`);
    }
    expect([...flows].sort()).toEqual([
      'BDV STANDALONE',
      'BDV+DATA+VIDEO TRIPLE_BUNDLE',
      'DATA STANDALONE',
      'DATA+BDV DOUBLE_BUNDLE',
      'DATA+PHONE DOUBLE_BUNDLE',
      'DATA+VIDEO DOUBLE_FLEX',
      'PHONE STANDALONE',
      'PHONE+DATA+VIDEO TRIPLE_BUNDLE',
      'VIDEO STANDALONE',
    ]);
  });

  test('TV plans follow the viewing option, and one that it forbids gives way to Local TV', async () => {
    const visitor = await shop({ bundleID: 'VIDEO' });
    await visitor.update('TV', { ViewSelection: to('private'), PlanSelection: to('tv-flex') });
    await visitor.update('TV', { CustomSelection: ['FAMILY'] });
    const { selections, choices, notes } = await visitor.update('TV', { ViewSelection: to('hospitality') });
    expect(choices.tvPlans.map(({ Keyword }) => Keyword)).toEqual(['LOCAL', 'Tier', 'RSN', 'PREFERRED']);
    expect([selections.tvPlanId, notes.removed]).toEqual([
      '23851082',
      'Also removed from your cart: Flex Choice TV and Family.',
    ]);
    expect((await visitor.call('getTvPlans', { type: 'standalone_tv' })).Plans).toHaveLength(8);
  });
});

describe('changing the mix', () => {
  test('the ids in the cart lead from the defaults to TV alone', async () => {
    const visitor = await shop();
    let cart = await visitor.cart();
    cart = await visitor.bundle({ bundleID: cart.choices.services.tv.withBID });
    cart = await visitor.bundle({ bundleID: cart.choices.services.internet.withoutBID });
    expect(cart.readiness.gaps[0].code).toBe('INTERNET');
    cart = await visitor.bundle({ bundleID: cart.choices.services.phone.withoutBID });
    expect(cart.headerInfo).toMatchObject({ Title: 'Local TV', Price: 25 });
  });

  test('unticking a service removes what depends on it, keeps the rest and says so', async () => {
    const visitor = await shop({ bundleID: 'fiber-100.BDV', nLines: 2 });
    await visitor.update('FIOSDATA', { RouterSelection: to('router-rent'), AddlDataPlanSelection: to('ip-block') });
    const before = await visitor.update('VAS', { TechTeamSelection: to('tech-team') });
    await visitor.bundle({ bundleID: 'BDV' });
    const { selections, notes } = await visitor.cart();
    expect(selections).toMatchObject({ routers: null, techTeam: 'tech-team', lines: before.selections.lines });
    expect(notes.removed).toBe('Also removed from your cart: Wireless router rental and Static IP: Block of 5.');
    expect(await visitor.bundle({ bundleID: 'fiber-100.BDV' })).toMatchObject({
      selections: { routers: null, IPType: 'Dynamic' },
      notes: { removed: null },
    });
  });

  test('an empty TV plan id removes TV and every TV choice', async () => {
    const visitor = await shop({ bundleID: 'fiber-100.VIDEO' });
    const fresh = await visitor.cart();
    await visitor.update('TV', { ViewSelection: to('public'), RecordShow: 'dvr-basic', TOSAccepted: 'Y' });
    const { planDetails } = await visitor.call('updateTv', { PlanSelection: { OldID: '23851082', NewID: '' } });
    expect([planDetails.tvInfo, planDetails.headerInfo.Price]).toEqual([null, 69]);
    expect(await visitor.bundle({ bundleID: 'fiber-100.VIDEO' })).toEqual({ ...fresh, version: '4' });
  });

  test('a reset restores every default', async () => {
    const visitor = await shop();
    const fresh = await visitor.cart();
    await visitor.bundle({ bundleID: 'fiber-gig.BDV.VIDEO', contract: 'MonthToMonth' });
    await visitor.update('FIOSDATA', { RouterSelection: to('router-buy') });
    expect((await visitor.call('resetBundle')).planDetails).toEqual({ ...fresh, version: '3' });
  });

  test('a plan withdrawn from the catalogue leaves an open cart, which then cannot be ordered', async () => {
    const first = await startProvider();
    const { sessionId, browser } = await first.visitReadyToOrder();
    await first.close();
    const { url } = await startProvider({ dataDir: first.dataDir, editCatalogue: ({ plans }) => plans.shift() });
    const visitor = client(url, sessionId, browser);
    expect((await visitor.cart()).notes.removed).toContain('an internet plan that is no longer sold');
    expect((await visitor.call('submitOrder')).ErrorCode).toBe('CART_NOT_READY');
  });
});

describe('arrivals', () => {
  test.each([
    ['fiber', FIBRE, 'DATA', 'fiber-100'],
    ['hsi', HSI_ONLY, 'HSI', 'hsi-10'],
    ['voice', FIBRE, 'BDV', 'BDV'],
    ['tv', FIBRE, 'VIDEO', 'VIDEO'],
    ['fiber+voice', FIBRE, 'DATA_BDV', 'fiber-100.BDV'],
    ['fiber+tv', FIBRE, 'FLEX', 'fiber-100.VIDEO'],
    ['triple', FIBRE, 'BDV_DATA_VIDEO', 'fiber-500.BDV.VIDEO'],
  ])('the banner %s preselects its bundle', async (smbBannerId, address, bannerFlow, BundleId) => {
    expect(await (await shop(undefined, { ...address, smbBannerId })).cart()).toMatchObject({
      context: { flow: 'BANNER_FLOW', bannerFlow },
      selections: { BundleId, contract: 'TwoYears', IPType: 'Dynamic' },
      notes: { bannerUnavailable: null },
    });
  });

  test.each([
    ['triple', NO_BDV_OR_TV],
    ['hsi', FIBRE],
    ['voice', NO_NUMBERS],
  ])('the banner %s at %j starts the ordinary flow and says so', async (smbBannerId, address) => {
    expect(await (await shop(undefined, { ...address, smbBannerId })).cart()).toMatchObject({
      context: { flow: 'NON_BANNER_FLOW', bannerFlow: null },
      selections: { BundleId: 'fiber-100.VOICE' },
      notes: { bannerUnavailable: expect.stringContaining('not available at this address') },
    });
  });

  test.each([
    [FIBRE, 'fiber-2gig'],
    [UP_TO_1_GIG, 'fiber-gig'],
  ])('a recommendation of 2 gig at %j gives %s', async (address, planId) => {
    const { selections, context } = await (await shop(undefined, { ...address, ABLogicValue: '2GIG' })).cart();
    expect([selections.planId, context.recommendedPlanId]).toEqual([planId, planId]);
  });

  test('the statement credit needs a listed campaign, within its dates, and no standard phone or HSI', async () => {
    const { visit, advance } = await startProvider({ startAt: '2035-12-31T12:00:00Z' });
    const credit = async (address: object, campaign_Id: string, bundleID: string) =>
      (await shopper(await visit({ ...address, campaign_Id })).bundle({ bundleID })).notes.statementCredit;
    const visitor = shopper(await visit({ ...FIBRE, campaign_Id: 'amex75' }));
    expect((await visitor.bundle({ bundleID: 'fiber-100.BDV' })).notes.statementCredit).toContain('one-time $75 ');
    expect(await credit(FIBRE, 'other', 'fiber-100')).toBeNull();
    expect(await credit(FIBRE, 'amex75', 'fiber-100.PHONE')).toBeNull();
    expect(await credit(HSI_ONLY, 'amex75', 'hsi-10')).toBeNull();
    advance({ days: 1 });
    expect((await visitor.cart()).notes.statementCredit).toBeNull();
  });
});
