import { expect, test } from 'vitest';
import { shop, to } from './cart/shopping.ts';
import { finishCheckout, orderOf } from './checking-out.ts';
import { startProvider } from './harness.ts';
import { savePayment } from './verifying.ts';

async function withPhonesAndRouter() {
  const visitor = await shop({ bundleID: 'fiber-100.BDV' });
  await visitor.chooseRouter(null, 'router-buy');
  await visitor.update('VOICE', {
    DirListing: to('listing-none'),
    BatterySelected: 'Yes',
    EquipMapping: [{ EqpID: 'desk-basic', Quantity: 2 }],
  });
  await visitor.call('accept911', { IsAccepted: 'Y' });
  return visitor;
}

test('with digital voice, fees, equipment and router each have their own options', async () => {
  const { payment } = await (await withPhonesAndRouter()).call('getCheckoutInfo');
  expect(payment).toMatchObject({ BDVInstallmentQualified: 'Y', feesTotal: 607.99 });
  const offers = [payment.oneTime, payment.equipment, payment.router];
  expect(offers.map((offer) => [offer?.selected, ...(offer?.options.map(({ label }) => label) ?? [])])).toEqual([
    [0, 'One payment of $138.00', '3 monthly payments of $46.00'],
    [12, 'One payment of $170.00', '12 monthly payments of $14.17 (the last is $14.13)'],
    [0, 'One payment of $299.99', '3 monthly payments of $100.00 (the last is $99.99)'],
  ]);
});

test('a count of 0 records no plan, and one that is not offered is refused', async () => {
  const visitor = await withPhonesAndRouter();
  await finishCheckout(visitor);
  const form = { oneTimeInstallments: 0, equipmentInstallments: 0, routerInstallments: 3, autoPayPaperFree: 'N' };
  const { plans } = await visitor.call('saveInstallments', form);
  expect(plans).toMatchObject([{ kind: 'router', count: 3, total: 299.99, each: 100, last: 99.99 }]);
  expect(await visitor.call('saveInstallments', { ...form, equipmentInstallments: 24 })).toMatchObject({
    ErrorMessage: 'Choose 0 or 12 installments.',
  });
  expect((await visitor.call('getCheckoutInfo')).payment.equipment?.selected).toBe(0);
  await visitor.call('submitOrder');
  expect(await orderOf(visitor)).toMatchObject({
    installments: plans,
    deskPhoneTile: { details: ['Wren 10 desk phone × 2: Two-line display, Speakerphone'] },
  });
});

test('without digital voice, a router has no plan of its own', async () => {
  const visitor = await shop({ bundleID: 'fiber-100' });
  await visitor.chooseRouter(null, 'router-buy');
  const { payment } = await visitor.call('getCheckoutInfo');
  expect(payment).toMatchObject({ BDVInstallmentQualified: 'N', router: null, oneTime: { total: 348.99 } });
  const form = { routerInstallments: 3, equipmentInstallments: 12, autoPayPaperFree: 'N' };
  expect(await visitor.call('saveInstallments', form)).toEqual({ Status: 'success', plans: [] });
});

test.each([
  ['Y', true, true, true],
  ['NY', true, true, false],
  ['YN', true, false, true],
  ['N', true, false, false],
  ['Y', false, false, false],
])(
  'the code %s, with enrolment %s, gives auto pay %s and paper-free %s',
  async (code, enrols, autoPay, paperFreeBilling) => {
    const visitor = await (await startProvider()).visitReadyToOrder();
    await visitor.call('saveInstallments', { autoPayPaperFree: code });
    if (enrols) {
      await savePayment(visitor);
      await visitor.call('enrollAutoPay');
      await visitor.call('enrollPaperFree');
    }
    await visitor.call('submitOrder');
    expect(await orderOf(visitor)).toMatchObject({ autoPay, paperFreeBilling });
  },
);

test('paper-free billing needs an e-mail address', async () => {
  expect((await (await shop()).call('enrollPaperFree')).ErrorCode).toBe('NO_BUSINESS_DETAILS');
});
