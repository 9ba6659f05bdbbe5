import { randomUUID } from 'node:crypto';
import { quoteKey } from '../addresses/keys.ts';
import type { QualificationRow } from '../addresses/tables.ts';
import { loadCart, type Cart } from '../cart/cart.ts';
import { editCart } from '../cart/change.ts';
import { createCart } from '../cart/create.ts';
import { readinessOf } from '../cart/readiness.ts';
import type { Context } from '../context.ts';
import type { OmniCart } from '../contract/quotes.generated.ts';
import type { PriceQuote } from '../data/catalogue.ts';
import { lockVisitor } from '../database/locks.ts';
import { MESSAGES } from '../orders/outcomes.ts';
import { findQualification } from '../qualification/of-cart.ts';
import { grantSession } from '../visits/sessions.ts';
import { fillFromQuote } from './contents.ts';
import { isUsedUp } from './single-use.ts';

const NOT_ACCEPTED = 'Enter the number of a price quote for this address.';
const CONTENTS_UNKNOWN = 'FBEResponse Null';
const NOT_ON_SALE = 'This quote can no longer be ordered online.';

/** Gives the visitor a session on the quote's own cart, leaving `from` as it is. Run it in a transaction. */
export async function openQuote(context: Context, visitor: string, from: Cart, typed: string): Promise<OmniCart> {
  const { db, catalogue } = context;
  const qualification = await findQualification(db, from.id);
  const number = qualification?.quote_number;
  if (!qualification || !number || quoteKey(number) !== quoteKey(typed)) return noCart(NOT_ACCEPTED);

  const isQuote = ({ origin }: Cart) => quoteKey(origin.quoteNumber ?? '') === quoteKey(number);
  let cart = from.order && isQuote(from) ? from : undefined;
  if (!cart) {
    const quote = catalogue.priceQuotes.find((candidate) => quoteKey(candidate.number) === quoteKey(number));
    if (!quote) return noCart(CONTENTS_UNKNOWN);
    if (await isUsedUp(db, quote.number)) return noCart(MESSAGES.QUOTE_USED);
    await lockVisitor(db, visitor);
    const earlier = [from, ...(await cartsBeside(context, visitor, qualification))];
    cart = earlier.find((candidate) => isQuote(candidate) && !candidate.order && readinessOf(candidate).ready);
    cart ??= await createQuoteCart(context, { ...qualification, visitor }, from, quote);
  }
  if (!cart) return noCart(NOT_ON_SALE);

  const { id } = await grantSession(db, visitor, cart.id);
  const { line, street, unit = null, city, state, zip } = cart.site.address;
  return {
    SessionId: id,
    EpSessionId: id,
    OmniServiceAddressInfo: { address: line, street, unit, city, state, zipCode: zip },
    ErrorMessage: null,
  };
}

function noCart(ErrorMessage: string): OmniCart {
  return { SessionId: null, EpSessionId: null, OmniServiceAddressInfo: null, ErrorMessage };
}

/** The visitor's carts for the same address and quote number. */
async function cartsBeside({ db, catalogue }: Context, visitor: string, row: QualificationRow): Promise<Cart[]> {
  const rows = await db
    .selectFrom('qualifications')
    .select('cart_id')
    .where('visitor', '=', visitor)
    .where('address_id', '=', row.address_id)
    .where('quote_number', '=', row.quote_number)
    .execute();
  return Promise.all(rows.map(({ cart_id }) => loadCart(db, catalogue, cart_id)));
}

async function createQuoteCart(
  { db, catalogue, now }: Context,
  qualification: QualificationRow,
  { site }: Cart,
  quote: PriceQuote,
): Promise<Cart | undefined> {
  const blank = await loadCart(db, catalogue, await createCart(db, catalogue, site, now()));
  const { cart, refusal } = await editCart(db, blank, now(), (draft) => fillFromQuote(draft, quote));
  if (refusal || !readinessOf(cart).ready) {
    await db.deleteFrom('carts').where('id', '=', cart.id).execute();
    return undefined;
  }
  await db
    .insertInto('qualifications')
    .values({ ...qualification, id: randomUUID(), cart_id: cart.id, link_hash: null, created_at: now().toISOString() })
    .execute();
  return cart;
}
