import { expect, test } from 'vitest';
import { DOCUMENTS } from '../../../../journeys/business-ordering/backend/contract/operations.ts';
import { countOrders, orderOf, slotsIn } from './checking-out.ts';
import { BUSINESS, startProvider, type Client } from './harness.ts';
import { operator } from './importing.ts';
import { encrypted, soleOwner, SSN } from './verifying.ts';

const QUOTED = { zipCode: '07030', streetAddress: '305 Brickmoth Avenue' };
const WITH_VOICE = 'Q48201735';
const { firstName, lastName, email, phoneNumber } = BUSINESS;
const CONTACT = { firstName, lastName, email, phoneNumber };

async function ask(visitor: Client, PriceQuoteNumber = WITH_VOICE) {
  await visitor.call('checkQuoteNumber', { PriceQuoteNumber });
  return visitor.call('getOmniCart', { PriceQuoteNumber, IsDirectCheckout: true });
}

async function open(visitor: Client, number?: string) {
  const { SessionId, ErrorMessage } = await ask(visitor, number);
  expect(ErrorMessage).toBeNull();
  return visitor.inSession(SessionId);
}

async function verify(visitor: Client, ssn = SSN.passes) {
  await visitor.call('saveBusiness', BUSINESS);
  await visitor.call('checkQuoteCredit', await encrypted(visitor, soleOwner({ ssn })));
}

async function setDate(visitor: Client, change = {}) {
  const { calendar, xrmReservationId } = await visitor.call('getQuoteDueDates');
  const { date, timeSlotCode } = slotsIn(calendar)[0]!;
  const day = { orderType: 'TELCO', dueDate: date, timeSlots: [{ code: timeSlotCode }], xrmReservationId, ...change };
  const { outputField } = await visitor.call('setQuoteDueDates', { selectedDueDates: [day] });
  return outputField.dueDatesSetField[0]?.messageField;
}

function submit(visitor: Client, change = {}) {
  return visitor.call('submitQuoteOrder', { submitRequest: { tosAccepted: true, contactInfo: CONTACT, ...change } });
}

test.each([
  [WITH_VOICE, SSN.passes, 'SUCCESS', 'Fiber 500 + Business Digital Voice', 228],
  ['Q48201792', SSN.fails, 'FAILURE', 'Fiber 100', 69],
])('the quote %s is ordered from end to end', async (number, ssn, CreditCheckStatus, Title, Price) => {
  const { visit, dataDir } = await startProvider();
  const visitor = await open(await visit(QUOTED), number);
  await verify(visitor, ssn);
  expect(await setDate(visitor)).toBe('Success');
  const { serviceOrderNumber: MonNo } = await submit(visitor);
  const order = await orderOf(visitor);
  expect(order).toMatchObject({ svc_orderNo: MonNo, PriceQuoteNumber: number, CreditCheckStatus });
  expect(order.planDetails.headerInfo).toMatchObject({ Title, Price });
  expect(await submit(visitor)).toEqual({ serviceOrderNumber: MonNo, CreditCheckStatus });
  expect((await ask(visitor, number)).SessionId).toBe(visitor.sessionId);

  const person = { EmailId: email, FirstName: firstName, LastName: lastName, MobileNumber: phoneNumber };
  const details = { MonNo, DueDate: order.appointment.dueDate, ZipCode: '07030', FlowType: 'FIOS', ...person };
  expect((await visitor.call('saveQuoteOrderDetails', { ...details, MonNo: 'TW-1' })).Status).toBe('failure');
  await visitor.call('saveQuoteOrderDetails', details);
  const rows = await (await operator(dataDir)).db.selectFrom('orders').select('quote_details').execute();
  expect(rows.map((row) => JSON.parse(String(row.quote_details)))).toEqual([details]);
  expect((await ask(await visit(QUOTED), number)).ErrorMessage, 'a sample is not used up').toBeNull();
});

test('only a number that this session has had accepted opens a cart', async () => {
  const { visit } = await startProvider();
  const [owner, stranger] = [await visit(QUOTED), await visit(QUOTED)];
  expect((await ask(owner)).OmniServiceAddressInfo?.address).toBe('305 Brickmoth Avenue, Hoboken, NJ 07030');
  const none = { SessionId: null, OmniServiceAddressInfo: null };
  expect(await stranger.call('getOmniCart', { PriceQuoteNumber: WITH_VOICE })).toMatchObject(none);
  expect(await owner.call('getOmniCart', { PriceQuoteNumber: 'Q48201792' })).toMatchObject(none);
  expect(await stranger.send('getQuoteDueDates')).toMatchObject({ status: 409, reply: { code: 'NO_QUOTE' } });
});

