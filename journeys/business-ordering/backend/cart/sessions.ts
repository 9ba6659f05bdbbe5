import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Db, Tables } from '../database/tables.ts';
import { findOrder, lockCart } from './cart.ts';

export interface Session {
  /** The visitor's secret. Only its hash is stored. */
  token: string;
  cartId: string;
}

export async function findSession(db: Db, request: FastifyRequest): Promise<Session | undefined> {
  const token = request.headers['x-session-id'];
  if (typeof token !== 'string') return undefined;
  const row = await db
    .selectFrom('sessions')
    .select('cart_id')
    .where('token_hash', '=', hash(token))
    .executeTakeFirst();
  return row && { token, cartId: row.cart_id };
}

/** Empties the session's cart for a new address. Without a session, or after its order, begins a new one. */
export async function openCart(
  db: Db,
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
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('carts')
    .values({ ...empty, id: cartId, billing_failures: 0, updated_at: now })
    .execute();
  await db
    .insertInto('sessions')
    .values({ token_hash: hash(token), cart_id: cartId, created_at: now })
    .execute();
  return { token, cartId };
}

function hash(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
