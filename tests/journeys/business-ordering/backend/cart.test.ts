import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import type { Catalogue } from '../../../../journeys/business-ordering/backend/data/catalogue.ts';
import { CATALOGUE_TEXT, client, FIBRE, HSI_ONLY, NO_SERVICE, startProvider } from './harness.ts';

describe('products', () => {
  test.each([
    ['fibre', FIBRE, ['fiber-100', 'fiber-500', 'fiber-gig'], []],
    [
      'fibre and HSI',
      { ...FIBRE, streetAddress: '120 Quillfeather Lane' },
      ['fiber-100', 'fiber-500', 'fiber-gig'],
      [],
    ],
    ['HSI', HSI_ONLY, [], ['hsi-10', 'hsi-15']],
    ['nothing', NO_SERVICE, [], []],
  ])('an address with %s lists its plans once per contract', async (_name, address, fibre, hsi) => {
    const { DataInfo, HSIBundleInfo } = await (await (await startProvider()).visit(address)).call('getProducts');
    expect(DataInfo.Plans.map(({ BundleId }) => BundleId)).toEqual([...fibre, ...fibre]);
    expect(HSIBundleInfo.Plans.map(({ BundleId }) => BundleId)).toEqual([...hsi, ...hsi]);
  });

  test('the chosen plan and router are marked', async () => {
    const { DataInfo } = await (await (await startProvider()).visitReadyToOrder()).call('getProducts');
    expect([...DataInfo.Plans, ...DataInfo.Routers].filter(({ IsSelected }) => IsSelected === 'Y')).toMatchObject([
      { BundleId: 'fiber-100', Contract: 'TwoYears', Price: 69 },
      { ProductId: 'router-rent', RouterType: 'rent', Price: 15 },
    ]);
  });
});

describe('prices', () => {
  test.each([
    ['router-rent', 84, 49],
    ['router-buy', 69, 348.99],
    ['router-own', 69, 49],
  ])('the first plan with %s is $%d a month and $%d once', async (router, monthly, once) => {
    const visitor = await (await startProvider()).visit();
    await visitor.chooseRouter(null, router);
    expect(await visitor.choosePlan('fiber-100')).toMatchObject({
      planDetails: { headerInfo: { Price: monthly, BundlePrice: 69 }, equipmentAndOnetimeChargesTotal: once },
    });
  });

  test("every plan, contract and router adds up to the catalogue's figures", async () => {
    const { plans, routers, activation }: Catalogue = parse(CATALOGUE_TEXT);
    const { visit } = await startProvider();
    for (const plan of plans) {
      for (const router of routers) {
        const visitor = await visit(plan.service === 'fibre' ? FIBRE : HSI_ONLY);
        await visitor.chooseRouter(null, router.id, plan.service === 'fibre' ? 'FIOSDATA' : 'HSIDATA');
        const rent = router.ownership === 'rent' ? router.cents : 0;
        for (const [contract, cents] of Object.entries(plan.monthlyCents)) {
          await visitor.choosePlan(plan.id, contract);
          expect(await visitor.cart()).toMatchObject({
            selections: { BundleId: plan.id, RouterId: router.id },
            headerInfo: { Price: (cents + rent) / 100, contract },
            subTotals: {
              services: cents / 100,
              otherServices: rent / 100,
              Totalmonthlychargesprice: (cents + rent) / 100,
            },
            equipmentAndOnetimeChargesTotal: (activation.cents + router.cents - rent) / 100,
          });
        }
      }
    }
  });

  test('sums are exact where dollars in floating point are not', async () => {
    const { visitReadyToOrder } = await startProvider({
      editCatalogue: ({ plans, routers }) => {
        plans[0].monthlyCents.TwoYears = 10;
        routers[0].cents = 20;
      },
    });
    expect((await (await visitReadyToOrder()).cart()).headerInfo.Price).toBe(0.3);
  });

  test('an activation fee of nothing is marked as waived', async () => {
    const { visitReadyToOrder } = await startProvider({ editCatalogue: ({ activation }) => (activation.cents = 0) });
    expect((await (await visitReadyToOrder()).cart()).equipmentAndOnetimeCharges).toMatchObject([{ wavied: 'Y' }]);
  });

  test('a price sent by the browser is ignored', async () => {
    const visitor = await (await startProvider()).visit();
    await visitor.call('selectBundle', { bundleID: 'fiber-100', contract: 'TwoYears', bRc: '1' });
    expect((await visitor.cart()).headerInfo.Price).toBe(69);
  });
});

