import type { Db } from '../database/tables.ts';

export async function hasVerified(db: Db, visitor: string, cartId: string): Promise<boolean> {
  const row = await db
    .selectFrom('verified_carts')
    .select('cart_id')
    .where('visitor', '=', visitor)
    .where('cart_id', '=', cartId)
    .executeTakeFirst();
  return row !== undefined;
}

export async function markVerified(db: Db, visitor: string, cartId: string): Promise<void> {
  await db
    .insertInto('verified_carts')
    .values({ visitor, cart_id: cartId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
