import type { Db, Tables } from '../database/tables.ts';

export function lastSave(db: Db, cartId: string): Promise<Tables['saved_carts'] | undefined> {
  return db
    .selectFrom('saved_carts')
    .selectAll()
    .where('cart_id', '=', cartId)
    .orderBy('saved_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}
