import { expect, test } from 'vitest';
import { BUSINESS, client, HSI_ONLY, startProvider } from './harness.ts';
import { DEMO, EMAIL, saveCart, verify } from './saving.ts';

const WITHHELD = { sessionId: null, ContactsInfo: null, CommonInfo: null, PriceChange: null };
const NO_GATE = { ...DEMO, flags: { savedCartVerification: false } };

async function savedCart(config: Record<string, boolean | Record<string, boolean>> = DEMO) {
  const provider = await startProvider({ config });
  const owner = await provider.visitReadyToOrder();
  const link = await saveCart(owner, { LastVisitPage: 'checkout' });
  return { ...provider, owner, link, newBrowser: client(provider.url) };
}

test('a saved cart is withheld until its e-mail is verified, and then restored', async () => {
  const { owner, link, newBrowser } = await savedCart();
  expect(await newBrowser.call('getSavedCartGate', link)).toEqual({ VerificationRequired: true });
  expect(await verify(newBrowser, link, 'sam@shop.example')).toEqual({ Verified: false, Reason: 'MISMATCH' });
  const extras = { fiosreferral: 'true', cmp: 'spring', MON: '1', orderNumber: '2' };
  expect(await newBrowser.call('retrieveSavedCart', { ...link, ...extras })).toMatchObject({
    Status: 'VERIFICATION_REQUIRED',
    ...WITHHELD,
  });
  expect((await newBrowser.call('getCurrentSession')).Status).toBe('NOT_FOUND');

  expect(await verify(newBrowser, link, ` ${EMAIL.toUpperCase()} `)).toEqual({ Verified: true, Reason: null });
  expect(await newBrowser.call('getSavedCartGate', link)).toEqual({ VerificationRequired: false });
  const order = await newBrowser.call('retrieveSavedCart', link);
  expect(order).toMatchObject({
    Status: 'SUCCESS',
    LastVisitPage: 'checkout',
    ContactsInfo: { SaveCartEmailId: EMAIL, BIBusinessName: BUSINESS.businessName, BIContactTN: '6175550142' },
    CommonInfo: { BDVEnhanced: 'Y', ServiceAddress: expect.stringMatching(/12 Quillfeather/i) },
    PriceChange: null,
  });
  expect(await newBrowser.inSession(order.sessionId).cart()).toEqual(await owner.cart());
  expect(await newBrowser.call('retrieveSavedCart', link)).toEqual(order);
});

test('verifying opens that cart to that visitor only', async () => {
  const { link, newBrowser, visit, url } = await savedCart();
  const otherLink = await saveCart(await visit(HSI_ONLY));
  await verify(newBrowser, link);
  expect((await newBrowser.call('retrieveSavedCart', otherLink)).Status).toBe('VERIFICATION_REQUIRED');
  expect((await client(url).call('retrieveSavedCart', link)).Status).toBe('VERIFICATION_REQUIRED');
});

test('the right e-mail is not enough without the bot check', async () => {
  const { link, newBrowser } = await savedCart();
  expect(await newBrowser.call('verifySavedCart', { ...link, email: EMAIL, botCheck: '' })).toEqual({
    Verified: false,
    Reason: 'BOT_CHECK',
  });
  expect((await newBrowser.call('retrieveSavedCart', link)).Status).toBe('VERIFICATION_REQUIRED');
});

test('five wrong addresses pause the link for 15 minutes, in any browser', async () => {
  const { link, newBrowser, url, advance } = await savedCart();
  const guess = { ...link, email: 'sam@shop.example', botCheck: await newBrowser.solveBotCheck() };
  for (let tries = 0; tries < 5; tries++)
    expect((await newBrowser.call('verifySavedCart', guess)).Reason).toBe('MISMATCH');
  advance({ minutes: 14 });
  expect(await verify(client(url), link)).toEqual({ Verified: false, Reason: 'PAUSED' });
  advance({ minutes: 1 });
  expect((await verify(newBrowser, link)).Verified).toBe(true);
});

test('a link expires after ten days, even for a visitor who has verified', async () => {
  const { link, newBrowser, url, advance } = await savedCart();
  await verify(newBrowser, link);
  advance({ days: 10, minutes: -1 });
  expect((await newBrowser.call('retrieveSavedCart', link)).Status).toBe('SUCCESS');
  advance({ minutes: 1 });
  expect(await newBrowser.call('retrieveSavedCart', link)).toMatchObject({ Status: 'EXPIRED', ...WITHHELD });
  expect(await client(url).call('getSavedCartGate', link)).toEqual({ VerificationRequired: false });
  expect((await verify(client(url), link)).Verified).toBe(false);
});

test('with verification off the link is enough, but it must be a link', async () => {
  const { link, newBrowser } = await savedCart(NO_GATE);
  expect(await newBrowser.call('getSavedCartGate', link)).toEqual({ VerificationRequired: false });
  for (const query of [{}, { scartid: '' }, { scartid: 'unknown' }, { cid: link.scartid }, { orderNumber: '1' }]) {
    expect(await newBrowser.call('retrieveSavedCart', query)).toMatchObject({ Status: 'NOT_FOUND', ...WITHHELD });
  }
  expect((await newBrowser.call('retrieveSavedCart', link)).Status).toBe('SUCCESS');
});

test('an ordered cart can be neither retrieved nor saved', async () => {
  const { owner, link, newBrowser } = await savedCart(NO_GATE);
  await owner.call('submitOrder');
  expect(await newBrowser.call('retrieveSavedCart', link)).toMatchObject({ Status: 'ORDERED', ...WITHHELD });
  expect((await owner.call('getCurrentSession')).Status).toBe('ORDERED');
  expect((await owner.call('saveMyOrder')).ErrorCode).toBe('ORDER_PLACED');
  expect((await owner.call('doSaveOrder', { EMail: EMAIL })).ErrorCode).toBe('ORDER_PLACED');
});

test('retrieval points out a price that has changed since saving', async () => {
  const { link, dataDir, close } = await savedCart(NO_GATE);
  await close();
  const later = await startProvider({
    dataDir,
    config: NO_GATE,
    editCatalogue: ({ plans }) => void (plans.find(({ id }) => id === 'fiber-100')!.monthlyCents.TwoYears += 1000),
  });
  const change = (await later.call('retrieveSavedCart', link)).PriceChange!;
  expect(change.CurrentMonthly - change.SavedMonthly).toBeGreaterThanOrEqual(10);
  expect(change.CurrentOneTime).toBe(change.SavedOneTime);
});
