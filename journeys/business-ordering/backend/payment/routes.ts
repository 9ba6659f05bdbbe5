import { randomUUID } from 'node:crypto';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { ask, UNANSWERED } from '../services/ask.ts';
import type { PaymentMethod } from '../services/services.ts';
import { Fields } from '../verification/fields.ts';
import type { AutoPay } from '../verification/progress.ts';
import { DONE, refused } from '../verification/refusals.ts';
import { mayCall, takeStep } from '../verification/step.ts';
import { ENCRYPTED_PAYMENT_FIELDS, readPaymentMethod } from './method.ts';

const LOG_ENTRIES = { name: 'auto-pay-log', count: 60, perMinutes: 60 };

export function paymentRoutes(implement: Implement, context: Context): void {
  const { keys, tools, now, changeCart } = context;
  const { vault } = context.services;

  /** It is best effort: a token that the provider has let go of is never charged, and must not hold up an order. */
  async function forget(autoPay: AutoPay | undefined): Promise<void> {
    if (autoPay) await ask(context, 'vault', () => vault.forget(autoPay.token));
  }

  implement('savePaymentMethod', (request) =>
    takeStep(context, request, async (cart, { autoPay }) => {
      const fields = new Fields(await keys.decrypt(request.body, ENCRYPTED_PAYMENT_FIELDS));
      if (!cart.business) return refused('NO_BUSINESS_DETAILS');
      const method = readPaymentMethod(request.body, fields, now());
      const refusal = fields.refusal();
      if (refusal) return refusal;
      if (!(await mayCall(context, 'vault', cart, request))) return refused('TOO_MANY_REQUESTS');

      const token = await ask(context, 'vault', () => vault.store(method));
      if (token === UNANSWERED) return refused('SERVICE_UNAVAILABLE');
      if (token === null) return refused('PAYMENT_REFUSED');
      if (token !== autoPay?.token) await forget(autoPay);
      return (progress) => {
        progress.autoPay = { status: 'SAVED', token, ...summaryOf(method) };
        return DONE;
      };
    }),
  );

  implement('enrollAutoPay', (request) =>
    takeStep(context, request, async (cart, { autoPay }) => {
      if (!autoPay) return refused('NO_PAYMENT_METHOD');
      if (autoPay.status === 'ENROLLED') return DONE;
      if (!(await mayCall(context, 'vault', cart, request))) return refused('TOO_MANY_REQUESTS');
      const enrolled = (await ask(context, 'vault', () => vault.enroll(autoPay.token))) === true;
      return (progress) => {
        progress.autoPay = { ...autoPay, status: enrolled ? 'ENROLLED' : 'FAILED' };
        return enrolled ? DONE : refused('ENROLLMENT_FAILED');
      };
    }),
  );

  implement('dropAutoPay', (request) =>
    takeStep(context, request, async (_cart, { autoPay }) => {
      await forget(autoPay);
      return (progress) => {
        progress.autoPay = undefined;
        return DONE;
      };
    }),
  );

  implement('logAutoPayStatus', (request) =>
    changeCart(request, async (db, cart) => {
      if (!(await tools.limit(LOG_ENTRIES).allows(cart.id, db))) return { Status: 'FAILURE' } as const;
      const entry = { id: randomUUID(), cart_id: cart.id, status: request.body.status };
      await db
        .insertInto('auto_pay_log')
        .values({ ...entry, received_at: now().toISOString() })
        .execute();
      return { Status: 'SUCCESS' } as const;
    }),
  );
}

function summaryOf(method: PaymentMethod): Omit<AutoPay, 'status' | 'token'> {
  const shown = { fullName: method.holder, last4: method.number.length > 4 ? method.number.slice(-4) : '' };
  if (method.kind === 'bank') return { ...shown, paymentMethodType: 'others', cardType: null };
  return { ...shown, paymentMethodType: method.debit ? 'debitcards' : 'creditcards', cardType: method.type };
}
