import { isPostgres } from 'journey-engine/server';
import type { Basket } from '../cart/selections.ts';
import type { Db } from '../database/tables.ts';
import { DAY, timeAfter } from '../visits/time.ts';

type Place = Pick<Basket, 'catalogue' | 'site'>;

/** 555-0100 to 555-0199 are set aside for fiction in every area code. */
function poolAt({ catalogue, site }: Place): string[] {
  if (site.noNumbers) return [];
  const codes = catalogue.numbers.areaCodes.flatMap(({ state, codes }) => (state === site.address.state ? codes : []));
  return [...new Set(codes)].flatMap((code) => Array.from({ length: 100 }, (_, index) => `${code}5550${100 + index}`));
}

function expiredCarts(db: Db, { catalogue }: Place, now: Date) {
  return db
    .selectFrom('carts')
    .select('carts.id')
    .where('carts.updated_at', '<', timeAfter(now, -catalogue.numbers.holdDays * DAY))
    .where('carts.id', 'not in', db.selectFrom('orders').select('orders.cart_id'));
}

/** The numbers for an address that no order or unexpired cart holds. */
export async function freeNumbers(db: Db, place: Place, now: Date): Promise<string[]> {
  const rows = await db
    .selectFrom('held_numbers')
    .select('number')
    .where('cart_id', 'not in', expiredCarts(db, place, now))
    .execute();
  const held = new Set(rows.map(({ number }) => number));
  return poolAt(place).filter((number) => !held.has(number));
}

export async function numbersHeldBy(db: Db, cartId: string): Promise<string[]> {
  const rows = await db.selectFrom('held_numbers').select('number').where('cart_id', '=', cartId).execute();
  return rows.map(({ number }) => number);
}

/** A cart that another transaction holds is coming back into use, and may be about to order, so it keeps its numbers. */
export async function releaseExpired(db: Db, place: Place, now: Date): Promise<void> {
  const idle = expiredCarts(db, place, now)
    .where('carts.id', 'in', db.selectFrom('held_numbers').select('held_numbers.cart_id'))
    .$if(isPostgres(db), (query) => query.forNoKeyUpdate().skipLocked());
  await db.deleteFrom('held_numbers').where('cart_id', 'in', idle).execute();
}

/** False if another cart got there first: the primary key decides between two that ask at once. */
export async function claim(db: Db, cartId: string, number: string): Promise<boolean> {
  const row = await db
    .insertInto('held_numbers')
    .values({ number, cart_id: cartId })
    .onConflict((conflict) => conflict.column('number').doNothing())
    .returning('number')
    .executeTakeFirst();
  return row !== undefined;
}

export async function releaseAllBut(db: Db, cartId: string, kept: string[]): Promise<void> {
  await db
    .deleteFrom('held_numbers')
    .where('cart_id', '=', cartId)
    .$if(kept.length > 0, (query) => query.where('number', 'not in', kept))
    .execute();
}
