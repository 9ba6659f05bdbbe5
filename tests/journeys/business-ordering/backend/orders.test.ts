import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../../server/database/sqlite.ts';
import { BUSINESS, client, startProvider, type Client } from './harness.ts';

async function countOrders(dataDir: string) {
  const { db, close } = openDatabase(dataDir);
  const { rows } = await sql`select order_number from orders`.execute(db);
  await close();
  return rows.length;
}

test('an order says what was ordered, by whom and for where', async () => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  const cart = await visitor.cart();
  const { Status, svc_orderNo, Refno } = await visitor.call('submitOrder');
  expect([Status, svc_orderNo, Refno]).toEqual([
    'success',
    expect.stringMatching(/^TW-\w{5}-\w{5}$/),
    expect.stringMatching(/^\d{12}$/),
  ]);
  const { planDetails, ...order } = await visitor.call('getOrderStatus');
  expect(cart).toMatchObject(planDetails);
  expect(order).toEqual({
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
  });
});

test('a cart is refused until it is ready and has accepted business details', async () => {
  const { visit, dataDir } = await startProvider();
  const visitor = await visit();
  const refusal = async () => (await visitor.call('submitOrder')).ErrorCode;
  await visitor.choosePlan('NONE');
  expect(await refusal()).toBe('CART_NOT_READY');
  await visitor.choosePlan('fiber-100');
  expect(await refusal()).toBe('CART_NOT_READY');
  await visitor.chooseRouter(null, 'router-own');
  await visitor.call('saveBusiness', { ...BUSINESS, email: 'none' });
  expect(await refusal()).toBe('NO_BUSINESS_DETAILS');
  expect(await countOrders(dataDir)).toBe(0);
});

test.each<[string, (visitor: Client) => Promise<unknown>]>([
  ['plan', (visitor) => visitor.choosePlan('fiber-gig')],
  ['term', (visitor) => visitor.choosePlan('fiber-100', 'MonthToMonth')],
  ['router', (visitor) => visitor.chooseRouter('router-rent', 'router-buy')],
])('an order is refused if the %s has changed since the visitor saw the cart', async (_name, change) => {
  const visitor = await (await startProvider()).visitReadyToOrder();
  const shown = async () => ({ ShownCart: { revision: (await visitor.cart()).revision } });
  const earlier = await shown();
  await change(visitor);
  expect((await visitor.call('submitOrder', earlier)).ErrorCode).toBe('CART_CHANGED');
  const { svc_orderNo } = await visitor.call('submitOrder', await shown());
  expect((await visitor.cart()).svc_orderNo).toEqual(svc_orderNo ?? 'an order number');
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
  expect(await neighbour.send('getOrderStatus')).toMatchObject({ status: 404, reply: { code: 'NO_ORDER' } });
});