test('a quote whose contents are unknown, or no longer on sale, has no cart', async () => {
  const { visit } = await startProvider({
    editCatalogue: ({ products }) => (products.phones = products.phones.filter(({ id }) => id !== 'desk-color')),
  });
  const unknown = await ask(await visit({ ...QUOTED, streetAddress: '309 Brickmoth Avenue' }), 'Q51930264');
  expect(unknown).toMatchObject({ OmniServiceAddressInfo: null, ErrorMessage: 'FBEResponse Null' });
  expect((await ask(await visit(QUOTED))).ErrorMessage).toBe('This quote can no longer be ordered online.');
});

test("a quote's cart is read-only, and the same when it is opened again", async () => {
  const first = await (await startProvider()).visit(QUOTED);
  const own = await first.cart();
  const visitor = await open(first);
  const cart = await visitor.cart();
  expect(await visitor.choosePlan('fiber-gig')).toBe('Fail');
  expect((await visitor.chooseRouter('router-rent', 'router-own')).Status).toBe('FAILURE');
  await visitor.call('checkJointOffer', { BTNumber: '2015550163' });
  expect((await visitor.call('saveInstallments', { autoPayPaperFree: 'N' })).Status).toBe('failure');
  expect([await visitor.cart(), await first.cart()]).toEqual([cart, own]);
  for (const asker of [first, visitor]) expect((await ask(asker)).SessionId).toBe(visitor.sessionId);
});

test('a billing address must pass, however often it is tried', async () => {
  const visitor = await open(await (await startProvider()).visit(QUOTED));
  const good = { street: '1 Ledger Street', community: 'Hoboken', state: 'nj', zip: '07030' };
  expect(await visitor.call('validateQuoteBilling', good)).toEqual({ description: 'SUCCESS', statusCode: 0 });
  for (const change of [{ street: '1 Nowhere Street' }, { state: 'NY' }, { zip: null }]) {
    expect(await visitor.call('validateQuoteBilling', { ...good, ...change })).toEqual({
      description: 'FAILURE',
      statusCode: 1,
    });
  }

  await verify(visitor);
  await setDate(visitor);
  const billing = { selected: 'N', address: '1 Nowhere Street', city: 'Hoboken', state: 'NJ', zipCode: '07030' };
  const form = Object.fromEntries(Object.entries(billing).map(([name, value]) => [`businessInfo.${name}`, value]));
  for (let tries = 0; tries < 3; tries++) await visitor.call('saveBusiness', { ...BUSINESS, ...form });
  expect((await submit(visitor)).ErrorMessage).toBe('Please enter a valid billing address.');
});

test('a quote order meets the same gates', async () => {
  const { visit, dataDir } = await startProvider();
  const visitor = await open(await visit(QUOTED));
  const refusal = async (change?: object) => (await submit(visitor, change)).ErrorCode;
  expect(await refusal()).toBe('NO_BUSINESS_DETAILS');
  await visitor.call('saveBusiness', BUSINESS);
  expect(await refusal()).toBe('NO_CREDIT_CHECK');
  await verify(visitor);
  expect(await setDate(visitor, { dueDate: '2020-01-06' })).toContain('is not available');
  expect(await setDate(visitor, { xrmReservationId: 'other' })).toContain('has changed');
  expect(await refusal()).toBe('NO_SLOT');
  await setDate(visitor);
  expect(await refusal({ tosAccepted: false })).toBe('TERMS_NOT_ACCEPTED');
  expect(await refusal({ revision: 'earlier' })).toBe('CART_CHANGED');
  expect(await refusal({ contactInfo: { ...CONTACT, lastName: 'Other' } })).toBe('INVALID_DETAILS');
  expect(await countOrders(dataDir)).toBe(0);
});

test('a quote at a real address makes one order, whoever has it open', async () => {
  const { visit, dataDir } = await startProvider();
  await (await operator(dataDir)).load('zip,street,fiber,quotes\n07030,8 Ledger Street,yes,Q48201792');
  const arrive = () => visit({ zipCode: '07030', streetAddress: '8 Ledger Street' });
  const visitors = [await open(await arrive(), 'Q48201792'), await open(await arrive(), 'Q48201792')];
  for (const visitor of visitors) {
    await verify(visitor);
    await setDate(visitor);
  }
  const replies = await Promise.all(visitors.map((visitor) => submit(visitor)));
  expect(replies.flatMap(({ ErrorCode }) => ErrorCode ?? [])).toEqual(['QUOTE_USED']);
  expect((await ask(await arrive(), 'Q48201792')).ErrorMessage).toContain('already been placed');
});

test.each(['checkout', 'verification'])('the schemas that quotes.json shares with %s.json are the same', (other) => {
  const { schemas } = DOCUMENTS[other]!.components;
  const shared = Object.entries(DOCUMENTS.quotes!.components.schemas).filter(([name]) => name in schemas);
  expect(shared.length).toBeGreaterThan(3);
  expect(shared).toEqual(shared.map(([name]) => [name, schemas[name]]));
});
