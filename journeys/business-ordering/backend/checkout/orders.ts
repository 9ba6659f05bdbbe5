import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { RequestError } from 'journey-engine/server';
import type { Cart } from '../cart/cart.ts';
import { toPlanDetails } from '../cart/plan-details.ts';
import { quoteCart } from '../cart/quote.ts';
import type { Order, PlanDetails, SubmitReply, SubmitRequest } from '../contract/checkout.generated.ts';
import type { Catalogue } from '../data/catalogue.ts';
import type { Db, Tables } from '../database/tables.ts';
import { findBusiness } from './business.ts';

// Read out over the phone, so it has no look-alikes (0 and O, 1 and I) and no vowels to spell words with.
const ORDER_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

const REFUSALS = {
  NO_PLAN: 'Choose an internet plan before placing your order.',
  NO_ROUTER: 'Select a router, or bring your own, before placing your order.',
  NO_BUSINESS_DETAILS: 'Enter your business details before placing your order.',
  CART_CHANGED: 'Your cart has changed since you last saw it.',
};

export async function placeOrder(
  db: Db,
  catalogue: Catalogue,
  cart: Cart,
  shown: SubmitRequest['ShownCart'],
): Promise<SubmitReply> {
  if (cart.order) return placed(cart.order);
  if (!cart.plan) return refused('NO_PLAN');
  if (!cart.router) return refused('NO_ROUTER');
  if (!(await findBusiness(db, cart.id))) return refused('NO_BUSINESS_DETAILS');
  const quote = quoteCart(cart, catalogue);
  if (shown && !isDeepStrictEqual({ ...shown }, asShown(toPlanDetails(quote)))) return refused('CART_CHANGED');

  const order = {
    order_number: `TW-${randomText(ORDER_ALPHABET, 5)}-${randomText(ORDER_ALPHABET, 5)}`,
    reference: randomText('0123456789', 12),
    cart_id: cart.id,
    quote: JSON.stringify(quote),
    placed_at: new Date().toISOString(),
  };
  await db.insertInto('orders').values(order).execute();
  return placed(order);
}

export async function describeOrder(db: Db, catalogue: Catalogue, cart: Cart): Promise<Order> {
  const business = await findBusiness(db, cart.id);
  if (!cart.order || !business) throw new RequestError(404, 'NO_ORDER', 'No order has been placed from this cart.');
  return {
    svc_orderNo: cart.order.order_number,
    Refno: cart.order.reference,
    orderDate: cart.order.placed_at,
    serviceAddress: cart.serviceAddress,
    billingAddress: business.billing_address ?? cart.serviceAddress,
    contactInfo: {
      firstName: business.first_name,
      lastName: business.last_name,
      businessName: business.business_name,
      email: business.email,
      phoneNumber: business.phone,
    },
    planDetails: toPlanDetails(quoteCart(cart, catalogue)),
  };
}

function asShown({ selections, headerInfo, equipmentAndOnetimeChargesTotal }: PlanDetails): SubmitRequest['ShownCart'] {
  const { contract, Price } = headerInfo;
  return { ...selections, contract, Price, OneTimePrice: equipmentAndOnetimeChargesTotal };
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
