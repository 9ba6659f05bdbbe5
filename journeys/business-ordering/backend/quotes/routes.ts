import type { FastifyRequest } from 'fastify';
import { RequestError } from 'journey-engine/server';
import type { Cart } from '../cart/cart.ts';
import { checkBillingAddress } from '../checkout/billing-address.ts';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import type { SetDueDatesRequest } from '../contract/quotes.generated.ts';
import { present } from '../contract/values.ts';
import type { Db } from '../database/tables.ts';
import { describeDueDates } from '../installation/due-dates.ts';
import { reservationId, reserve } from '../installation/reservations.ts';
import { MESSAGES } from '../orders/outcomes.ts';
import { submitOnce } from '../orders/place.ts';
import { cartRevision } from '../orders/steps.ts';
import { checkCredit } from '../verification/credit.ts';
import { openQuote } from './open.ts';
import { placeQuoteOrder, recordOrderDetails } from './submit.ts';

const BILLING_STATUS_CODES = { valid: 0, doubtful: 1, incomplete: 1, unchecked: 2 };

export function quoteRoutes(implement: Implement, context: Context): void {
  const { visitorOf, readCart, changeCart } = context;

  async function requireQuote(request: FastifyRequest): Promise<Cart> {
    const cart = await readCart(request);
    if (cart.origin.quoteNumber) return cart;
    throw new RequestError(409, 'NO_QUOTE', 'This cart is not a price quote. Use the SessionId that GetOmniCart gave.');
  }

  async function setDueDate(db: Db, cart: Cart, { selectedDueDates: [day] }: SetDueDatesRequest): Promise<string> {
    if (day.xrmReservationId !== reservationId(cart.id, cartRevision(cart))) return MESSAGES.CART_CHANGED;
    const reply = await reserve(db, cart, context, { dueDate: day.dueDate, timeSlotCode: day.timeSlots[0].code });
    return reply.ErrorMessage ?? 'Success';
  }

  implement('getOmniCart', (request) =>
    changeCart(request, (db, cart) =>
      openQuote({ ...context, db }, visitorOf(request), cart, request.body.PriceQuoteNumber),
    ),
  );

  implement('validateQuoteBilling', async (request) => {
    await requireQuote(request);
    const { street, community, state, zip } = request.body;
    const { verdict } = await checkBillingAddress(context, {
      street: present(street) ?? '',
      city: present(community) ?? '',
      state: present(state)?.toUpperCase() ?? '',
      zip: present(zip) ?? '',
    });
    return { description: verdict === 'valid' ? 'SUCCESS' : 'FAILURE', statusCode: BILLING_STATUS_CODES[verdict] };
  });

  implement('checkQuoteCredit', async (request) => {
    await requireQuote(request);
    return checkCredit(context, request, request.body);
  });

  implement('getQuoteDueDates', async (request) => {
    const cart = await requireQuote(request);
    const calendar = await describeDueDates(context, cart);
    return {
      messageField: calendar.GetDueDateStatus === 'SUCCESS' ? 'success' : 'failure',
      xrmReservationId: reservationId(cart.id, cartRevision(cart)),
      calendar,
    };
  });

  implement('setQuoteDueDates', async (request) => {
    await requireQuote(request);
    const messageField = await changeCart(request, (db, cart) => setDueDate(db, cart, request.body));
    return { outputField: { dueDatesSetField: [{ messageField }] } };
  });

  implement('submitQuoteOrder', async (request) => {
    await requireQuote(request);
    const { svc_orderNo, CreditCheckStatus, section, ErrorCode, ErrorMessage } = await submitOnce(
      context,
      request,
      (db, cart) => placeQuoteOrder(db, cart, context, request.body.submitRequest),
    );
    return { serviceOrderNumber: svc_orderNo ?? null, CreditCheckStatus, section, ErrorCode, ErrorMessage };
  });

  implement('saveQuoteOrderDetails', async (request) => {
    await requireQuote(request);
    return changeCart(request, (db, cart) => recordOrderDetails(db, cart, request.body));
  });
}
