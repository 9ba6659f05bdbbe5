import { expect, test } from 'vitest';
import { shopper, to } from './cart/shopping.ts';
import { countOrders, finishCheckout, orderOf, STEPS, takeSteps } from './checking-out.ts';
import { BUSINESS, FIBRE, HSI_ONLY, startProvider, type Client } from './harness.ts';
import { checkCredit, encrypted, passVerification, SSN, VOICE_OFFLINE, WINBACK } from './verifying.ts';

async function readyCart(address: object = FIBRE, config = {}) {
  const provider = await startProvider({ config: { demo: true, ...config } });
  const visitor = shopper(await provider.visit(address));
  await visitor.bundle({ bundleID: 'PHONE' });
  await visitor.update('VOICE', { DirListing: to('listing-none'), BatterySelected: 'No' });

  async function expectRefused(ErrorCode: string, section: string | null) {
    expect(await visitor.call('submitOrder')).toMatchObject({ Status: 'failure', ErrorCode, section });
    expect(await countOrders(provider.dataDir)).toBe(0);
  }
  const expectPlaced = async () => expect((await visitor.call('submitOrder')).Status).toBe('success');
  return { ...provider, visitor, expectRefused, expectPlaced };
}

test('an order needs a ready cart', async () => {
  const { visitor, expectRefused } = await readyCart();
  await finishCheckout(visitor);
  await visitor.choosePlan('NONE');
  await expectRefused('CART_NOT_READY', null);
  expect((await visitor.call('getCheckoutInfo')).cartReady).toBe(false);
  expect((await STEPS.slot(visitor)).ErrorCode).toBe('CART_NOT_READY');
});

test('an order needs accepted business details, and a credit result for them', async () => {
  const { visitor, expectRefused, expectPlaced } = await readyCart();
  await takeSteps(visitor);
  await visitor.call('saveBusiness', { ...BUSINESS, email: 'none' });
  await expectRefused('NO_BUSINESS_DETAILS', 'about-business');
  await visitor.call('saveBusiness', BUSINESS);
  await expectRefused('NO_CREDIT_CHECK', 'credit-result');
  await checkCredit(visitor);
  await visitor.call('saveBusiness', { ...BUSINESS, lastName: 'Other' });
  await expectRefused('NO_CREDIT_CHECK', 'credit-result');
  await checkCredit(visitor);
  await expectPlaced();
});

test('an order needs the texted code and the deposit, which joins its one-time charges', async () => {
  const { visitor, expectRefused, expectPlaced } = await readyCart();
  await finishCheckout(visitor, SSN.depositAndCode);
  await visitor.call('sendCode', { smsNumber: '6175550123' });
  await expectRefused('CODE_NOT_VERIFIED', 'credit-result');
  const [message] = (await visitor.call('getSandboxTexts')).messages;
  await visitor.call('checkCode', { OTPPin: message?.text.match(/\d{6}/)?.[0] });
  await expectRefused('DEPOSIT_NOT_ACKNOWLEDGED', 'credit-result');
  await visitor.call('acknowledgeDeposit', { amount: 250 });
  const { payment } = await visitor.call('getCheckoutInfo');
  expect(payment).toMatchObject({ deposit: 250, feesTotal: 299, oneTime: { total: 49 } });
  await expectPlaced();
  expect(await orderOf(visitor)).toMatchObject({ deposit: 250, planDetails: { equipmentAndOnetimeChargesTotal: 299 } });
});

test('an order that keeps a number needs the letter', async () => {
  const { visitor, expectRefused, expectPlaced } = await readyCart(WINBACK);
  await finishCheckout(visitor);
  await visitor.call('keepNumber', { keepNumber: 'Y', TN: '6175550188' });
  await expectRefused('LETTER_NOT_SIGNED', 'credit-result');
  const letter = {
    ...{ local: 'Y', intraLATA: 'Y', interLATA: 'N', date: new Date().toISOString().slice(0, 10) },
    ...{ firstName: 'Ann', lastName: 'Lee', contactNumber: '6175550123', ownerDob: '1980-02-29', ownerId: SSN.passes },
  };
  await visitor.call('signLetter', await encrypted(visitor, letter));
  await expectPlaced();
});

test('an order whose voice order failed is refused', async () => {
  const { visitor, expectRefused } = await readyCart(VOICE_OFFLINE);
  await finishCheckout(visitor);
  await expectRefused('VOICE_ORDER_FAILED', 'credit-result');
});

