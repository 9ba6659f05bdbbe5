import type { FastifyRequest } from 'fastify';
import type { Db } from '../database/tables.ts';
import { newSecret } from './secrets.ts';
import type { Flow } from './tables.ts';
import { visitorOf } from './visitors.ts';

/** One visitor's hold on one cart. */
export interface Session {
  /** Sent as X-Session-Id. It unlocks nothing without the same visitor's access token. */
  id: string;
  cartId: string;
  flow: Flow | null;
}

/** The session that the request names, if it is this visitor's. */
export async function findSession(db: Db, request: FastifyRequest): Promise<Session | undefined> {
  const id = request.headers['x-session-id'];
  if (typeof id !== 'string') return undefined;
  return sessionsOf(db, visitorOf(request)).where('id', '=', id).executeTakeFirst();
}

export function latestSession(db: Db, visitor: string): Promise<Session | undefined> {
  return sessionsOf(db, visitor).where('turn', '>', 0).orderBy('turn', 'desc').limit(1).executeTakeFirst();
}

/** Lets the visitor use the cart, and makes it their latest. A second grant gives the same session. */
export async function grantSession(
  db: Db,
  visitor: string,
  cartId: string,
  flow: Flow | null = null,
): Promise<Session> {
  const { last } = await db
    .selectFrom('sessions')
    .select(({ fn }) => fn.max<number | null>('turn').as('last'))
    .where('visitor', '=', visitor)
    .executeTakeFirstOrThrow();
  const turn = (last ?? 0) + 1;
  return db
    .insertInto('sessions')
    .values({ id: newSecret(), visitor, cart_id: cartId, turn, flow })
    .onConflict((conflict) => conflict.columns(['visitor', 'cart_id']).doUpdateSet({ turn, flow }))
    .returning(['id', 'cart_id as cartId', 'flow'])
    .executeTakeFirstOrThrow();
}

/** The visitor's other sessions still work in their own tabs, but none of them becomes the latest. */
export async function endSession(db: Db, visitor: string, { id }: Session): Promise<void> {
  await db.updateTable('sessions').set({ turn: 0 }).where('visitor', '=', visitor).execute();
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

function sessionsOf(db: Db, visitor: string) {
  return db.selectFrom('sessions').select(['id', 'cart_id as cartId', 'flow']).where('visitor', '=', visitor);
}
