import { randomInt } from 'node:crypto';
import { RequestError } from 'journey-engine/server';
import { updateCart, type Cart } from '../cart/cart.ts';
import { readinessOf } from '../cart/readiness.ts';
import { quoteCart } from '../cart/totals.ts';
import { revisionOf, toPlanDetails } from '../cart/wire/plan-details.ts';
import type { Order, SubmitReply, SubmitRequest } from '../contract/checkout.generated.ts';
import type { Db, Tables } from '../database/tables.ts';

// Read out over the phone, so it has no look-alikes (0 and O, 1 and I) and no vowels to spell words with.
const ORDER_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

const REFUSALS = {
  NO_BUSINESS_DETAILS: 'Enter your business details before placing your order.',
  CART_CHANGED: 'Your cart has changed since you last saw it.',
};

export async function placeOrder(
  db: Db,
  cart: Cart,
  shown: SubmitRequest['ShownCart'],
  now: Date,
): Promise<SubmitReply> {
  if (cart.order) return placed(cart.order);
  const [gap] = readinessOf(cart).gaps;
  if (gap) return { Status: 'failure', ErrorCode: 'CART_NOT_READY', ErrorMessage: gap.message };
  if (!cart.business) return refused('NO_BUSINESS_DETAILS');
  const quote = quoteCart(cart);
  if (shown && shown.revision !== revisionOf(quote)) return refused('CART_CHANGED');

  const order = {
    order_number: `TW-${randomText(ORDER_ALPHABET, 5)}-${randomText(ORDER_ALPHABET, 5)}`,
    reference: randomText('0123456789', 12),
    cart_id: cart.id,
    quote: JSON.stringify(quote),
    placed_at: now.toISOString(),
  };
  // What the catalogue has withdrawn since the last change must not come back with the order.
  await updateCart(db, cart.id, { selections: JSON.stringify(cart.selections) });
  await db.insertInto('orders').values(order).execute();
  return placed(order);
}

export function describeOrder(cart: Cart): Order {
  const { business } = cart;
  if (!cart.order || !business) throw new RequestError(404, 'NO_ORDER', 'No order has been placed from this cart.');
  return {
    svc_orderNo: cart.order.order_number,
    Refno: cart.order.reference,
    orderDate: cart.order.placed_at,
    serviceAddress: cart.site.address.line,
    billingAddress: business.billing_address ?? cart.site.address.line,
    contactInfo: {
      firstName: business.first_name,
      lastName: business.last_name,
      businessName: business.business_name,
      email: business.email,
      phoneNumber: business.phone,
    },
    planDetails: toPlanDetails(quoteCart(cart), cart.site),
  };
}

function placed(order: Tables['orders']): SubmitReply {
  return { Status: 'success', svc_orderNo: order.order_number, Refno: order.reference };
}

function refused(code: keyof typeof REFUSALS): SubmitReply {
  return { Status: 'failure', ErrorCode: code, ErrorMessage: REFUSALS[code] };
}

function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}
