import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../../server/database/sqlite.ts';
import { BUSINESS, client, startProvider } from './harness.ts';

async function countOrders(dataDir: string) {
  const { db, close } = openDatabase(dataDir);
  const { rows } = await sql`select order_number from orders`.execute(db);
  await close();
  return rows.length;
}

test('an order says what was ordered, by whom and for where', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  const planDetails = await visitor.cart();
  const { Status, svc_orderNo, Refno } = await visitor.call('submitOrder');
  expect([Status, svc_orderNo, Refno]).toEqual([
    'success',
    expect.stringMatching(/^TW-\w{5}-\w{5}$/),
    expect.stringMatching(/^\d{12}$/),
  ]);
  expect(await visitor.call('getOrderStatus')).toEqual({
    svc_orderNo,
    Refno,
    orderDate: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    serviceAddress: '12 Quillfeather Lane, Boston, MA 02110',
    billingAddress: '12 Quillfeather Lane, Boston, MA 02110',
    contactInfo: {
      firstName: 'José',
      lastName: "O'Brien",
      businessName: 'Smith & Söhne <100%>',
      email: 'jose+orders@smith.example',
      phoneNumber: '6175550142',
    },
    planDetails,
  });
});

test('a cart is refused until it has a plan, a router and accepted business details', async () => {
  const { visit, dataDir } = await startProvider();
  const visitor = await visit();
  const refusal = async () => (await visitor.call('submitOrder')).ErrorCode;
  expect(await refusal()).toBe('NO_PLAN');
  await visitor.choosePlan('fiber-100');
  expect(await refusal()).toBe('NO_ROUTER');
  await visitor.chooseRouter(null, 'router-own');
  await visitor.call('saveBusiness', { ...BUSINESS, email: 'none' });
  expect(await refusal()).toBe('NO_BUSINESS_DETAILS');
  expect(await countOrders(dataDir)).toBe(0);
});

test.each([
  { BundleId: 'fiber-gig' },
  { RouterId: null },
  { contract: 'MonthToMonth' },
  { Price: 1 },
  { OneTimePrice: 0 },
])('an order is refused if the visitor was shown %j', async (difference) => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  const { selections, headerInfo, equipmentAndOnetimeChargesTotal } = (await visitor.call('getCart')).planDetails;
  const shown = {
    ...selections,
    contract: headerInfo.contract,
    Price: headerInfo.Price,
    OneTimePrice: equipmentAndOnetimeChargesTotal,
  };
  expect((await visitor.call('submitOrder', { ShownCart: { ...shown, ...difference } })).ErrorCode).toBe(
    'CART_CHANGED',
  );
  const { svc_orderNo } = await visitor.call('submitOrder', { ShownCart: shown });
  expect((await visitor.call('getCart')).planDetails.svc_orderNo).toEqual(svc_orderNo ?? 'an order number');
});

test.each([
  ['one key', () => ({ 'idempotency-key': 'same' })],
  ['different keys', (index: number) => ({ 'idempotency-key': `key-${index}` })],
  ['no key', () => ({})],
])('50 simultaneous submits with %s make one order', async (_name, headers) => {
  const { visitReadyToOrder, dataDir } = await startProvider();
  const visitor = await visitReadyToOrder();
  const replies = await Promise.all(
    Array.from({ length: 50 }, (_, index) => visitor.call('submitOrder', {}, headers(index))),
  );
  const { svc_orderNo, Refno } = await visitor.call('getOrderStatus');
  expect(replies).toEqual(Array(50).fill({ Status: 'success', svc_orderNo, Refno }));
  expect(await countOrders(dataDir)).toBe(1);
});

test('a placed cart cannot be edited', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  await visitor.call('submitOrder');
  const order = await visitor.call('getOrderStatus');
  const refusal = { Status: 'FAILURE', ErrorCode: 'ORDER_PLACED' };
  expect(await visitor.choosePlan('fiber-gig')).toBe('Fail');
  expect(await visitor.chooseRouter('router-rent', 'router-own')).toMatchObject(refusal);
  expect(await visitor.call('saveBusiness', { ...BUSINESS, firstName: 'Ann' })).toMatchObject(refusal);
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
  expect(await client(url, buyer.sessionId).call('getOrderStatus')).toEqual(order);
  expect((await client(url, buyer.sessionId).cart()).headerInfo.Price).toBe(84);
  expect((await client(url, browser.sessionId).cart()).headerInfo.Price).toBe(90);
});

test("a visitor at the same address, with the same key, sees nothing of another's cart or order", async () => {
  const { visit, visitReadyToOrder } = await startProvider();
  const key = { 'idempotency-key': 'same' };
  await (await visitReadyToOrder()).call('submitOrder', {}, key);
  const neighbour = await visit();
  expect((await neighbour.cart()).selections).toEqual({ BundleId: null, RouterId: null });
  expect((await neighbour.call('submitOrder', {}, key)).Status).toBe('failure');
  expect(await neighbour.send('getOrderStatus')).toMatchObject({ status: 404, reply: { code: 'NO_ORDER' } });
});