test.each([
  ['terms', 'TERMS_NOT_ACCEPTED', 'terms-and-conditions'],
  ['slot', 'NO_SLOT', 'installation-details'],
  ['payment', 'NO_PAYMENT_OPTIONS', 'payment'],
] as const)('an order that lacks only its %s is refused with %s', async (name, code, section) => {
  const { visitor, expectRefused, expectPlaced } = await readyCart();
  await passVerification(visitor);
  const others = Object.values(STEPS).filter((step) => step !== STEPS[name]);
  await takeSteps(visitor, others);
  await expectRefused(code, section);
  expect((await visitor.call('getCheckoutInfo')).activeSection).toBe(section);
  await STEPS[name](visitor);
  await expectPlaced();
});

test('withdrawn terms and a lapsed reservation do not count', async () => {
  const { visitor, advance, expectRefused } = await readyCart();
  await finishCheckout(visitor);
  advance({ minutes: 30 });
  await expectRefused('NO_SLOT', 'installation-details');
  await visitor.call('acceptTerms', { tosCheck: false });
  await expectRefused('TERMS_NOT_ACCEPTED', 'terms-and-conditions');
});

test('the site-health questions must be answered while their flag is on', async () => {
  const { visitor, expectRefused, expectPlaced } = await readyCart(FIBRE, { flags: { siteHealth: true } });
  await finishCheckout(visitor);
  expect((await visitor.call('saveSiteHealth', { applies: ['other'] })).ErrorCode).toBe('INVALID_DETAILS');
  await expectRefused('NO_SITE_HEALTH', 'installation-details');
  await visitor.call('saveSiteHealth', { applies: ['screening'] });
  expect((await visitor.call('getCheckoutInfo')).siteHealth).toMatchObject({ asked: true, applies: ['screening'] });
  await expectPlaced();
});

test.each<[string, (visitor: Client) => Promise<unknown>]>([
  ['plan', (visitor) => visitor.choosePlan('fiber-gig')],
  ['term', (visitor) => visitor.choosePlan('fiber-100', 'MonthToMonth')],
  ['router', (visitor) => visitor.chooseRouter('router-rent', 'router-buy')],
])('a changed %s reopens terms, slot and payment, and keeps the verification', async (_name, change) => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  const before = await visitor.call('getCheckoutInfo');
  expect([before.activeSection, before.completedSections.length]).toEqual([null, 5]);
  await change(visitor);
  expect(await visitor.call('getCheckoutInfo')).toMatchObject({
    completedSections: ['about-business', 'credit-result'],
    contactInfo: before.contactInfo,
    terms: { tosCheck: false },
    appointment: null,
  });
  const { revision } = before;
  expect((await visitor.call('acceptTerms', { tosCheck: true, revision })).ErrorCode).toBe('CART_CHANGED');
  await takeSteps(visitor);
  expect((await visitor.call('submitOrder', { ShownCart: { revision } })).ErrorCode).toBe('CART_CHANGED');
  const ShownCart = { revision: (await visitor.cart()).revision };
  expect((await visitor.call('submitOrder', { ShownCart })).Status).toBe('success');
});

test('checkout starts at the business, with what the address check was told', async () => {
  const visitor = await (await startProvider()).visit({ ...FIBRE, EmailLQ: 'pat@shop.example' });
  expect(await visitor.call('getCheckoutInfo')).toMatchObject({
    activeSection: 'about-business',
    completedSections: [],
    contactInfo: { firstName: '', email: 'pat@shop.example' },
    siteHealth: { asked: false },
    payment: { autoPay: false, paperFreeBilling: true },
  });
});

test("the terms suit the cart and give the catalogue's figures", async () => {
  const { visit } = await startProvider({ editCatalogue: ({ activation }) => (activation.cents = 5900) });
  const termsFor = async (address: object, plan: string, contract?: string) => {
    const visitor = await visit(address);
    await visitor.choosePlan(plan, contract);
    return (await visitor.call('getCheckoutInfo')).terms.paragraphs.join('\n');
  };
  expect(await termsFor(FIBRE, 'fiber-100')).toMatch(
    /35%.*30 days before and 60 days after.*Money-back.*return.*\$299\.99.*\$15 .*\$85.*\$59 activation/s,
  );
  expect(await termsFor(FIBRE, 'fiber-100', 'MonthToMonth')).not.toContain('35%');
  expect(await termsFor(HSI_ONLY, 'hsi-10')).not.toContain('Money-back');
  const vdsl = { zipCode: '22201', streetAddress: '2100 Heronglass Parkway' };
  expect(await termsFor(vdsl, 'fiber-100')).not.toContain('Money-back');
});
