import { randomUUID } from 'node:crypto';
import type { Db, Tables } from '../database/tables.ts';
import { grantSession, type Session } from '../visits/sessions.ts';
import { findOrder, lockCart } from './cart.ts';

/** Empties the session's cart for a new address. Without a session, or after its order, begins a new one. */
export async function openCart(
  db: Db,
  visitor: string,
  session: Session | undefined,
  address: Pick<Tables['carts'], 'address_id' | 'service_address'>,
): Promise<Session> {
  const empty = { ...address, contract: 'TwoYears', plan_id: null, router_id: null } as const;
  if (session) {
    await lockCart(db, session.cartId);
    if (!(await findOrder(db, session.cartId))) {
      await db.updateTable('carts').set(empty).where('id', '=', session.cartId).execute();
      return session;
    }
  }

  const now = new Date().toISOString();
  const cartId = randomUUID();
  await db
    .insertInto('carts')
    .values({ ...empty, id: cartId, billing_failures: 0, updated_at: now })
    .execute();
  return grantSession(db, visitor, cartId);
}
