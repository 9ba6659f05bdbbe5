import { expect, test, vi } from 'vitest';
import { readOrders } from '../../../../journeys/business-ordering/backend/operator/order-list.ts';
import { mailServer } from '../../../server/tools/mail-server.ts';
import { shop, to } from './cart/shopping.ts';
import { countOrders, finishCheckout, orderOf } from './checking-out.ts';
import { BUSINESS, client, startProvider } from './harness.ts';
import { operator } from './importing.ts';
import { captureServerLog } from './verification/server-log.ts';
import { SSN } from './verifying.ts';

test('an order says what was ordered, by whom and for where', async () => {
  const visitor = await (await startProvider({ startAt: '2027-03-01T15:00:00Z' })).visitReadyToOrder();
  const cart = await visitor.cart();
  const { Status, svc_orderNo, Refno } = await visitor.call('submitOrder');
  expect([Status, svc_orderNo, Refno]).toEqual([
    'success',
    expect.stringMatching(/^TW-\w{5}-\w{5}$/),
    expect.stringMatching(/^\d{12}$/),
  ]);
  const { planDetails, ...order } = await orderOf(visitor);
  expect(cart).toMatchObject(planDetails);
  expect(order).toEqual({
    svc_orderNo,
    Refno,
    HasOrder: 'Y',
    orderDate: '2027-03-01T15:00:00.000Z',
    CreditCheckStatus: 'SUCCESS',
    PriceQuoteNumber: null,
    shippingAddress: '12 Quillfeather Lane, Boston, MA 02110',
    appointment: {
      SIselected: 'TECH',
      dueDate: '2027-03-04',
      dateLabel: 'Thursday, March 4, 2027',
      timeSlot: '8:00 AM and 11:00 AM',
      timeSlotCode: 'AM',
      xrmReservationId: expect.any(String),
      heldUntil: null,
    },
    routerTile: { title: 'Router', image: null, details: ['Wireless router rental: We replace it if it ever fails.'] },
    deskPhoneTile: null,
    installments: [],
    deposit: 0,
    autoPay: false,
    paperFreeBilling: false,
    VasUser: null,
    WebListing: null,
    rating: null,
    serviceAddress: '12 Quillfeather Lane, Boston, MA 02110',
    billingAddress: '12 Quillfeather Lane, Boston, MA 02110',
    contactInfo: {
      firstName: 'José',
      lastName: "O'Brien",
      businessName: 'Smith & Söhne <100%>',
      email: 'jose+orders@smith.example',
      phoneNumber: '6175550142',
    },
  });
});

test.each([
  ['one key', () => ({ 'idempotency-key': 'same' })],
  ['different keys', (index: number) => ({ 'idempotency-key': `key-${index}` })],
  ['no key', () => ({})],
])('50 simultaneous submits with %s make one order', async (_name, headers) => {
  const { visitReadyToOrder, dataDir } = await startProvider({ config: { demo: true } });
  const visitor = await visitReadyToOrder();
  const replies = await Promise.all(
    Array.from({ length: 50 }, (_, index) => visitor.call('submitOrder', {}, headers(index))),
  );
  const { svc_orderNo, Refno } = await orderOf(visitor);
  expect(replies).toEqual(Array(50).fill({ Status: 'success', svc_orderNo, Refno, CreditCheckStatus: 'SUCCESS' }));
  expect(await countOrders(dataDir)).toBe(1);
  expect((await visitor.call('getOutbox')).messages).toHaveLength(1);
});

test('a placed cart cannot be edited', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  await visitor.call('submitOrder');
  const order = await visitor.call('getOrderStatus');
  const refusal = { Status: 'FAILURE', ErrorCode: 'ORDER_PLACED' };
  expect(await visitor.choosePlan('fiber-gig')).toBe('Fail');
  expect(await visitor.chooseRouter('router-rent', 'router-own')).toMatchObject(refusal);
  expect(await visitor.call('saveBusiness', { ...BUSINESS, firstName: 'Ann' })).toMatchObject(refusal);
  for (const [id, body] of Object.entries({
    acceptTerms: { tosCheck: false },
    saveSiteHealth: { applies: [] },
    generateDueDates: { isSelfInstall: false, isTechInstall: true },
    reserveDueDate: { dueDate: '2027-03-04', timeSlotCode: 'AM' },
    saveInstallments: { autoPayPaperFree: 'Y' },
    enrollPaperFree: undefined,
  })) {
    expect((await visitor.send(id, body)).reply.ErrorCode, id).toBe('ORDER_PLACED');
  }
  expect(await visitor.call('getOrderStatus')).toEqual(order);
});

test('after a restart with new prices, an order is unchanged and an open cart is repriced', async () => {
  const first = await startProvider();
  const [buyer, browser] = [await first.visitReadyToOrder(), await first.visitReadyToOrder()];
  await buyer.call('submitOrder');
  const order = await buyer.call('getOrderStatus');
  await first.close();

  const { url } = await startProvider({
    dataDir: first.dataDir,
    editCatalogue: ({ plans }) => (plans[0].monthlyCents.TwoYears = 7500),
  });
  expect(await client(url, buyer.sessionId, buyer.browser).call('getOrderStatus')).toEqual(order);
  expect((await client(url, buyer.sessionId, buyer.browser).cart()).headerInfo.Price).toBe(84);
  expect((await client(url, browser.sessionId, browser.browser).cart()).headerInfo.Price).toBe(90);
});

