import { present } from '../contract/values.ts';
import type { Db, Tables } from '../database/tables.ts';
import type { CartSummary } from '../visits/cart-summary.ts';
import { hashOf, newSecret } from '../visits/secrets.ts';
import type { Flow } from '../visits/tables.ts';
import { DAY, timeAfter } from '../visits/time.ts';

export const LINK_DAYS = 10;

export type CartLink = Tables['cart_links'];

export interface LinkIds {
  scartid?: string | null;
  cid?: string | null;
}

export interface LinkedAddress {
  zipCode: string;
  streetAddress: string;
  unit?: string;
  city?: string;
  state?: string;
}

/** Gives the link, relative to the site. Only hashes are kept, so it cannot be shown again. */
export async function issueCartLink(
  db: Db,
  cart: CartSummary,
  { parameter, email, flow }: Pick<CartLink, 'parameter' | 'email' | 'flow'>,
  now: Date,
): Promise<string> {
  const id = newSecret();
  const referral = flow === 'referral' ? newSecret() : undefined;
  await db
    .insertInto('cart_links')
    .values({
      link_hash: hashOf(id),
      parameter,
      cart_id: cart.id,
      email,
      flow,
      referral_hash: referral === undefined ? null : hashOf(referral),
      monthly_cents: cart.monthlyCents,
      one_time_cents: cart.oneTimeCents,
      expires_at: timeAfter(now, LINK_DAYS * DAY),
    })
    .execute();
  return `customize-order?${parameter}=${id}${referral === undefined ? '' : `&fiosreferral=${referral}`}`;
}

/** Gives the link, relative to the site. Everyone who opens it gets a cart of their own. */
export async function issueAddressLink(db: Db, address: LinkedAddress, flow: Flow | null, now: Date): Promise<string> {
  const id = newSecret();
  await db
    .insertInto('address_links')
    .values({
      link_hash: hashOf(id),
      address: JSON.stringify(address),
      flow,
      expires_at: timeAfter(now, LINK_DAYS * DAY),
    })
    .execute();
  return `?cid=${id}`;
}

/** Finds expired links too. With a scartid, the cid is not looked at. */
export function findCartLink(db: Db, ids: LinkIds): Promise<CartLink | undefined> {
  const parameter = present(ids.scartid) === undefined ? 'cid' : 'scartid';
  return db
    .selectFrom('cart_links')
    .selectAll()
    .where('link_hash', '=', hashOf(present(ids[parameter]) ?? ''))
    .where('parameter', '=', parameter)
    .executeTakeFirst();
}

export function hasExpired({ expires_at }: { expires_at: string }, now: Date): boolean {
  return expires_at <= now.toISOString();
}
