import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../database/tables.ts';

/** How long a cart waits for a copy of the server that was killed during its turn. */
const LEASE_MS = 15_000;
const POLL_MS = 50;

const lastInLine = new Map<string, Promise<unknown>>();

/**
 * Runs a cart's `work` one at a time, across every copy of the server. It holds a lease rather than a transaction,
 * since it may wait for an outside service.
 */
export async function inTurn<Result>(db: Db, cartId: string, work: () => Promise<Result>): Promise<Result> {
  const leased = (): Promise<Result> => withLease(db, cartId, work);
  // The line keeps this copy's requests in order, and only the first of them asks the database.
  const turn = (lastInLine.get(cartId) ?? Promise.resolve()).then(leased, leased);
  lastInLine.set(cartId, turn);
  try {
    return await turn;
  } finally {
    if (lastInLine.get(cartId) === turn) lastInLine.delete(cartId);
  }
}

async function withLease<Result>(db: Db, cartId: string, work: () => Promise<Result>): Promise<Result> {
  const holder = randomUUID();
  while (!(await claim(db, cartId, holder))) await sleep(POLL_MS);

  // If either of these fails, the lease runs out by itself.
  const own = (statement: { execute: () => Promise<unknown> }) => statement.execute().catch(() => undefined);
  const renewal = setInterval(() => {
    void own(db.updateTable('cart_turns').set({ expires_at: leaseEnd() }).where('holder', '=', holder));
  }, LEASE_MS / 3).unref();
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await own(db.deleteFrom('cart_turns').where('cart_id', '=', cartId).where('holder', '=', holder));
  }
}

async function claim(db: Db, cartId: string, holder: string): Promise<boolean> {
  const lease = { cart_id: cartId, holder, expires_at: leaseEnd() };
  const won = await db
    .insertInto('cart_turns')
    .values(lease)
    .onConflict((conflict) =>
      conflict.column('cart_id').doUpdateSet(lease).where('cart_turns.expires_at', '<', new Date().toISOString()),
    )
    .returning('holder')
    .executeTakeFirst();
  return won !== undefined;
}

function leaseEnd(): string {
  return new Date(Date.now() + LEASE_MS).toISOString();
}
