import type { Context } from '../context.ts';
import { DAY, timeAfter } from '../visits/time.ts';
import type { Place } from './locate.ts';

const OPEN_FOR = 10 * DAY;

/** The address is marked so, or this shop took an order for it lately. A sample stays as its label says. */
export async function hasPendingOrder({ db, now }: Context, { listed, traits }: Place): Promise<boolean> {
  if (traits.includes('pending-order')) return true;
  if (!listed || listed.source === 'sample') return false;
  const order = await db
    .selectFrom('qualifications')
    .innerJoin('orders', 'orders.cart_id', 'qualifications.cart_id')
    .select('orders.cart_id')
    .where('qualifications.address_id', '=', listed.id)
    .where('orders.placed_at', '>', timeAfter(now(), -OPEN_FOR))
    .limit(1)
    .executeTakeFirst();
  return order !== undefined;
}