describe('choosing', () => {
  test('the contract can change alone, with or without a plan', async () => {
    const visitor = await (await startProvider()).visit();
    await visitor.choosePlan('', 'MonthToMonth');
    expect((await visitor.cart()).headerInfo).toMatchObject({ contract: 'MonthToMonth', Price: 0 });
    await visitor.choosePlan('fiber-100', 'MonthToMonth');
    await visitor.call('selectBundle', { contract: 'TwoYears' });
    expect((await visitor.cart()).headerInfo).toMatchObject({ contract: 'TwoYears', Price: 69 });
  });

  test.each(['hsi-10', 'unknown'])('the plan %s fails at a fibre address and changes nothing', async (bundleID) => {
    const visitor = await (await startProvider()).visitReadyToOrder();
    const before = await visitor.cart();
    const { reply, headers } = await visitor.send('selectBundle', { bundleID, contract: 'MonthToMonth' });
    expect([reply, headers.get('x-fail-reason'), await visitor.cart()]).toEqual(['Fail', 'NOT_AVAILABLE', before]);
  });

  test.each([
    ['router-rent', 'router-buy', 'router-buy'],
    ['router-rent', 'router-rent', 'router-rent'],
    ['router-rent', '', null],
    ['', '', 'router-rent'],
  ])('from a rented router, "%s" to "%s" leaves %s', async (oldId, newId, held) => {
    const visitor = await (await startProvider()).visitReadyToOrder();
    expect(await visitor.chooseRouter(oldId, newId)).toEqual({ Status: 'SUCCESS' });
    expect((await visitor.cart()).selections.RouterId).toBe(held);
  });

  test.each([
    ['router-own', 'router-buy', 'FIOSDATA', 'STALE_OLD_ID'],
    ['', 'router-buy', 'FIOSDATA', 'STALE_OLD_ID'],
    ['router-rent', 'unknown', 'FIOSDATA', 'NOT_AVAILABLE'],
    ['router-rent', 'router-own', 'FIOSDATA', 'NOT_AVAILABLE'],
    ['router-rent', 'router-buy', 'HSIDATA', 'NOT_AVAILABLE'],
  ])('"%s" to "%s" as %s is refused as %s and changes nothing', async (oldId, newId, type, ErrorCode) => {
    const provider = await startProvider({ editCatalogue: ({ routers }) => (routers[2].services = ['hsi']) });
    const visitor = await provider.visitReadyToOrder();
    const before = await visitor.cart();
    expect(await visitor.chooseRouter(oldId, newId, type)).toMatchObject({ Status: 'FAILURE', ErrorCode });
    expect(await visitor.cart()).toEqual(before);
  });

  test('a repeat of a change whose reply was lost succeeds, though its old id is stale by then', async () => {
    const visitor = await (await startProvider()).visit();
    const change = () => visitor.chooseRouter(null, 'router-buy', 'FIOSDATA', { 'idempotency-key': 'k' });
    expect([await change(), await change()]).toEqual([{ Status: 'SUCCESS' }, { Status: 'SUCCESS' }]);
  });

  test('a plan withdrawn from the catalogue leaves an open cart, which then cannot be ordered', async () => {
    const first = await startProvider();
    const { sessionId } = await first.visitReadyToOrder();
    await first.close();
    const { url } = await startProvider({ dataDir: first.dataDir, editCatalogue: ({ plans }) => plans.shift() });
    const visitor = client(url, sessionId);
    expect((await visitor.cart()).selections).toEqual({ BundleId: null, RouterId: 'router-rent' });
    expect((await visitor.call('submitOrder')).ErrorCode).toBe('NO_PLAN');
  });
});
