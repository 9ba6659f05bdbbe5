import { randomInt } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { updateCart, type Cart } from '../cart/cart.ts';
import { addTechTeamUser, setWebListing } from '../cart/changes/add-ons.ts';
import { Refusal } from '../cart/refusal.ts';
import { quoteCart } from '../cart/totals.ts';
import type { Context } from '../context.ts';
import type { SubmitReply, SubmitRequest } from '../contract/checkout.generated.ts';
import { lockAppointments, lockQuote } from '../database/locks.ts';
import type { Db, Tables } from '../database/tables.ts';
import { book } from '../installation/reservations.ts';
import { isUsedUp, quoteToUseUp } from '../quotes/single-use.ts';
import { detailsOf, gatherDetails } from './details.ts';
import { queueConfirmation } from './mail.ts';
import { failure, SUCCESS } from './outcomes.ts';
import { standingOf } from './standing.ts';
import { cartRevision } from './steps.ts';

// Read out over the phone, so it has no look-alikes (0 and O, 1 and I) and no vowels to spell words with.
const ORDER_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

/** Runs `place` in one transaction unless the cart has its order already. */
export function submitOnce(
  context: Context,
  request: FastifyRequest,
  place: (db: Db, cart: Cart) => Promise<SubmitReply>,
): Promise<SubmitReply> {
  return context.changeCart(request, async (db, cart) => (cart.order ? placed(cart.order) : place(db, cart)));
}

export async function placeOrder(db: Db, cart: Cart, context: Context, form: SubmitRequest): Promise<SubmitReply> {
  if (form.ShownCart && form.ShownCart.revision !== cartRevision(cart)) {
    return { ...failure('CART_CHANGED'), section: null };
  }
  try {
    if (form.VasUser) addTechTeamUser(cart, form.VasUser);
    if (form.WebListing) setWebListing(cart, form.WebListing);
  } catch (error) {
    if (error instanceof Refusal) return { ...failure('INVALID_DETAILS', error.message), section: null };
    throw error;
  }

  // Or the hold could lapse, and its slot go to another cart, between this check and the booking.
  await lockAppointments(db);
  const standing = await standingOf(db, cart, context);
  const [missing] = standing.missing;
  if (missing) return { ...failure(missing.code, missing.message), section: missing.section };
  const usedQuote = await quoteToUseUp(db, cart);
  if (usedQuote !== null) await lockQuote(db, usedQuote);
  if (usedQuote !== null && (await isUsedUp(db, usedQuote))) return { ...failure('QUOTE_USED'), section: null };

  const order: Tables['orders'] = {
    order_number: `TW-${randomText(ORDER_ALPHABET, 5)}-${randomText(ORDER_ALPHABET, 5)}`,
    reference: randomText('0123456789', 12),
    cart_id: cart.id,
    quote: JSON.stringify(quoteCart(cart)),
    details: JSON.stringify(gatherDetails(cart, standing)),
    used_quote: usedQuote,
    quote_details: null,
    rating: null,
    placed_at: context.now().toISOString(),
  };
  // What the catalogue has withdrawn since the last change must not come back with the order.
  await updateCart(db, cart.id, { selections: JSON.stringify(cart.selections) });
  await book(db, cart.id);
  await db.insertInto('orders').values(order).execute();
  await queueConfirmation(db, context, cart, order);
  return placed(order);
}

function placed(order: Tables['orders']): SubmitReply {
  const { CreditCheckStatus } = detailsOf(order).shown;
  return { ...SUCCESS, svc_orderNo: order.order_number, Refno: order.reference, CreditCheckStatus };
}

function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}
