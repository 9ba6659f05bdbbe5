import { expect, test, vi } from 'vitest';
import type { PaymentVault } from '../../../../../journeys/business-ordering/backend/services/services.ts';
import { exported } from '../commands.ts';
import { BUSINESS, startProvider } from '../harness.ts';
import { BANK, CARD, faultyFields, savePayment } from '../verifying.ts';
import { captureServerLog } from './server-log.ts';

async function payer(options?: Parameters<typeof startProvider>[0]) {
  const visitor = await (await startProvider(options)).visit();
  await visitor.call('saveBusiness', BUSINESS);
  return visitor;
}

const card = (changes: object) => ({ ...CARD, ...changes });
const bank = (changes: object) => ({ ...BANK, ...changes });

test.each([
  [BANK, { paymentMethodType: 'others', last4: '6789', cardType: null }, null],
  [bank({ accountNumber: '4321' }), { last4: '' }, null],
  [CARD, { paymentMethodType: 'creditcards', last4: '1111', cardType: 'VISA' }, null],
  [card({ cardType: 'AMEX', cardNumber: '378282246310005', cvv: '1234', expYear: '99' }), { last4: '0005' }, null],
  [card({ isDebitCard: true, fullName: 'Ann Other' }), { paymentMethodType: 'debitcards' }, "José O'Brien"],
])('%#: a payment method is saved, then enrolled', async (method, summary, pointOfContact) => {
  const visitor = await payer();
  expect((await savePayment(visitor, method)).verification.autoPay).toMatchObject({ ...summary, status: 'SAVED' });
  expect((await visitor.call('enrollAutoPay')).verification).toMatchObject({
    autoPay: { ...summary, status: 'ENROLLED' },
    pointOfContact,
  });
});

test('each fault is named by its field, and a card lasts to the end of its month', async () => {
  const visitor = await payer({ startAt: '2030-06-30T15:00:00Z' });
  const cases: [object, string[]][] = [
    [bank({ routingNumber: '110000001', accountNumber: '123' }), ['routingNumber', 'accountNumber']],
    [bank({ routingNumber: '000000000', accountNumber: '1'.repeat(18) }), ['routingNumber', 'accountNumber']],
    [{ paymentMethod: 'BankAccount', routingNumber: null }, ['fullName', 'routingNumber', 'accountNumber']],
    [card({ cardNumber: '4111111111111112', cvv: '12' }), ['cardNumber', 'cvv']],
    [card({ cardNumber: '5555555555554444' }), ['cardType']],
    [card({ expMonth: '13', expYear: '' }), ['expMonth', 'expYear']],
    [card({ expMonth: '5', expYear: '30' }), ['expYear']],
    [card({ street: ' ', city: null, state: 'ZZ', zip: '901' }), ['street', 'city', 'state', 'zip']],
    [card({ expMonth: '6', expYear: '2030' }), []],
  ];
  for (const [method, fields] of cases) expect(faultyFields(await savePayment(visitor, method))).toEqual(fields);
});

test.each([
  ['4000000000000002', '000111111116', ['PAYMENT_REFUSED', 'NO_PAYMENT_METHOD', 'NO_PAYMENT_METHOD'], 'NONE'],
  ['4000000000000127', '000444444440', ['SERVICE_UNAVAILABLE', 'NO_PAYMENT_METHOD', 'NO_PAYMENT_METHOD'], 'NONE'],
  ['4000000000000341', '000222222227', [undefined, 'ENROLLMENT_FAILED', 'ENROLLMENT_FAILED'], 'FAILED'],
  ['4000000000000119', '000333333335', [undefined, 'ENROLLMENT_FAILED', undefined], 'ENROLLED'],
])('card %s and account %s give %j, and never hold up the order', async (cardNumber, accountNumber, codes, status) => {
  captureServerLog();
  const visitor = await (await startProvider()).visitReadyToOrder();
  for (const method of [card({ cardNumber }), bank({ accountNumber })]) {
    const replies = [await savePayment(visitor, method)];
    replies.push(await visitor.call('enrollAutoPay'), await visitor.call('enrollAutoPay'));
    expect(replies.map(({ ErrorCode }) => ErrorCode)).toEqual(codes);
    expect(replies[2]?.verification).toMatchObject({ autoPay: { status }, missing: [] });
  }
});

test('the vault is told to forget a method that is replaced or dropped, and enrolls one once', async () => {
  const vault = {
    store: vi.fn<PaymentVault['store']>(({ kind }) => Promise.resolve(`token-${kind}`)),
    enroll: vi.fn<PaymentVault['enroll']>(() => Promise.resolve(true)),
    forget: vi.fn<PaymentVault['forget']>(() => Promise.resolve()),
  };
  const visitor = await payer({ services: { vault } });
  await savePayment(visitor, BANK);
  await savePayment(visitor, CARD);
  await Promise.all([visitor.call('enrollAutoPay'), visitor.call('enrollAutoPay')]);
  expect((await visitor.call('dropAutoPay')).verification.autoPay).toMatchObject({ status: 'NONE', last4: null });
  expect(vault.store.mock.lastCall?.[0]).toMatchObject({ number: CARD.cardNumber, expiry: { month: 12, year: 2099 } });
  expect(vault.enroll.mock.calls).toEqual([['token-card']]);
  expect(vault.forget.mock.calls).toEqual([['token-bank'], ['token-card']]);
});

test('a session can try only 20 payment methods in an hour', async () => {
  const visitor = await payer();
  const replies = await Promise.all(Array.from({ length: 22 }, () => savePayment(visitor)));
  expect(replies.filter(({ ErrorCode }) => ErrorCode === 'TOO_MANY_REQUESTS')).toHaveLength(2);
});

test('the operator can export the status log', async () => {
  const provider = await startProvider();
  const visitor = await provider.visitReadyToOrder();
  await visitor.call('logAutoPayStatus', { status: 'APLoadFailure' });
  const { svc_orderNo } = await visitor.call('submitOrder');
  expect(await exported(provider, 'auto-pay')).toMatchObject([{ status: 'APLoadFailure', orderNumber: svc_orderNo }]);
});
