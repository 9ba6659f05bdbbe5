import { present } from '../contract/values.ts';
import type { Db } from '../database/tables.ts';
import { hashOf } from '../visits/secrets.ts';
import type { Flow } from '../visits/tables.ts';
import { findCartLink, hasExpired, type LinkedAddress, type LinkIds } from './links.ts';
import { hasVerified } from './verified.ts';

/** What a link stands for. Until an order is `unlocked`, the visitor may see none of its details. */
export type Arrival =
  | { kind: 'address'; address: LinkedAddress; flow: Flow | null }
  | { kind: 'order'; cartId: string; flow: Flow | null; unlocked: boolean };

/** Undefined for a link that is unknown or has expired. */
export async function findArrival(db: Db, visitor: string, ids: LinkIds, now: Date): Promise<Arrival | undefined> {
  const order = await findCartLink(db, ids);
  if (order && !hasExpired(order, now)) {
    const { cart_id: cartId, flow } = order;
    return { kind: 'order', cartId, flow, unlocked: await hasVerified(db, visitor, cartId) };
  }
  if (present(ids.scartid) !== undefined) return undefined;

  const link = await db
    .selectFrom('address_links')
    .selectAll()
    .where('link_hash', '=', hashOf(present(ids.cid) ?? ''))
    .executeTakeFirst();
  if (!link || hasExpired(link, now)) return undefined;
  return { kind: 'address', address: JSON.parse(link.address) as LinkedAddress, flow: link.flow };
}