test("a visitor at the same address, with the same key, sees nothing of another's cart or order", async () => {
  const { visit, visitReadyToOrder } = await startProvider();
  const key = { 'idempotency-key': 'same' };
  await (await visitReadyToOrder()).call('submitOrder', {}, key);
  const neighbour = await visit();
  expect((await neighbour.cart()).selections.routers).toBeNull();
  expect((await neighbour.call('submitOrder', {}, key)).Status).toBe('failure');
  expect(await neighbour.call('getOrderStatus')).toEqual({ HasOrder: 'N' });
});

test.each([
  [SSN.passes, 'SUCCESS', 'Questions? Call us at 1-800-555-0177.'],
  [SSN.fails, 'FAILURE', 'Call us at 1-800-555-0177: a representative must finish your order.'],
])('with the SSN %s, the credit result is %s and a confirmation is mailed', async (ssn, CreditCheckStatus, advice) => {
  const config = { demo: true, servicePhone: '1-800-555-0177' };
  const visitor = await (await startProvider({ config, startAt: '2027-03-01T15:00:00Z' })).visitReadyToOrder();
  await finishCheckout(visitor, ssn);
  const reply = await visitor.call('submitOrder');
  expect(reply).toMatchObject({ Status: 'success', CreditCheckStatus });
  const [mail] = (await visitor.call('getOutbox')).messages;
  expect(mail).toMatchObject({ to: BUSINESS.email, subject: expect.stringContaining(String(reply.svc_orderNo)) });
  for (const words of [reply.Refno, 'Monthly: $84.00', 'March 4, 2027, between 8:00 AM and 11:00 AM', '35%', advice]) {
    expect(mail?.text).toContain(words);
  }
});

test('an order stands when the mail server refuses, and its confirmation goes after a restart', async () => {
  const log = captureServerLog();
  const { env, received } = await mailServer({ refusals: 1 });
  const first = await startProvider({ env });
  const { svc_orderNo } = await (await first.visitReadyToOrder()).call('submitOrder');
  await vi.waitUntil(() => log().includes('will be tried again'), 20_000);
  await first.close();

  await startProvider({ env, dataDir: first.dataDir, startAt: new Date(Date.now() + 60_000).toISOString() });
  await vi.waitUntil(() => received.length > 0, 20_000);
  expect(received).toMatchObject([{ to: [BUSINESS.email], source: expect.stringContaining(`order ${svc_orderNo}`) }]);
});

test('tech-team and web-presence details come from the cart, or are sent with the order and checked', async () => {
  const visitor = await shop({ bundleID: 'fiber-100' });
  await visitor.chooseRouter(null, 'router-own');
  await visitor.update('VAS', { TechTeamSelection: to('tech-team'), WebPresenceSelection: to('web-presence') });
  const VasUser = { FirstName: 'Ann', LastName: 'Lee', Phone: '6175550123', Email: 'ann@shop.example' };
  const WebListing = {
    businessName: 'Lee & Co',
    businessCategory: 'retail',
    businessPhone: null,
    isBillingPhoneRequired: true,
  };
  await visitor.call('addTechTeamUser', VasUser);
  await visitor.call('checkWebListing', WebListing);
  await finishCheckout(visitor);

  const refusal = async (body: object) => (await visitor.call('submitOrder', body)).ErrorCode;
  const duplicate = { ...WebListing, businessPhone: '6175550199', isBillingPhoneRequired: false };
  expect(await refusal({ VasUser: { ...VasUser, Email: 'none' } })).toBe('INVALID_DETAILS');
  expect(await refusal({ WebListing: duplicate })).toBe('CART_NOT_READY');
  await visitor.call('submitOrder', { VasUser: { ...VasUser, FirstName: 'Bea' }, WebListing: null });
  expect(await orderOf(visitor)).toMatchObject({ VasUser: { FirstName: 'Bea' }, WebListing, routerTile: null });
});

test('only a placed order can be rated, and the operator sees the latest rating', async () => {
  const { visitReadyToOrder, dataDir } = await startProvider();
  const visitor = await visitReadyToOrder();
  expect((await visitor.call('rateOrder', { rating: 'Good' })).ErrorCode).toBe('NO_ORDER');
  const { svc_orderNo } = await visitor.call('submitOrder');
  await visitor.call('rateOrder', { rating: 'Poor' });
  await visitor.call('rateOrder', { rating: 'Excellent' });
  expect((await visitor.send('rateOrder', { rating: '5' })).status).toBe(400);
  expect((await orderOf(visitor)).rating).toBe('Excellent');
  expect(await readOrders((await operator(dataDir)).db)).toMatchObject([
    { orderNumber: svc_orderNo, services: 'Fiber 100', monthly: 84, oneTime: 49, rating: 'Excellent' },
  ]);
});
